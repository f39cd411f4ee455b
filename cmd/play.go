package cmd

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
)

func (a *app) playCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "play",
		Short: "Keep the score by question and answer",
		Long: `It goes on with the current session, or starts one. On a terminal, rummy alone does the same.
At any question, ? helps, < goes back, /COMMAND runs a command, Tab completes, and quit leaves.`,
		Example: `rummy play
rummy play < examples/evening.txt`,
		Args: takes(0, 0), RunE: func(c *cobra.Command, _ []string) error { return a.play(c) },
	}
}

func (a *app) play(c *cobra.Command) error {
	if a.talk != nil {
		a.out.Line("These are the prompts. Type ? for help, or quit to leave.")
		return nil
	}
	d := a.newDialogue()
	err := d.begin()
	for err == nil || errors.Is(err, errMoved) {
		err = d.next()
	}
	d.prompter.Close()
	a.noteSaved()
	if err = d.farewell(err, c, a.json); err != nil || !a.json {
		return err
	}
	if d.seen.Session == nil {
		return ledger.ErrNoSession
	}
	return a.out.JSON(view.Standings(d.seen))
}

// idleTime is how long a game may lie before it could well be last night's.
const idleTime = 12 * time.Hour

// begin shows where the game stands, if there is one.
func (d *dialogue) begin() error {
	s, err := d.ledger.Load(d.session)
	if errors.Is(err, ledger.ErrNoSession) {
		d.startAfresh()
		return nil
	} else if err != nil {
		return err
	}
	named := d.session != ledger.Current
	d.follow(s)
	d.arrived = s.Session
	if err := d.showStandings(s, standingsFlags{}); err != nil {
		return err
	}
	if d.typed && !named && !s.Standings().Finished && time.Since(s.About().Changed) > idleTime {
		return d.offerNewGame()
	}
	return nil
}

// next asks for whatever the game needs now.
func (d *dialogue) next() error {
	if d.seen.Session == nil {
		return d.setUp()
	}
	standings := d.seen.Standings()
	if standings.Finished {
		return d.offerRematch()
	}
	for _, player := range standings.Players {
		if player.MayRebuy && !d.declined[player.Name] {
			return d.offerRebuy(player.Name)
		}
	}
	return d.askRound()
}

// wayBack is the command that opens the same game again.
func (d *dialogue) wayBack(c *cobra.Command) string {
	args := []string{"rummy", "play"}
	if c.Flags().Changed("db") {
		args = append(args, "--db", d.ledger.Path())
	}
	if current, _ := d.ledger.Load(ledger.Current); current.Number != d.session {
		args = append(args, "--session", fmt.Sprint(d.session))
	}
	return shellquote.Join(args...)
}

// farewell says what was dropped and how to go on, if the dialogue was left and did not fail.
func (d *dialogue) farewell(err error, c *cobra.Command, wantsJSON bool) error {
	defer func() { _ = d.out.Flush() }() // the terminal may be what has gone
	interrupted := errors.As(err, new(prompt.Interrupt))
	switch ended := errors.Is(err, io.EOF); {
	case ended && !d.typed && d.halfway != "":
		return fmt.Errorf("The input ended after line %d, in the middle of %s, which is not saved. All before it is.", d.prompter.Line(), d.halfway)
	case !ended && !interrupted && !errors.Is(err, errQuit):
		return err
	case d.halfway != "":
		d.out.Line("You left in the middle of %s, so that much is dropped.", d.halfway)
	}
	if d.seen.Session != nil {
		d.out.Line(`Every finished round is saved. Type "%s" to go on.`, d.wayBack(c))
	}
	if interrupted && !wantsJSON {
		return reported(exitCode(err))
	} else if interrupted {
		return err
	}
	return nil
}

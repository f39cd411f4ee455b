package dialogue

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
)

// This file runs and completes the commands that are typed at the prompts.

// commandWord returns the word of a line that would name a command: "undo" for "rummy Undo".
func commandWord(line string) string { return pie.First(withoutProgram(strings.Fields(line))) }

func (d *dialogue) isCommand(line string) bool {
	return slices.Contains(d.program.Commands, commandWord(line))
}

// firstCommands win over a player's first letters, and over a preset's name. Never add to them: that would
// change the meaning of a script in which, say, "print" stands for a player named Printz.
const firstCommands = "play new round penalty bonus rebuy standings end rematch evening check deadwood ask rules undo redo edit " +
	"strike log join leave rename dealer sessions resume stats export import delete games help completion"

func (d *dialogue) isLaterCommand(line string) bool {
	return d.isCommand(line) && !slices.Contains(strings.Fields(firstCommands), commandWord(line))
}

// withoutProgram drops a leading "rummy", and puts the command in lower case, since a phone's keyboard gives it a capital.
func withoutProgram(words []string) []string {
	if len(words) > 1 && strings.EqualFold(words[0], "rummy") {
		words = words[1:]
	}
	if len(words) > 0 {
		words[0] = strings.ToLower(words[0])
	}
	return words
}

// command runs a line as a command. When typed with no flags, new, join, split and edit ask for what is missing.
func (d *dialogue) command(line string) (outcome, error) {
	if d.program.Run == nil {
		return again, errors.New("No command can be run here. Answer the question, or type quit.")
	}
	words, err := typed.Split(line)
	if err != nil {
		return again, err
	}
	words = withoutProgram(words)
	if len(words) == 0 || strings.Contains(line, " -") {
		return d.run(words...)
	}
	name, rest := words[0], words[1:]
	mayAsk := d.atTable && d.seen.Session != nil
	switch {
	case name == "new":
		return d.commandNew(rest)
	case name == "join" && mayAsk && len(rest) > 0:
		return d.join(cutNewcomer(rest))
	case name == "split" && mayAsk && len(rest) == 0 && hasPool(d.seen.Standings()):
		return asAgainIfDone(d.askWay("Split it how?", waysToSplit(d.seen.Standings()))), nil
	case name == "edit" && mayAsk && len(rest) <= 1 && !strings.Contains(typed.Join(rest), " "):
		return d.askEdit(typed.Join(rest))
	}
	return d.run(words...)
}

// commandNew starts the game if the words name its players, and otherwise opens the set-up.
func (d *dialogue) commandNew(words []string) (outcome, error) {
	switch game, players := d.app.CutGame(words); {
	case len(players) == 0:
		d.startAfresh()
		d.heard = typed.Join(words)
		return moved, nil
	case d.atTable && d.isGame(game):
		names, err := typed.Names(players)
		if err != nil {
			return again, err
		}
		if came := d.respell(names, nil); came != answered {
			return came, nil
		}
		return d.run(slices.Concat([]string{"new", game}, names)...)
	}
	return d.run(slices.Insert(words, 0, "new")...)
}

// run runs a command. It asks first if the command needs a yes, or if another terminal has changed the game.
func (d *dialogue) run(words ...string) (outcome, error) { return d.runCommand(Command{Words: words}) }

func (d *dialogue) runCommand(c Command) (outcome, error) {
	_ = d.putBack() // farewell reports a failure, as does any command that needs the file
	c.Seen, c.Out, c.Errs = d.seen, d.out, d.errs
	now, err := d.program.Run(c)
	var overtaken *app.Overtaken
	var unconfirmed *Unconfirmed
	switch {
	case errors.As(err, &overtaken):
		return d.catchUp(overtaken.Now, func() (outcome, error) { return d.runCommand(c) })
	case errors.As(err, &unconfirmed):
		return d.runIfSure(c, unconfirmed)
	case err != nil:
		return again, err
	case now.Session == d.seen.Session:
		d.seen.Number = now.Number // if a sync replaced the score file, the game may have another number
		return again, nil
	case now.Session == nil: // the game has been deleted
		d.regulars, d.seen = app.Players(d.seen.Session), now
	default:
		d.follow(now)
	}
	return moved, nil
}

func (d *dialogue) runIfSure(c Command, u *Unconfirmed) (outcome, error) {
	sure, came := d.confirm(u.Question, u.Help)
	if sure {
		c.Sure = true
		return d.runCommand(c)
	}
	d.out.Line("%s", u.IfNot)
	if came == moved || came == stopped {
		return came, nil
	}
	return again, nil
}

// completer offers a question's own answers, and commands where they may stand.
func (d *dialogue) completer(q question) func(string) []string {
	return func(line string) (lines []string) {
		if command, found := strings.CutPrefix(line, "/"); found {
			return d.completeCommand("/", command)
		}
		if q.Complete != nil {
			lines = q.Complete(line)
		}
		if q.opening && line != "" {
			lines = append(lines, d.completeCommand("", line)...)
		}
		return lines
	}
}

// completeCommand gets a command's completions from cobra, as a shell does, and puts the mark ("/" or nothing) before each.
func (d *dialogue) completeCommand(mark, line string) (lines []string) {
	if d.program.Run == nil {
		return nil
	}
	at := strings.LastIndex(line, " ") + 1
	words := slices.Concat([]string{cobra.ShellCompNoDescRequestCmd}, strings.Fields(line[:at]), []string{line[at:]})
	var offers bytes.Buffer
	out := view.New(&offers)
	_, err := d.program.Run(Command{Words: words, Seen: d.seen, Out: out, Errs: view.New(io.Discard)})
	if err != nil || out.Flush() != nil {
		return nil
	}
	for offer := range strings.Lines(offers.String()) {
		if !strings.HasPrefix(offer, ":") {
			lines = append(lines, mark+line[:at]+strings.TrimSpace(offer))
		}
	}
	return lines
}

// Package dialogue keeps the score by question and answer. It knows no game's rules, for the session says what it needs
// and offers; and it knows no command's flags, for it is handed a function that runs one.
package dialogue

import (
	"errors"
	"io"
	"time"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// Streams are where the questions go, and where the answers come from.
type Streams struct {
	In        io.Reader
	Screen    io.Writer
	Out, Errs *view.Printer // Out prints to Screen
}

// Program is what the prompts need of the command line.
type Program struct {
	Commands []string // the names of the commands that can be typed
	// Run runs a command, and returns the game to go on with: the same one, changed or not, another, or none.
	Run func(Command) (saved.Session, error)
	// Again is the words that open the prompts on the same score file.
	Again []string
}

// Command is a command to run from the prompts.
type Command struct {
	Words     []string
	Seen      saved.Session // the game as the person last saw it; empty if there is none
	Sure      bool          // the person has said yes to its [Unconfirmed]
	Out, Errs *view.Printer
}

type dialogue struct {
	app       *app.App
	program   Program
	out, errs *view.Printer
	prompter  prompt.Prompter
	atTable   bool // a person is typing, and can be asked again

	seen     saved.Session   // the game as the person last saw it; empty if there is none
	played   bool            // the game has changed since the prompts began
	halfway  string          // what would be dropped by leaving now
	declined map[string]bool // who is out, and has turned down a rebuy
	regulars []string        // who played the game before, to be offered for the next
	agreed   *scoring.Setup  // the game that is being set up, if one is
	heard    string          // an answer that is meant for the next question
	overrun  int             // how many lines were refused while more were waiting, and so may have gone unseen
	unsaved  *app.NotSaved   // a change that the score file would not take, unless one has been saved since
	cause    error           // why the dialogue has stopped, unless the person quit
}

func open(streams Streams) *dialogue {
	return &dialogue{out: streams.Out, errs: streams.Errs, prompter: prompt.New(streams.In, streams.Screen), atTable: prompt.IsTyped(streams.In)}
}

// Play asks until the person leaves, and returns the game that they were keeping, if any.
// If they left by Ctrl-C or a signal, the error is a [prompt.Interrupt], and they have been told what is saved.
func Play(a *app.App, program Program, streams Streams) (saved.Session, error) {
	d := open(streams)
	d.app, d.program = a, program
	for last := d.begin(); last != stopped; {
		last = d.next()
	}
	d.prompter.Close()
	a.NoteSaved()
	return d.seen, d.farewell()
}

// idleTime is how long a game may go unchanged before the prompts ask whether to continue it.
const idleTime = 12 * time.Hour

// begin shows where the game stands, if there is one.
func (d *dialogue) begin() outcome {
	s, err := d.app.Load()
	switch {
	case errors.Is(err, ledger.ErrNoSession):
		return answered
	case err != nil:
		return d.stop(err)
	}
	d.follow(s)
	d.played = false
	d.showStandings()
	isIdle := !s.Standings().Finished && time.Since(s.About().Changed) > idleTime
	if isIdle && d.atTable && d.app.Session == ledger.Current {
		return d.offerNewGame()
	}
	return answered
}

// next asks for whatever the game needs now.
func (d *dialogue) next() outcome {
	if d.seen.Session == nil {
		return d.setUp()
	}
	if d.seen.Standings().Finished {
		return d.offerRematch()
	}
	if player, found := d.nextRebuy(); found {
		return d.offerRebuy(player)
	}
	return d.askRound()
}

// follow makes a game the one that the prompts keep. The caller shows it to the person.
func (d *dialogue) follow(s saved.Session) {
	d.keepDeclines(s)
	if d.isSameGame(s) {
		d.unsaved = nil
	}
	d.seen, d.played = s, true
}

func (d *dialogue) isSameGame(s saved.Session) bool {
	return d.seen.Session != nil && s.About().ID == d.seen.About().ID
}

// putBack writes back any game of this sitting that the score file has lost, as it may if it was replaced or deleted while a question waited.
func (d *dialogue) putBack() error {
	keeper := d.app.Following(d.seen)
	err := keeper.PutBack()
	d.seen = keeper.Seen
	return err
}

// startAfresh leaves the game as it is, to set up another.
func (d *dialogue) startAfresh() {
	_ = d.putBack() // farewell reports a failure
	if d.seen.Session != nil {
		d.regulars = app.Players(d.seen.Session)
	}
	d.seen = saved.Session{}
}

func (d *dialogue) showStandings() {
	d.out.Title(d.seen)
	d.out.SetAside(d.seen)
	d.out.Standings(d.seen)
	d.out.Rematches(d.app.Rematches(d.seen))
}

func (d *dialogue) offerNewGame() outcome {
	d.out.Line("This game was last played on %s.", d.seen.About().Changed.Local().Format("Monday 2 January"))
	options := []prompt.Option{{Value: "continue", About: "this game"}, {Value: "new", About: "another game; this one is kept"}}
	return d.ask(question{
		Question: prompt.Question{Label: "Continue or new?", Options: options},
		first:    true,
		help:     "Type continue or new.",
		accept: func(answer string) (outcome, error) {
			meant := typed.BeginningWith(answer, []string{"continue", "new"})
			if len(meant) == 0 {
				return again, errors.New("Type continue or new.")
			}
			if meant[0] == "new" {
				d.startAfresh()
			}
			return answered, nil
		},
	})
}

package cmd

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/scoring"
)

// A dialogue keeps the score by question and answer. It knows no game's rules: the session says what it needs and offers.
type dialogue struct {
	*app
	prompter prompt.Prompter
	typed    bool     // by a person, who can be asked again
	commands []string // the names of those that can be typed

	seen     ledger.Stored    // the session as the person last saw it; empty if there is none
	arrived  *scoring.Session // what that was when the dialogue began
	halfway  string           // what would be dropped by leaving now
	declined map[string]bool  // who has turned down a rebuy since the last round
	heard    string           // an answer that is meant for the next question
	overrun  int              // how many lines were refused while more were waiting, and so may have gone unseen
	regulars []string         // who played the game before, to be offered for the next
}

// newDialogue keeps standard output for the JSON, if that is asked for.
func (a *app) newDialogue() *dialogue {
	own := *a
	if a.json {
		own.json, own.stdout, own.out = false, a.stderr, a.errs
	}
	d := &dialogue{app: &own, prompter: prompt.New(a.stdin, own.stdout), typed: prompt.IsTyped(a.stdin), commands: commandNames((&app{}).tree())}
	own.talk = d
	return d
}

// follow notes a change that the person has been shown.
func (d *dialogue) follow(s ledger.Stored) {
	if s.Number != d.session || d.seen.Session == nil || s.Standings().RoundsPlayed != d.seen.Standings().RoundsPlayed {
		d.declined = map[string]bool{}
	}
	d.seen, d.session = s, s.Number
}

// startAfresh leaves the game as it is, to set up another.
func (d *dialogue) startAfresh() {
	if d.seen.Session != nil {
		d.regulars = playerNames(d.seen.Session)
	}
	d.follow(ledger.Stored{Number: ledger.None})
}

// These are not mistakes. They steer the dialogue.
var (
	errBack  = errors.New("back one question")
	errMoved = errors.New("the session has changed, and the question may not stand")
	errQuit  = errors.New("quit")
)

// badLine is a mistake in a line from a pipe. It ends a dialogue, so that later lines never land on the wrong question.
type badLine struct {
	number int
	cause  error
}

func (b badLine) Error() string { return fmt.Sprintf("Line %d: %v", b.number, b.cause) }
func (b badLine) Unwrap() error { return b.cause }

func steers(err error) bool {
	return errors.Is(err, errBack) || errors.Is(err, errMoved) || errors.Is(err, errQuit) || errors.Is(err, io.EOF) ||
		errors.As(err, new(prompt.Interrupt)) || errors.As(err, new(badLine))
}

// errAgain asks the question again, with no complaint.
var errAgain = errors.New("again")

// A question is asked until its answer is accepted.
type question struct {
	prompt.Question
	help    string
	first   bool // there is none to go back to
	opening bool // a command needs no /
	accept  func(answer string) error
}

func (d *dialogue) ask(q question) error {
	q.Complete = d.completer(q)
	for {
		answer, err := d.listen(q.Question)
		if err == nil {
			err = d.answer(q, answer)
		}
		switch {
		case errors.Is(err, errAgain):
		case err == nil || steers(err):
			return err
		case !d.typed:
			return badLine{d.prompter.Line(), err}
		default:
			d.explain(err)
		}
	}
}

func (d *dialogue) explain(mistake error) {
	_ = d.out.Flush() // if the terminal has gone, the next question finds out
	d.errs.Message("  ", "✗ "+mistake.Error())
	if _ = d.errs.Flush(); d.prompter.Ahead() {
		d.overrun++
	}
}

func (d *dialogue) listen(q prompt.Question) (answer string, err error) {
	if answer, d.heard = d.heard, ""; answer != "" {
		return answer, nil
	}
	if d.overrun > 0 && !d.prompter.Ahead() {
		d.out.Line("! Look above: %d of the lines typed ahead got a no, and those after went on without. /log shows what is saved.", d.overrun)
		d.overrun = 0
	}
	_ = d.out.Flush() // if the terminal has gone, the question finds out
	q.Label = d.out.Text(q.Label)
	return d.prompter.Ask(q)
}

// answer does what may be asked for at any question, and otherwise hands the answer over.
func (d *dialogue) answer(q question, answer string) error {
	switch {
	case q.opening && d.beginsWithName(answer):
		return q.accept(answer)
	case strings.HasPrefix(answer, "#"), answer == "" && d.prompter.Ahead():
		return errAgain
	case answer == "?":
		d.out.Message("  ", q.help)
		d.out.Line("  At any question: < goes back, /COMMAND runs a command (/help lists them), Tab completes, and quit leaves.")
		return errAgain
	case answer == "<" && q.first:
		d.out.Line("  This is the first question. To take back what is saved, type /undo.")
		return errAgain
	case answer == "<":
		return errBack
	case isQuit(answer):
		return errQuit
	case strings.HasPrefix(answer, "/"), q.opening && d.isCommand(answer):
		return d.command(strings.TrimPrefix(answer, "/"))
	}
	err := q.accept(answer)
	if err != nil && !steers(err) && !errors.Is(err, errAgain) && !q.opening && d.isCommand(answer) {
		return fmt.Errorf("%w To run a command here, put / before it.", err)
	}
	return err
}

func isQuit(answer string) bool {
	word := strings.ToLower(strings.TrimPrefix(answer, "/"))
	return word == "quit" || word == "exit"
}

// yesOrNo has no default, so that a stray Enter decides nothing.
func yesOrNo(answer string) (bool, error) {
	switch strings.ToLower(answer) {
	case "y", "yes":
		return true, nil
	case "n", "no":
		return false, nil
	case "":
		return false, errors.New("Type yes or no.")
	}
	return false, fmt.Errorf("%.40q is not an answer here. Type yes or no.", answer)
}

// confirm asks from inside a command, and takes a step back for a no.
func (d *dialogue) confirm(label, help string) (sure bool, err error) {
	err = d.ask(question{Question: prompt.Question{Label: label + " (y/n)"}, help: help, accept: func(answer string) (err error) {
		sure, err = yesOrNo(answer)
		return err
	}})
	if errors.Is(err, errBack) || errors.Is(err, errMoved) {
		return false, nil
	}
	return sure, err
}

package dialogue

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/prompt"
)

// A question is asked until its outcome is other than again.
type question struct {
	prompt.Question
	help         string
	first        bool // there is no question to go back to
	opening      bool // a command needs no /
	takesNothing bool // Enter alone is an answer, even among lines that were typed ahead
	inWords      bool // an answer may be a sentence, so only a clear question is put to ask
	// owns reports whether an answer is the question's own, though it may look like a command.
	owns func(answer string) bool
	// accept takes an answer. An error is a mistake in it, and leaves all as it was.
	accept func(answer string) (outcome, error)
}

func (d *dialogue) ask(q question) outcome {
	q.Complete = d.completer(q)
	if q.IsName == nil {
		q.IsName = d.beginsWithHashName
	}
	for {
		came := again
		answer, err := d.listen(q.Question)
		if errors.Is(err, io.EOF) || errors.As(err, new(prompt.Interrupt)) {
			return d.stop(err)
		}
		if err == nil {
			came, err = d.answerOrAsk(q, answer)
		}
		if err != nil {
			came = d.refuse(err)
		}
		if came != again {
			return came
		}
	}
}

func (d *dialogue) stop(cause error) outcome {
	d.cause = cause
	return stopped
}

// refuse tells a person of their mistake. From a pipe it ends the dialogue, so that later lines never land on the wrong question.
func (d *dialogue) refuse(mistake error) outcome {
	if !d.atTable {
		return d.stop(prompt.BadLine{Number: d.prompter.Line(), Cause: mistake})
	}
	var unsaved *app.NotSaved
	if errors.As(mistake, &unsaved) {
		d.unsaved = unsaved
	}
	_ = d.out.Flush() // if the terminal has gone, the next question finds out
	d.errs.Message("  ", "✗ "+mistake.Error())
	_ = d.errs.Flush()
	if d.prompter.Ahead() {
		d.overrun++
	}
	return again
}

func (d *dialogue) listen(q prompt.Question) (string, error) {
	if answer := d.heard; answer != "" {
		d.heard = ""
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

// answer handles what can be typed at any question (?, <, quit and commands), and gives any other answer to q.accept.
func (d *dialogue) answer(q question, answer string) (outcome, error) {
	switch {
	case q.owns != nil && q.owns(answer):
		return q.accept(answer)
	case q.IsComment(answer), answer == "" && !q.takesNothing && d.prompter.Ahead():
		return again, nil
	case answer == "?":
		d.help(q)
		return again, nil
	case answer == "<" && q.first:
		d.out.Line("  This is the first question. To take back what is saved, type /undo.")
		return again, nil
	case answer == "<":
		return back, nil
	case isQuit(answer):
		return stopped, nil
	case strings.HasPrefix(answer, "/"), q.opening && d.isCommand(answer):
		return d.command(strings.TrimPrefix(answer, "/"))
	}
	came, err := q.accept(answer)
	if err != nil && !q.opening && d.isCommand(answer) {
		return came, fmt.Errorf("%w To run a command here, put / before it.", err)
	}
	return came, err
}

func (d *dialogue) help(q question) {
	tab := ""
	if d.prompter.Completes() {
		tab = " Tab completes,"
	}
	d.out.Message("  ", q.help)
	if d.atTable && d.program.Run != nil {
		d.out.Line("  For a point of play, just ask it in your own words.")
	}
	d.out.Line("  At any question: < goes back, /COMMAND runs a command (/help lists them),%s and quit leaves.", tab)
}

func isQuit(answer string) bool {
	word := strings.ToLower(strings.TrimPrefix(answer, "/"))
	return word == "quit" || word == "exit"
}

// offer returns a question where any command may be typed.
func offer(label, help string) question {
	return question{Question: prompt.Question{Label: label}, help: help, first: true, opening: true}
}

package dialogue

import (
	"errors"
	"fmt"
	"strings"

	"github.com/example/rummy/cmd/internal/prompt"
)

// Unconfirmed is a command that cannot be undone, and waits for a yes. The prompts ask its question, and run it again as [Command.Sure].
type Unconfirmed struct {
	Question, Help string
	IfNot          string // what to say after a no
}

func (u *Unconfirmed) Error() string { return u.Help }

// Confirm asks the question outside the prompts, where no command can be typed.
func Confirm(streams Streams, u *Unconfirmed) (sure bool, err error) {
	d := open(streams)
	defer d.prompter.Close()
	sure, _ = d.confirm(u.Question, u.Help)
	if errors.As(d.cause, new(prompt.Interrupt)) {
		return false, d.cause
	}
	return sure, nil
}

// confirm asks a question of yes or no. Going back or leaving counts as no.
func (d *dialogue) confirm(label, help string) (sure bool, came outcome) {
	came = d.ask(question{
		Question: prompt.Question{Label: label + " (y/n)"},
		help:     help,
		accept: func(answer string) (_ outcome, err error) {
			sure, err = yesOrNo(answer)
			return answeredUnless(err)
		},
	})
	return sure, came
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

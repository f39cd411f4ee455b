package prompt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/AlecAivazis/survey/v2"
	"github.com/AlecAivazis/survey/v2/terminal"

	"github.com/example/rummy/cmd/internal/textfile"
)

// surveyor asks with survey, which reads from a [keyboard] and writes to a [screen].
type surveyor struct {
	keys    *keyboard
	screen  *screen
	mode    *terminal.RuneReader
	history []string
}

// newSurveyor turns echo off until Close. survey alone would turn it on between questions, and show keys typed ahead twice.
func newSurveyor(in, out *os.File) *surveyor {
	s := &surveyor{screen: &screen{file: out}, mode: terminal.NewRuneReader(terminal.Stdio{In: in, Out: out})}
	s.keys = &keyboard{file: in, screen: s.screen, resumed: whenResumed()}
	_ = s.mode.SetTermMode() // it is a terminal; at worst, keys typed ahead show twice
	return s
}

func (s *surveyor) Close() {
	signal.Stop(s.keys.resumed)
	s.restoreTerminal()
}

func (s *surveyor) restoreTerminal() {
	_ = s.mode.RestoreTermMode() // it fails only if the terminal has gone
	_ = (&terminal.Cursor{Out: s.screen.file}).Show()
}

func (s *surveyor) Line() int   { return 0 }
func (s *surveyor) Ahead() bool { return s.keys.hasLine() }

func (s *surveyor) Completes() bool { return true }

func (s *surveyor) Ask(q Question) (string, error) {
	line := &lineEditor{complete: q.Complete, history: s.history}
	for {
		answer, err := s.askOnce(q, line)
		switch {
		case errors.Is(err, errResumed):
		case errors.Is(err, errSuspended):
			s.restoreTerminal()
			suspend(s.keys.resumed)
			_ = s.mode.SetTermMode() // as in newSurveyor
		case errors.Is(err, terminal.InterruptErr), errors.Is(err, ctrlC):
			return "", ctrlC
		case err != nil:
			return "", io.EOF
		case len(answer) > textfile.MaxLine:
			return "", ErrLongLine
		default:
			return strings.TrimSpace(answer), nil
		}
	}
}

// askOnce draws the question, with what has been typed of its answer.
func (s *surveyor) askOnce(q Question, line *lineEditor) (string, error) {
	defer func() { s.screen.muted = false }()
	if q.Options != nil {
		return s.choose(q)
	}
	return s.input(q, line)
}

// lineInput leaves the answer on the screen as it was typed. survey would redraw it, and erase earlier output if it had wrapped.
type lineInput struct{ survey.Input }

func (*lineInput) Cleanup(*survey.PromptConfig, any) error { return nil }

func (s *surveyor) input(q Question, line *lineEditor) (answer string, err error) {
	s.keys.editor, s.keys.ready = line, line.retype()
	input := &lineInput{survey.Input{Message: q.Label}}
	err = survey.AskOne(input, &answer, survey.WithStdio(s.keys, s.screen, s.screen), survey.WithShowCursor(true))
	if answer != "" {
		s.history = append(s.history, answer)
	}
	fmt.Fprintln(s.screen.file)
	return answer, err
}

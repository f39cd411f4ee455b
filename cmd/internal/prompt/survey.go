package prompt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/AlecAivazis/survey/v2"
	"github.com/AlecAivazis/survey/v2/terminal"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// surveyor asks with survey, through a keyboard and a screen that mend its habits.
type surveyor struct {
	keys    *keyboard
	screen  *screen
	mode    *terminal.RuneReader
	history []string
}

// The hint would not fit a phone.
var shortenMenu = sync.OnceFunc(func() {
	survey.SelectQuestionTemplate = strings.Replace(survey.SelectQuestionTemplate, "Use arrows to move, type to filter", "arrows, or type", 1)
})

// newSurveyor turns echo off until Close. survey alone would turn it on between questions, and show keys typed ahead twice.
func newSurveyor(in, out *os.File) *surveyor {
	shortenMenu()
	s := &surveyor{screen: &screen{file: out}, mode: terminal.NewRuneReader(terminal.Stdio{In: in, Out: out})}
	s.keys = &keyboard{file: in, screen: s.screen}
	_ = s.mode.SetTermMode() // it is a terminal; at worst, keys typed ahead show twice
	return s
}

func (s *surveyor) Close() {
	_ = s.mode.RestoreTermMode() // it fails only if the terminal has gone
	_ = (&terminal.Cursor{Out: s.screen.file}).Show()
}

func (s *surveyor) Line() int   { return 0 }
func (s *surveyor) Ahead() bool { return s.keys.hasLine() }

func (s *surveyor) Ask(q Question) (answer string, err error) {
	if q.Options != nil {
		answer, err = s.choose(q)
	} else {
		answer, err = s.input(q)
	}
	switch {
	case errors.Is(err, terminal.InterruptErr), errors.Is(err, ctrlC):
		return "", ctrlC
	case err != nil:
		return "", io.EOF
	case len(answer) > maxLine:
		return "", ErrLongLine
	}
	return strings.TrimSpace(answer), nil
}

// lineInput leaves the answer on the screen as it was typed. survey would redraw it, and erase earlier output if it had wrapped.
type lineInput struct{ survey.Input }

func (*lineInput) Cleanup(*survey.PromptConfig, any) error { return nil }

func (s *surveyor) input(q Question) (answer string, err error) {
	s.keys.editor = &lineEditor{complete: q.Complete, history: s.history}
	err = survey.AskOne(&lineInput{survey.Input{Message: q.Label}}, &answer, survey.WithStdio(s.keys, s.screen, s.screen), survey.WithShowCursor(true))
	if s.screen.muted = false; answer != "" {
		s.history = append(s.history, answer)
	}
	fmt.Fprintln(s.screen)
	return answer, err
}

func (s *surveyor) choose(q Question) (answer string, err error) {
	menu := &survey.Select{Message: q.Label, PageSize: 12}
	for _, option := range q.Options {
		menu.Options = append(menu.Options, option.Value)
	}
	width, _, _ := term.GetSize(int(s.screen.Fd()))
	menu.Description = func(value string, i int) string {
		return clip(q.Options[i].About, width-uniseg.StringWidth(value)-6)
	}
	fits := func(typed, value string) bool {
		return strings.HasPrefix(strings.ToLower(value), strings.ToLower(typed))
	}
	menu.Filter = func(typed, value string, _ int) bool { return fits(typed, value) }
	filter := &menuFilter{matches: func(typed string) bool {
		return slices.ContainsFunc(menu.Options, func(value string) bool { return fits(typed, value) })
	}}
	s.keys.editor = filter
	if err = survey.AskOne(menu, &answer, survey.WithStdio(s.keys, s.screen, s.screen)); errors.Is(err, errNoOption) {
		return string(filter.typed), nil
	}
	return answer, err
}

// clip drops the words that would not fit.
func clip(text string, width int) string {
	for uniseg.StringWidth(text) > max(width, 0) {
		text = strings.TrimRight(text[:max(strings.LastIndex(text, " "), 0)], ",;:")
	}
	return text
}

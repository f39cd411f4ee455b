package prompt

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/AlecAivazis/survey/v2"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// shortenMenu replaces survey's hint, which would not fit a phone's screen.
var shortenMenu = sync.OnceFunc(func() {
	survey.SelectQuestionTemplate = strings.Replace(survey.SelectQuestionTemplate, "Use arrows to move, type to filter", "arrows, or type", 1)
})

// choose asks with a menu. Enter on a group opens the group's own menu, unless what is typed has picked one of its options.
func (s *surveyor) choose(q Question) (string, error) {
	shortenMenu()
	m := &menu{options: q.Options, rows: rowsOf(q.Options)}
	width, height, err := term.GetSize(int(s.screen.Fd()))
	if err != nil || width == 0 {
		width, height = 80, 24
	}
	m.layOut(q.Label, width, height)
	s.keys.editor = m

	var place int
	err = survey.AskOne(m, &place, survey.WithStdio(s.keys, s.screen, s.screen))
	switch {
	case err != nil:
		return "", err
	case place == noPlace:
		return string(m.typed), nil
	case m.opens(place):
		return s.choose(Question{Label: q.Label, Options: m.rows[place].opened()})
	}
	return m.shown(place)[0].Value, nil
}

// A menu is survey's, with rows that may be groups. It follows what is typed, so that a command can be typed there too.
type menu struct {
	survey.Select
	options []Option
	rows    []row
	typed   []rune
}

func (m *menu) layOut(label string, width, height int) {
	const spareLines, marks = 3, len("> ") + len(" - ") + 1
	m.Message, m.PageSize = label, max(min(height, 24)-spareLines, 3)
	for _, r := range m.rows {
		m.Options = append(m.Options, r.label())
	}
	m.Filter = func(_, _ string, place int) bool { return len(m.shown(place)) > 0 }
	m.Description = func(label string, place int) string {
		if len(m.shown(place)) == 0 {
			return ""
		}
		return clip(m.shown(place).about(), width-uniseg.StringWidth(label)-marks)
	}
}

// shown returns those of a row's options that fit what has been typed.
func (m *menu) shown(place int) row { return m.rows[place].among(fitting(m.options, string(m.typed))) }

func (m *menu) opens(place int) bool { return len(m.rows[place]) > 1 && len(m.typed) == 0 }

// noPlace is the place of an answer that was typed, and fits none of the options.
const noPlace = -1

// Prompt is survey's, but also returns a typed answer that fits no option.
func (m *menu) Prompt(config *survey.PromptConfig) (any, error) {
	answer, err := m.Select.Prompt(config)
	if errors.Is(err, errNoOption) {
		m.FilterMessage = ""
		return survey.OptionAnswer{Index: noPlace, Value: string(m.typed)}, nil
	}
	return answer, err
}

// Cleanup is survey's, but leaves the chosen option on the screen in place of its group's name.
func (m *menu) Cleanup(config *survey.PromptConfig, answer any) error {
	if picked, ok := answer.(survey.OptionAnswer); ok && picked.Index != noPlace && !m.opens(picked.Index) {
		answer = survey.OptionAnswer{Value: m.shown(picked.Index)[0].Value}
	}
	return m.Select.Cleanup(config, answer)
}

// clip drops the words that would not fit, and shows that it has.
func clip(text string, width int) string {
	const more = "..."
	if uniseg.StringWidth(text) <= width {
		return text
	}
	for text != "" {
		text = strings.TrimRight(text[:max(strings.LastIndex(text, " "), 0)], ".,;: ·")
		if uniseg.StringWidth(text+more) <= width {
			return text + more
		}
	}
	return ""
}

// errNoOption ends a menu at Enter, when what was typed fits none of its options.
var errNoOption = errors.New("no option fits")

func (*menu) keepsLine() bool { return false }

func (m *menu) press(k key) ([]key, error) {
	r, types := k.char()
	switch {
	case k == keyEnter && len(fitting(m.options, string(m.typed))) == 0:
		return nil, errNoOption
	case k == keyKillLine || k == keyKillWord:
		m.typed, k = nil, keyKillWord
	case k == keyBackspace:
		m.typed = m.typed[:max(len(m.typed)-1, 0)]
	case types:
		m.typed = append(m.typed, r)
	case !slices.Contains([]key{keyEnter, keyUp, keyDown, keyTab}, k):
		return nil, nil
	}
	return []key{k}, nil
}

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

// Option is one answer in a menu.
type Option struct {
	Value, About string
	Under        bool // it is a kind of the last option that is not, as Oklahoma is of Gin
}

// fitting returns the options that begin with what is typed, by their places. One that is typed whole comes first,
// so that Enter takes it.
func (q Question) fitting(typed string) (places []int) {
	for i, option := range q.Options {
		switch {
		case strings.EqualFold(option.Value, typed):
			places = []int{i}
		case strings.HasPrefix(strings.ToLower(option.Value), strings.ToLower(typed)):
			places = append(places, i)
		}
	}
	return places
}

// pick returns the option that an answer in a plain line stands for, or else the answer.
func (q Question) pick(answer string) string {
	places := q.fitting(answer)
	if len(places) == 0 {
		return answer
	}
	return q.Options[places[0]].Value
}

// The hint would not fit a phone.
var shortenMenu = sync.OnceFunc(func() {
	survey.SelectQuestionTemplate = strings.Replace(survey.SelectQuestionTemplate, "Use arrows to move, type to filter", "arrows, or type", 1)
})

// mostOptions leaves room on a screen of 24 lines for the question, and for a little of what went before.
const mostOptions = 20

func (s *surveyor) choose(q Question) (string, error) {
	shortenMenu()
	width, height, err := term.GetSize(int(s.screen.Fd()))
	if err != nil || width == 0 {
		width, height = 80, 24
	}
	menu := &survey.Select{Message: q.Label, PageSize: max(min(height-4, mostOptions), 3)}
	for _, option := range q.Options {
		if option.Under {
			option.Value = "  " + option.Value
		}
		menu.Options = append(menu.Options, option.Value)
	}
	menu.Description = func(value string, i int) string { return clip(q.Options[i].About, width-uniseg.StringWidth(value)-6) }
	menu.Filter = func(typed, _ string, i int) bool { return slices.Contains(q.fitting(typed), i) }
	filter := &menuFilter{matches: func(typed string) bool { return len(q.fitting(typed)) > 0 }}
	s.keys.editor = filter

	var place int
	err = survey.AskOne(menu, &place, survey.WithStdio(s.keys, s.screen, s.screen))
	if errors.Is(err, errNoOption) {
		return string(filter.typed), nil
	}
	return q.Options[place].Value, err
}

// clip drops the words that would not fit.
func clip(text string, width int) string {
	for uniseg.StringWidth(text) > max(width, 0) {
		text = strings.TrimRight(text[:max(strings.LastIndex(text, " "), 0)], ",;: ·")
	}
	return text
}

// errNoOption ends a menu at Enter, when what was typed fits none of its options.
var errNoOption = errors.New("no option fits")

// menuFilter follows what is typed into a menu, so that a command can be typed there too.
type menuFilter struct {
	typed   []rune
	matches func(string) bool
}

func (*menuFilter) keepsLine() bool { return false }

func (m *menuFilter) press(k key) ([]key, error) {
	r, types := k.char()
	switch {
	case k == keyEnter && !m.matches(string(m.typed)):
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

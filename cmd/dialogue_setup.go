package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// A setUp is a game that is being agreed.
type setUp struct {
	*dialogue
	scoring.Setup
	file *config.File
}

func (d *dialogue) setUp() (err error) {
	s := &setUp{dialogue: d}
	if s.file, err = d.rulesFile(); err != nil {
		return err
	}
	for steps, at := []func() error{s.askGame, s.askPlayers, s.askStake, s.askRules}, 0; at < len(steps); {
		if d.halfway = ""; at > 0 {
			d.halfway = "setting up a game"
		}
		switch err := steps[at](); {
		case err == nil:
			at++
		case errors.Is(err, errBack):
			if at--; at == 2 && !s.isForStakes() {
				at--
			}
		case errors.Is(err, errMoved):
			d.halfway = ""
			return err
		default:
			return err
		}
	}
	d.halfway = ""
	return s.begin()
}

func (s *setUp) askGame() error {
	var options []prompt.Option
	for _, choice := range s.file.Choices() {
		options = append(options, prompt.Option{Value: choice.Name, About: s.out.Text(view.Describe(choice))})
	}
	const help = "Pick a game or a preset, or type any command, such as new gin Ann Bob, sessions or resume 3."
	return s.offer(prompt.Question{Label: "Game:", Options: options}, help, func(answer string) (err error) {
		name := cmp.Or(answer, options[0].Value)
		if s.Rules, err = s.file.Rules(name, nil); err == nil {
			s.Preset = presetName(name, s.Rules)
			return nil
		}
		first, _, more := strings.Cut(strings.ToLower(name), " ")
		if more && slices.ContainsFunc(options, func(o prompt.Option) bool { return o.Value == first }) {
			return s.command("new " + name)
		}
		return err
	})
}

func (s *setUp) askPlayers() error {
	if s.regulars != nil && s.typed {
		s.out.Line("  Enter alone keeps %s.", strings.Join(s.regulars, ", "))
	}
	return s.ask(question{
		Question: prompt.Question{Label: "Players, dealer first:", Complete: s.completePlayer},
		help:     "Type the names clockwise, like Ann Bob Cy. If a name has a space in it, put commas between the players.",
		accept: func(answer string) (err error) {
			if s.Players, err = splitPlayers(answer); answer == "" {
				s.Players = s.regulars
			}
			if err == nil {
				_, err = scoring.New(stamp(), s.Setup)
			}
			return err
		},
	})
}

var lastAnd = regexp.MustCompile(` (?:and|&) ([^,]*)$`)

func splitPlayers(answer string) ([]string, error) {
	isComma := func(r rune) bool { return strings.ContainsRune(",，、", r) }
	if strings.ContainsFunc(answer, isComma) && !openingQuote.MatchString(answer) {
		answer = lastAnd.ReplaceAllString(answer, ",$1")
		return slices.DeleteFunc(strings.FieldsFunc(answer, isComma), func(name string) bool { return strings.TrimSpace(name) == "" }), nil
	}
	names, err := split(answer)
	return namesIn(names), err
}

// completePlayer offers those who have played before.
func (s *setUp) completePlayer(line string) (lines []string) {
	at := strings.LastIndexAny(line, " ,") + 1
	for _, name := range beginningWith(line[at:], s.everyPlayer(nil, "")) {
		lines = append(lines, line[:at]+name)
	}
	return lines
}

// isForStakes reports whether the game is, by its own rules, played for money.
func (s *setUp) isForStakes() bool {
	usual, err := houserules.New(s.Rules.Game())
	return err == nil && usual.Money(houserules.Stake) > 0
}

func (s *setUp) askStake() error {
	if !s.isForStakes() {
		return nil
	}
	return s.ask(question{
		Question: prompt.Question{Label: fmt.Sprintf("Stake each (%s):", s.Rules.Money(houserules.Stake))},
		help:     "Type what each player puts in the pool, like 0.50, or 0 to play for nothing. Enter alone keeps the stake shown.",
		accept: func(answer string) error {
			if answer == "" {
				return nil
			}
			return s.set(string(houserules.Stake) + "=" + answer)
		},
	})
}

func (s *setUp) set(pairs ...string) error {
	changed, err := readPairs(pairs, "set-up")
	if err != nil {
		return err
	}
	next := s.Setup
	if next.Rules, err = s.Rules.With(changed...); err != nil {
		return err
	}
	if _, err = scoring.New(stamp(), next); err == nil {
		s.Setup = next
	}
	return err
}

func (s *setUp) begin() error {
	session, err := scoring.New(stamp(), s.Setup)
	if err != nil {
		return err
	}
	stored, err := s.ledger.Create(session)
	if err != nil {
		return err
	}
	s.follow(stored)
	s.out.Outcome(stored)
	return nil
}

package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// A setUp is a game that is being agreed.
type setUp struct {
	*dialogue
	scoring.Setup
	file *config.File
}

func (d *dialogue) setUp() outcome {
	file, err := d.app.RulesFile()
	if err != nil {
		return d.stop(err)
	}
	s := &setUp{dialogue: d, file: file}
	defer func() { d.agreed = nil }()
	for at := 0; at < len(s.steps()); {
		d.halfway = ""
		if at > 0 {
			d.halfway = "setting up a game"
		}
		switch s.steps()[at]() {
		case answered:
			at++
		case back:
			at--
		case moved:
			d.halfway = ""
			return moved
		default:
			return stopped
		}
	}
	d.halfway = ""
	return s.begin()
}

// steps are the questions for the game that has been picked.
func (s *setUp) steps() []func() outcome {
	if s.isForStakes() {
		return []func() outcome{s.askGame, s.askPlayers, s.askStake, s.askRules}
	}
	return []func() outcome{s.askGame, s.askPlayers, s.askRules}
}

func (s *setUp) askPlayers() outcome {
	if s.regulars != nil && s.atTable {
		s.out.Line("  Enter alone keeps %s.", strings.Join(s.regulars, ", "))
	}
	return s.ask(question{
		Question: prompt.Question{Label: "Players, dealer first:", Complete: s.completePlayer, IsName: isHashAndDigit},
		help:     "Type the names clockwise, like Ann Bob Cy. If a name has a space in it, put commas between the players.",
		accept: func(answer string) (outcome, error) {
			names, err := typed.NamesInLine(answer)
			if err != nil {
				return again, err
			}
			next := s.Setup
			next.Players = names
			if answer == "" {
				next.Players = s.regulars
			}
			return answeredUnless(s.agree(next))
		},
	})
}

// isHashAndDigit tells a list of players that begins with #1 from a comment.
func isHashAndDigit(line string) bool { return len(line) > 1 && line[1] >= '0' && line[1] <= '9' }

// completePlayer offers those who have played before.
func (d *dialogue) completePlayer(line string) (lines []string) {
	at := strings.LastIndexAny(line, " ,") + 1
	for _, name := range typed.BeginningWith(line[at:], d.app.EveryPlayer()) {
		lines = append(lines, line[:at]+name)
	}
	return lines
}

// isForStakes reports whether the game is, by its own rules, played for money.
func (s *setUp) isForStakes() bool {
	usual, err := houserules.New(s.Rules.Game())
	return err == nil && usual.Money(houserules.Stake) > 0
}

func (s *setUp) askStake() outcome {
	return s.ask(question{
		Question: prompt.Question{Label: fmt.Sprintf("Stake each (%s):", s.Rules.Cash(s.Rules.Money(houserules.Stake)))},
		help:     "Type what each player puts in the pool, like 0.50 or $5, or 0 to play for nothing. Enter alone keeps the stake shown.",
		accept: func(answer string) (outcome, error) {
			if answer == "" {
				return answered, nil
			}
			return answeredUnless(s.set(string(houserules.Stake) + "=" + answer))
		},
	})
}

// set changes house rules, each written as KEY=VALUE.
func (s *setUp) set(pairs ...string) error {
	changed, err := typed.Settings(s.Rules.Game(), pairs, "set-up")
	if err != nil {
		return err
	}
	next := s.Setup
	next.Rules, err = s.Rules.With(changed...)
	if err == nil {
		err = s.agree(next)
	}
	if err == nil {
		s.noteAgreed(changed)
	}
	return err
}

// noteAgreed keeps each rule's latest value, for a point of play that is asked before the game begins.
func (s *setUp) noteAgreed(changed []houserules.Setting) {
	for _, setting := range changed {
		flag := "--set=" + setting.Key + "="
		s.agreed = slices.DeleteFunc(s.agreed, func(old string) bool { return strings.HasPrefix(old, flag) })
		s.agreed = append(s.agreed, flag+setting.Value)
	}
}

// agree takes a set-up, unless no game could start from it.
func (s *setUp) agree(next scoring.Setup) error {
	_, err := scoring.New(app.Stamp(), next)
	if err == nil {
		s.Setup = next
	}
	return err
}

func (s *setUp) begin() outcome {
	session, err := scoring.New(app.Stamp(), s.Setup)
	if err != nil {
		return s.stop(err)
	}
	_ = s.putBack() // first, to keep the games in order. A failure is told on leaving
	started, err := s.app.Start(session)
	if err != nil {
		return s.stop(err)
	}
	s.follow(started)
	s.out.Outcome(started)
	return moved
}

package dialogue

import (
	"fmt"
	"strings"

	"github.com/elliotchance/pie/v2"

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

	isRepeat     bool // an earlier table was picked, so its players and its stake are not asked for
	hasSeenUsual bool // the usual rules have been gone through
}

func (d *dialogue) setUp() outcome {
	file, err := d.app.RulesFile()
	if err != nil {
		return d.stop(err)
	}
	s := &setUp{dialogue: d, file: file}
	d.agreed = &s.Setup
	defer func() { d.agreed = nil }()
	for at := 0; at < len(s.steps()); {
		d.halfway = ""
		if at > 0 {
			d.halfway = "setting up a game"
		}
		switch s.steps()[at]() {
		case answered:
			at++
			if at == 1 && s.isRepeat {
				at = len(s.steps()) - 1
			}
		case back:
			at--
			if at > 1 && s.isRepeat {
				at = 1
			}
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
	switch {
	case s.isForStakes():
		return []func() outcome{s.askGame, s.askPlayers, s.askStake, s.askRules}
	case s.atTable && !s.Rules.HasCards() && s.Preset == "":
		return []func() outcome{s.askGame, s.askPlayers, s.askName, s.askRules}
	}
	return []func() outcome{s.askGame, s.askPlayers, s.askRules}
}

// isForStakes reports whether the game is, by its own rules, played for money.
func (s *setUp) isForStakes() bool {
	usual, err := houserules.New(s.Rules.Game())
	return err == nil && usual.Money(houserules.Stake) > 0
}

func (s *setUp) askStake() outcome {
	stake, _ := houserules.Lookup(string(houserules.Stake))
	return s.ask(question{
		Question: prompt.Question{Label: fmt.Sprintf("Stake each (%s):", s.Rules.Cash(s.Rules.Money(houserules.Stake)))},
		help:     "Type what each player puts in the pool, like 0.50 or $5, or 0 to play for nothing. Enter alone keeps the stake shown.",
		inWords:  true,
		accept:   func(answer string) (outcome, error) { return answeredUnless(s.setUsual(stake, answer)) },
	})
}

// askName asks what a pad is kept for, so that the evening and the season can tell it from others.
func (s *setUp) askName() outcome {
	return s.ask(question{
		Question:     prompt.Question{Label: "What is the game called?"},
		help:         "Type its name, like Hearts, or just Enter for none.",
		takesNothing: true,
		accept: func(answer string) (outcome, error) {
			s.Name = answer
			return answered, nil
		},
	})
}

// set changes house rules, each written as KEY=VALUE.
func (s *setUp) set(pairs ...string) error {
	changed, err := typed.Settings(s.Rules.Game(), pairs, "set-up")
	if err != nil {
		return err
	}
	return s.change(changed)
}

// setInWords changes house rules that are said in plain words, or as KEY=VALUE, and says back what it understood.
func (s *setUp) setInWords(line string) error {
	written, err := typed.HouseRules(s.Rules, strings.Fields(line), "set-up")
	var changed []houserules.Setting
	if err == nil {
		changed, err = config.Read(s.Rules.Game(), written)
	}
	if err == nil {
		err = s.change(changed)
	}
	if err != nil {
		return fmt.Errorf("%w\nNothing has changed. Type the whole line again.", err)
	}
	s.out.RulesUnderstood(s.Rules, changed)
	for _, surprise := range pie.Map(written, config.Surprise) {
		if surprise != "" {
			s.out.Line("  ! %s", surprise)
		}
	}
	return nil
}

func (s *setUp) change(changed []houserules.Setting) (err error) {
	next := s.Setup
	next.Rules, err = s.Rules.With(changed...)
	if err != nil {
		return err
	}
	return s.agree(next)
}

// agree replaces the set-up with the next, or returns why no game could start from that.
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
	_ = s.putBack() // before the new game, to keep the games in order; farewell reports a failure
	started, err := s.app.Start(session)
	if err != nil {
		return s.stop(err)
	}
	s.follow(started)
	s.out.Partners(started.Standings())
	s.out.Outcome(started)
	return moved
}

package dialogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file holds the questions that come between rounds.

// offer asks a question where any command may be typed.
func (d *dialogue) offer(q prompt.Question, help string, accept func(answer string) (outcome, error)) outcome {
	return d.ask(question{Question: q, help: help, first: true, opening: true, accept: accept})
}

func (d *dialogue) offerRebuy(name string) outcome {
	label := name + " rebuys? (y/n)"
	help := fmt.Sprintf("Yes puts another %s in the pool, and brings %s back in at a survivor's total. Type undo if the round was wrong.",
		d.seen.Rules().Money(houserules.Stake), name)
	return d.offer(prompt.Question{Label: label}, help, func(answer string) (outcome, error) {
		yes, err := yesOrNo(answer)
		switch {
		case err != nil && !d.played && d.opensRound(answer): // the rebuy was turned down before the prompts began
			d.heard = answer
		case err != nil:
			return again, err
		case yes:
			return d.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Rebuy(at, name) }, &view.Echo{})
		}
		d.declined[name] = true
		return answered, nil
	})
}

func (d *dialogue) opensRound(answer string) bool {
	if answer == "" {
		return false
	}
	_, _, noName := d.splitName(answer)
	return noName == nil || hasEntries(answer) || strings.EqualFold(answer, "dead")
}

func (d *dialogue) offerRematch() outcome {
	const help = "Yes starts a rematch, with the same players and rules. Type undo if the last round was wrong, or new for another game."
	return d.offer(prompt.Question{Label: "Play again? (y/n)"}, help, func(answer string) (outcome, error) {
		yes, err := yesOrNo(answer)
		switch {
		case err != nil && d.opensRound(answer):
			_, gameIsOver := d.seen.Record(app.Stamp(), scoring.Play{})
			return again, gameIsOver
		case err != nil && slices.Contains(d.app.Games(), strings.ToLower(answer)):
			return d.command("new " + answer)
		case err != nil:
			return again, fmt.Errorf("%w For another game, type new.", err)
		case yes:
			return d.joinOrStartRematch()
		case d.atTable && d.played:
			return stopped, nil
		}
		d.startAfresh()
		return answered, nil
	})
}

// joinOrStartRematch does not do again what another terminal has just done.
func (d *dialogue) joinOrStartRematch() (outcome, error) {
	current, err := d.app.Ledger.Load(ledger.Current)
	if err != nil || current.About().RematchOf != d.seen.About().ID || current.Standings().Finished {
		return d.run("rematch")
	}
	d.out.Line("The rematch has been started already.")
	d.follow(current)
	d.showStandings()
	return moved, nil
}

func (d *dialogue) offerNewGame() outcome {
	d.out.Line("This game was last played on %s.", d.seen.About().Changed.Local().Format("Monday 2 January"))
	options := []prompt.Option{{Value: "continue", About: "this game"}, {Value: "new", About: "another game; this one is kept"}}
	return d.ask(question{
		Question: prompt.Question{Label: "Continue or new?", Options: options},
		first:    true,
		help:     "Type continue or new.",
		accept: func(answer string) (outcome, error) {
			meant := typed.BeginningWith(answer, []string{"continue", "new"})
			if len(meant) == 0 {
				return again, errors.New("Type continue or new.")
			}
			if meant[0] == "new" {
				d.startAfresh()
			}
			return answered, nil
		},
	})
}

package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
)

// This file says when a game is over, and who has won it.

// terms are the rules that end a game. A limit of 0 is no limit.
type terms struct {
	target, rounds, contracts int
	playOn                    bool
}

func (t *table) adopt(rules houserules.Rules) {
	t.rules = rules
	t.terms = terms{playOn: rules.Word(houserules.Ties) == "play-on" || t.game.firstPastWins}
	t.terms.target, _ = rules.Limit(houserules.TargetScore)
	t.terms.rounds, _ = rules.Limit(houserules.Rounds)
	if !t.fromSheet {
		t.terms.contracts = len(rules.Contracts())
	}
}

// changeRules tests the last round's totals again if the game is now to end in another way.
func (t *table) changeRules(it *item) {
	was := t.terms
	if t.adopt(it.rules); t.terms == was || t.stopped || len(t.rounds) == 0 {
		return
	}
	wasOver, endedBy, rulesAtEnd := t.winners != nil, t.endedBy, t.rulesAtEnd
	was.playOn = t.terms.playOn
	t.winners, t.playingOn = nil, t.playingOn && t.terms == was
	for _, s := range t.seats {
		if s.status == Out && s.lasted == len(t.rounds) {
			s.status, s.survived = In, true
		}
	}
	t.testEnd(it)
	if wasOver && t.winners != nil {
		t.endedBy, t.rulesAtEnd = endedBy, rulesAtEnd
	}
}

func (t *table) hasReached(s *seat) bool {
	return s.survived && t.terms.target > 0 && s.tested >= t.terms.target
}

func (t *table) testEnd(it *item) {
	in := t.stillIn()
	if t.game.knocksOut {
		t.knockOut(it, in)
		return
	}
	t.playingOn = t.playingOn || slices.ContainsFunc(in, t.hasReached) ||
		t.terms.rounds > 0 && len(t.rounds) >= t.terms.rounds ||
		t.terms.contracts > 0 && t.deals >= t.terms.contracts
	if !t.playingOn {
		return
	}
	if leaders := t.leaders(in); len(leaders) == 1 || !t.terms.playOn {
		t.finish(it, leaders)
	}
}

// knockOut puts out those who have reached the target. If that is everyone, the lowest of them wins.
func (t *table) knockOut(it *item, in []*seat) {
	for _, s := range in {
		if t.hasReached(s) {
			s.status, s.survived = Out, false
			s.lasted = len(t.rounds)
		}
	}
	switch survivors := t.stillIn(); len(survivors) {
	case 0:
		t.finish(it, t.leaders(in))
	case 1:
		t.finish(it, survivors)
	}
}

func (t *table) finish(it *item, winners []*seat) {
	t.winners, t.endedBy, t.rulesAtEnd = winners, it, t.rules
}

// stop ends the game for good, and with no bonuses.
func (t *table) stop(it *item, winners []*seat) {
	if !slices.ContainsFunc(t.seats, func(s *seat) bool { return s.tookPart }) {
		winners = []*seat{}
		for _, s := range t.seats {
			s.paid = 0
		}
	}
	t.finish(it, winners)
	t.stopped = true
}

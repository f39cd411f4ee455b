package board

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file says when a game is over, and who has won it.

// A Result is how a game ended.
type Result struct {
	Winners []*Seat // none, if nothing was played
	By      *Replayed
	Split   *event.Split // as it applies, if the pool was shared by agreement

	rules houserules.Rules // the rules by which the money is settled
	final bool             // no change of rules reopens the game
}

// HasWon reports whether the game is over, and the player among its winners.
func (b *Board) HasWon(s *Seat) bool { return b.Result != nil && slices.Contains(b.Result.Winners, s) }

// GameIsOver is the refusal of a change to a finished game.
func (b *Board) GameIsOver() *refusal.Error {
	no := refusal.New("The game is over.")
	if b.Result.final || b.limits.target == 0 {
		return no.Advise("Use rematch to play again, or undo or edit to correct it.")
	}
	return no.Advise("Use rematch to play again, undo or edit to correct it, or rules set to play on to a higher target-score.")
}

// limits are the rules that end a game. One that is 0 is no limit.
type limits struct {
	target, rounds, deals, stages int
	playOn                        bool
}

func (b *Board) adopt(rules houserules.Rules) {
	b.rules = rules
	b.limits = limits{playOn: rules.Word(houserules.Ties) != "share"} // a game with no rule on ties needs one winner
	b.limits.target, _ = rules.Limit(houserules.TargetScore)
	b.limits.rounds, _ = rules.Limit(houserules.Rounds)
	if !b.FromSheet {
		b.limits.deals = rules.LastDeal()
	}
	if rules.EachAdvances() {
		b.limits.stages = len(rules.Contracts())
	}
}

// changeRules tests the last round's totals again if the game is now to end in another way.
// A game that is still over after that is as it was, with the same money.
func (b *Board) changeRules(e *Replayed) {
	before, result := b.limits, b.Result
	b.adopt(e.InForce)
	if b.limits == before || len(b.Rounds) == 0 || result != nil && result.final {
		return
	}
	before.playOn = b.limits.playOn
	b.reopenLastRound(b.limits == before)
	b.testEnd(e)
	for _, c := range b.openColumns() {
		c.closedAfter = 0
	}
	if result != nil && b.Result != nil {
		b.Result.By, b.Result.rules = result.By, result.rules
	}
}

// reopenLastRound undoes what testEnd did after the last round. A column stays overdue if only the rule on ties has changed.
func (b *Board) reopenLastRound(stillDue bool) {
	b.Result = nil
	for _, c := range b.Columns {
		c.overdue = c.overdue && stillDue
		if c.Winners != nil && c.closedAfter == len(b.Rounds) {
			b.reopen(c)
		}
	}
	for _, s := range b.Seats {
		if s.Status == Out && s.Lasted == len(b.Rounds) {
			s.Status, s.survived = In, true
		}
	}
}

// testEnd closes each column that is won, and ends the game once all are.
func (b *Board) testEnd(e *Replayed) {
	for _, c := range b.openColumns() {
		if winners := b.winnersOf(c); winners != nil {
			b.close(c, winners)
		}
	}
	switch {
	case len(b.openColumns()) > 0:
	case len(b.Columns) == 1: // the column's winners stand, whatever the bonuses did to the totals
		b.Result = &Result{Winners: b.Columns[0].Winners, By: e, rules: b.rules}
	default:
		b.Result = &Result{Winners: best(b.StillIn(), b.lead), By: e, rules: b.rules}
	}
}

// winnersOf returns who has won a column, or nil if it stays open. It first puts out those whom the target eliminates.
func (b *Board) winnersOf(c *Column) []*Seat {
	in := b.StillIn()
	reached := pie.Filter(in, func(s *Seat) bool { return b.hasReached(s, c) })
	eliminates := len(reached) > 0 && b.rules.Eliminates()
	if eliminates {
		for _, s := range reached {
			s.Status, s.survived, s.Lasted = Out, false, len(b.Rounds)
		}
		if len(reached) == len(in) {
			return b.leaders(in, c)
		}
		in = b.StillIn()
	}
	c.overdue = c.overdue || b.hasRunItsCourse() || len(reached) > 0 && !eliminates
	playsOn := c.overdue && b.limits.playOn && b.areLevel(c)
	if len(in) == 1 || c.overdue && !playsOn {
		return b.leaders(in, c)
	}
	return nil
}

// hasRunItsCourse reports whether the last round or deal has been played, or somebody has made the last contract.
func (b *Board) hasRunItsCourse() bool {
	reached := func(n, limit int) bool { return limit > 0 && n >= limit }
	isThrough := func(s *Seat) bool { return reached(s.Side.Stage, b.limits.stages) }
	return reached(len(b.Rounds), b.limits.rounds) || reached(b.Deals, b.limits.deals) || slices.ContainsFunc(b.StillIn(), isThrough)
}

func (b *Board) hasReached(s *Seat, c *Column) bool {
	return s.survived && b.limits.target > 0 && s.Side.tallies[c.index].tested >= b.limits.target
}

// leaders returns those of the seats that have the best total in a column.
func (b *Board) leaders(among []*Seat, c *Column) []*Seat {
	return best(among, b.leadIn(func(s *Side) int { return s.TotalIn(c) }))
}

func (b *Board) areLevel(c *Column) bool {
	leaders := b.leaders(b.StillIn(), c)
	return slices.ContainsFunc(leaders, func(s *Seat) bool { return s.Side != leaders[0].Side })
}

// Overdue reports whether the game would be over, had its leaders not been level after the last round; and whether they still are.
func (b *Board) Overdue() (overdue, level bool) {
	open := b.openColumns()
	if b.Result != nil || len(open) > 1 || !open[0].overdue {
		return false, false
	}
	return true, b.areLevel(open[0])
}

// end stops the game early, with the pool shared if that is agreed.
func (b *Board) end(e *Replayed) {
	split, ignored := b.agreed(e.Split)
	b.stop(e, best(b.StillIn(), b.lead))
	b.Result.Split, e.IgnoredSplit = split, ignored
}

// stop ends the game for good, and with no bonuses. If nothing was played, nobody wins, and the stakes go back.
func (b *Board) stop(e *Replayed, winners []*Seat) {
	b.Result = &Result{Winners: winners, By: e, rules: b.rules, final: true}
	if slices.ContainsFunc(b.Seats, func(s *Seat) bool { return s.tookPart }) {
		return
	}
	b.Result.Winners = nil
	for _, s := range b.Seats {
		s.paid = 0
	}
}

// Package judge turns a round's entries into a ruling, a [Need] or a refusal. Every way of entering a round comes through it.
package judge

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// A Table is where a round is played.
type Table struct {
	Rules     houserules.Rules
	Roster    event.Roster
	Known     []event.Player                    // whom an entry may name
	Due       []event.Player                    // who are to play, if that is not everyone who is in
	FromSheet bool                              // the session was imported, so final points may be for more players than the game seats
	SideOf    func(event.Player) []event.Player // with any partners
	Stage     func(event.Player) int            // how many contracts they had made before the round, where each has their own

	// Admit refuses a player who can have no hand in the round, or else sees that the round has a place for it.
	Admit func(event.Player) *refusal.Error
}

type judge struct {
	Table
	play   Play
	round  *event.Round
	game   *game.Game
	told   []*event.Hand   // the hands that the play gives, in its order
	effort *referee.Effort // one allowance for all of the round's searches
	seen   *game.Round     // the round as the game sees it, once it is known who played
}

// Rule reads a play into a round, each entry in place of the hand that its player had there, and scores it.
func Rule(round *event.Round, play Play, at Table) error {
	j := &judge{Table: at, play: play, round: round, game: game.Of(at.Rules.Game()), effort: new(referee.Effort)}
	j.play.Final = play.Final || j.game.OnlyPoints && !play.Dead
	if err := j.hear(); err != nil {
		return err
	}
	if err := j.settleWhoPlayed(); err != nil {
		return err
	}
	switch {
	case round.Dead:
		return j.ruleDead()
	case round.Final:
		return j.ruleFinal()
	}
	j.seen = j.asTheGameSees(round)
	for _, step := range []func() error{
		j.checkLoneNumbers, j.findCaller, j.askForParts, j.checkFacts, j.raiseDoubts, j.checkCards, j.countAndSettle, j.checkOtherLayouts,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (j *judge) name(h *event.Hand) string { return j.Roster.Name(h.Player) }

// sideName is the name of whoever an entry is for: "Ann", or "Ann & Cy".
func (j *judge) sideName(h *event.Hand) string {
	if j.game.EntriesFor == game.EachPlayer {
		return j.name(h)
	}
	return strings.Join(j.Roster.Names(j.SideOf(h.Player)), " & ")
}

// asTheGameSees makes the referee for the round, whose wild rank may be its own.
func (j *judge) asTheGameSees(round *event.Round) *game.Round {
	playing := round.Playing()
	rules := j.Rules.ForRound(houserules.Table{Players: len(playing), Seated: round.Seated, Round: round.Deal}, round.CutRank())
	ref := rules.Referee(round.Seated)
	ref.Effort = j.effort
	return &game.Round{
		Facts: round.Facts, Rules: rules, Referee: ref, Dealt: rules.HandSize(len(playing), round.Deal),
		Hands: playing, Roster: j.Roster, SideOf: j.SideOf, Stage: j.Stage, Form: j.game.Form,
	}
}

func (j *judge) ruleDead() error {
	for _, h := range j.round.Playing() {
		if h.IsTold() {
			return errors.New("Nobody scores in a dead round, so " + j.name(h) + " has no entry. Leave out the entries, or score the round.")
		}
	}
	return nil
}

func (j *judge) ruleFinal() error {
	if j.game.OnlyPoints && len(toldAmong(j.round.Hands)) == 0 {
		return j.needRow()
	}
	if missing := slices.DeleteFunc(j.round.Playing(), func(h *event.Hand) bool { return h.Held.IsPoints() }); len(missing) > 0 {
		return j.needHands(missing)
	}
	for _, h := range j.round.Playing() {
		h.Points = h.Held.Points()
	}
	if sum := pie.Sum(pie.Map(j.round.Playing(), func(h *event.Hand) int { return h.Points })); j.game.IsZeroSum && sum != 0 {
		j.round.Playing()[0].Note("These points add up to %d, and not to 0, so they move no money. To mend that, edit the round.", sum)
	}
	if j.Rules.EachAdvances() {
		j.round.Playing()[0].Note("Final points move nobody on to their next contract. For that, edit the round, with out and down.")
	}
	return nil
}

// checkFacts asks for the cut only once some hand is cards, as points need none.
func (j *judge) checkFacts() error {
	hasCards := func(h *event.Hand) bool { return h.Held.IsCards() || h.Melded.IsCards() }
	switch {
	case j.Rules.NeedsUpcard() && j.round.Upcard == nil:
		return needUpcard()
	case j.Rules.NeedsCut() && j.round.Cut == nil && slices.ContainsFunc(j.seen.Hands, hasCards):
		return needCut()
	}
	return nil
}

// countAndSettle counts every hand that it has, so that a slip is found before the next hand is asked for.
func (j *judge) countAndSettle() error {
	var missing []*event.Hand
	for _, h := range j.callerFirst() {
		err := j.game.Count(j.seen, h)
		if need := j.doubtRunCounted(h); need != nil { // first, as the run may be why a knock is refused
			return need
		}
		switch {
		case errors.Is(err, game.ErrNoHand):
			missing = append(missing, h)
		case err != nil:
			return inHandOf(j.name(h), err)
		}
		if need := cmp.Or(j.doubtCardShort(h), j.doubtDown(h)); need != nil {
			return need
		}
	}
	if missing != nil {
		return j.needHands(missing)
	}
	j.game.Settle(j.seen)
	return nil
}

// callerFirst returns the caller's hand, and then the others in seat order.
func (j *judge) callerFirst() []*event.Hand {
	if j.seen.Caller == nil {
		return j.seen.Hands
	}
	others := pie.Filter(j.seen.Hands, func(h *event.Hand) bool { return h != j.seen.Caller })
	return slices.Insert(others, 0, j.seen.Caller)
}

package game

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// A Round is all that a game sees of the round that it is to score.
type Round struct {
	event.Facts
	Rules   houserules.Rules // for this round, with its wild rank
	Referee *referee.Rules
	Dealt   int // cards a hand

	Hands  []*event.Hand // of those who played, in seat order
	Caller *event.Hand   // nil if nobody ended the round

	CardShort  []*event.Hand // the hands that were counted as whole hands, and have one card fewer than was dealt
	RunCounted []*event.Hand // the hands whose run was counted as deadwood, because another card has no suit
	MaybeDown  []*event.Hand // the hands that do not show whether their player laid the contract down

	Roster event.Roster
	SideOf func(event.Player) []event.Player // a player and any partners
	Stage  func(event.Player) int            // how many contracts they have made, where each has their own
	Form   entry.Form
}

// Name returns the name of a hand's player.
func (r *Round) Name(h *event.Hand) string { return r.Roster.Name(h.Player) }

// Others returns every hand but the caller's, from the caller's left.
func (r *Round) Others() []*event.Hand {
	at := slices.Index(r.Hands, r.Caller)
	return slices.Concat(r.Hands[at+1:], r.Hands[:max(at, 0)])
}

// Consult asks the referee. A no comes back as a refusal that begins with the lead, and names the house rules that would allow it.
func (r *Round) Consult(lead string, ask func(*referee.Rules) error) error {
	err := ask(r.Referee)
	if referee.IsRuling(err) {
		return refusal.New("%s%s", lead, houserules.Explain(err.Error(), r.Rules.AllowedBy(r.Seated, ask)...))
	}
	return err
}

// checkMeld returns a declared meld in order, or refuses it.
func (r *Round) checkMeld(h *event.Hand, group []card.Card) ([]card.Card, error) {
	if melds, err := r.Referee.Check(group); err == nil {
		return melds[0].Cards, nil
	}
	return nil, r.Consult(r.Name(h)+": ", func(rules *referee.Rules) error {
		_, err := rules.Check(group)
		return err
	})
}

// withAnySupply returns the referee's rules with packs enough for cards whose suits are made up.
func (r *Round) withAnySupply() *referee.Rules {
	loose := *r.Referee
	loose.Packs *= len(loose.Deck.Suits())
	return &loose
}

// ForgotDiscard refuses a hand that has one card more than was dealt.
func (r *Round) ForgotDiscard(h *event.Hand) *refusal.Error {
	return refusal.New("%s has %d cards, and only %d were dealt.", r.Name(h), r.Dealt+1, r.Dealt).
		Advise("Leave out the discard, if it is still among them.")
}

// countAsItStands counts what a player holds, with nothing melded.
func (r *Round) countAsItStands(h *event.Hand) {
	if h.Held.IsPoints() {
		h.Count = h.Held.Points()
		return
	}
	h.Unmelded = h.Held.Cards()
	h.Count = r.Referee.Count(h.Unmelded)
}

// checkEmptyHanded refuses a player who went out with cards left.
func (r *Round) checkEmptyHanded(h *event.Hand) error {
	if h.Held.IsCards() || h.Held.IsPoints() && h.Held.Points() != 0 {
		return refusal.New("%s cannot go out with cards in hand.", r.Name(h)).Advise("Type %s with no hand after it, or the hand with no call.", h.Call)
	}
	return nil
}

func hasBareRank(cards []card.Card) bool { return slices.ContainsFunc(cards, card.Card.Bare) }

// lowestAndOthers parts the hands that have the lowest count from the rest.
func lowestAndOthers(hands []*event.Hand) (lowest, others []*event.Hand) {
	least := slices.MinFunc(hands, func(a, b *event.Hand) int { return a.Count - b.Count }).Count
	isLowest := func(h *event.Hand) bool { return h.Count == least }
	return pie.Filter(hands, isLowest), pie.FilterNot(hands, isLowest)
}

func (r *Round) hasPartner(h *event.Hand) bool { return len(r.SideOf(h.Player)) > 1 }

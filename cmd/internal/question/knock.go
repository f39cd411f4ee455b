package question

import (
	"errors"
	"slices"
	"strconv"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file answers questions about a knock, by scoring it as a round of a game that is never saved.

// trial scores a round from the knocker's entry, and the defender's if it is given.
func (r *reading) trial(entries ...string) (*scoring.Ruling, error) {
	players := []string{"the knocker", "the defender"}
	game, err := scoring.New(app.Stamp(), scoring.Setup{Rules: r.rules.Rules, Players: players})
	if err != nil {
		return nil, err
	}
	var play scoring.Play
	if at := r.upcard(); at >= 0 && r.rules.NeedsUpcard() {
		play.Upcard = r.items[at].cards[0].Code()
	}
	for i, text := range entries {
		play.Entries = append(play.Entries, scoring.Entry{Player: players[i], Text: text})
	}
	if game, err = game.Record(app.Stamp(), play); err != nil {
		return nil, err
	}
	return game.Last().Ruling, nil
}

// upcard returns the place of the card that is said to be the upcard, or -1.
func (r *reading) upcard() int {
	return pie.FirstOr(pie.Filter(r.places(cardsMark, numberMark), func(at int) bool {
		return len(r.items[at].cards) == 1 && cues().Has("upcard", r.words[:at])
	}), -1)
}

// deadwood returns the count that a number or some cards come to, and which of the cards are not melded.
func (r *reading) deadwood(it item) (points int, unmelded []card.Card, ok bool) {
	if it.cards == nil || it.number > 0 {
		return it.number, nil, true
	}
	rest := slices.Clone(it.cards)
	for _, c := range it.melded {
		i := slices.Index(rest, c)
		rest = slices.Delete(rest, i, i+1)
	}
	if !slices.ContainsFunc(it.cards, card.Card.Bare) {
		rest = it.cards
	} else if len(rest) == 0 { // "three twos left over" are not meant as a meld
		return 0, nil, false
	}
	best, err := r.referee.ArrangeSuited(rest)
	return best.Deadwood, best.Unmelded, err == nil && r.doubt == nil
}

func (r *reading) knocks() bool {
	return r.rules.Has(houserules.KnockLimit) && (r.says("knock") || r.says("goes-down"))
}

// counts returns the places of what may be someone's deadwood.
func (r *reading) counts() []int {
	upcard := r.upcard()
	return slices.DeleteFunc(r.places(cardsMark, numberMark), func(at int) bool {
		lead := r.words[max(at-3, 0):at]
		isMeld := r.items[at].melded != nil && len(r.items[at].melded) == len(r.items[at].cards)
		return at == upcard || len(r.places(cardsMark, numberMark)) > 1 && (isMeld || r.words[at] == numberMark && cues().Has("is-rule", lead))
	})
}

// mayKnock answers "can I knock with a king and an ace".
func (r *reading) mayKnock() *Answer {
	counts := r.counts()
	if !r.knocks() || len(counts) != 1 || r.says("about-knocking") || r.says("beside-knocking") {
		return nil
	}
	points, unmelded, ok := r.deadwood(r.items[counts[0]])
	if !ok {
		return &Answer{Text: "What is the count? Give it as a number, or name just the cards that are not melded.", topic: "knock"}
	}
	return r.ruleOnKnock(points, unmelded)
}

// ruleOnKnock tries a round with only the knock in it. If the round then asks for the other hand, the knock is allowed.
func (r *reading) ruleOnKnock(points int, unmelded []card.Card) *Answer {
	_, err := r.trial("knock " + asPoints(points))
	need, isTaken := errors.AsType[*scoring.Need](err)
	count := strconv.Itoa(points)
	if len(unmelded) > 0 && card.Join(unmelded) != count {
		count = card.Join(unmelded) + " counts " + count + ", which"
	}
	limit, hasLimit := r.rules.Limit(houserules.KnockLimit)
	isTaken = isTaken && need.For.Kind == scoring.WantHand
	isRefused := errors.As(err, new(*scoring.Refusal))
	byUpcard := r.rules.NeedsUpcard() && !hasLimit
	switch {
	case isTaken && hasLimit:
		return yesOrNo(true, "knock", "%s is low enough to knock, as the limit is %d.", count, limit)
	case isTaken && byUpcard:
		return yesOrNo(true, "knock", "%s is low enough to knock with that upcard.", count)
	case isTaken:
		return yesOrNo(true, "knock", "%s will do for a knock, as there is no limit.", count)
	case isRefused && hasLimit && points > limit:
		return yesOrNo(false, "knock", "%s is too many to knock with, as the limit is %d.", count, limit)
	case isRefused && byUpcard:
		return yesOrNo(false, "knock", "%s is too many to knock with that upcard.", count)
	case r.rules.NeedsUpcard():
		return &Answer{Text: `That needs the upcard. Name it with its suit, as in "the upcard is the 8 of clubs, can I knock with 7".`, topic: "knock"}
	}
	return nil
}

// asPoints writes a count for an entry, as 9+0, since a plain 9 could be read as a card.
func asPoints(count int) string { return strconv.Itoa(count) + "+0" }

// boundToKnock returns the one of the counts that follows the knock, as in "knocked with only 9", or -1.
func (r *reading) boundToKnock(counts []int) int {
	for _, at := range counts {
		from := at - 1
		for from >= 0 && !slices.Contains(counts, from) && !r.isAt("knock-with", from) {
			from--
		}
		if from >= 0 && !slices.Contains(counts, from) {
			return at
		}
	}
	return -1
}

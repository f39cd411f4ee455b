package phrase

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// This file reads the suits that stand apart from their cards: "is 7 8 9 a run if they are all clubs".

// A gap is the words between two phrases, either of which may be missing.
type gap struct {
	from, to int
	next     int // the index in reader.found of the phrase after it
}

// shareLooseSuits gives each suit that is in no phrase to a phrase, or doubts it.
func (r *reader) shareLooseSuits() {
	for next := range len(r.found) + 1 {
		g := gap{0, len(r.tokens), next}
		if next > 0 {
			g.from = r.found[next-1].to
		}
		if next < len(r.found) {
			g.to = r.found[next].from
		}
		for i := g.from; i < g.to; i++ {
			if said := r.saidOfSuits(i); said != 0 {
				r.markSuits(g, i, said)
			} else if r.at(i).kind == suit {
				r.shareSuit(g, i)
			}
		}
	}
}

// hasJustSaid reports whether a word of the list comes shortly before a place in a gap.
func (r *reader) hasJustSaid(g gap, i int, list string) bool {
	const reach = 6
	return slices.ContainsFunc(r.tokens[max(g.from, i-reach):i], func(t token) bool { return listed(t.word, list) })
}

// saidOfSuits returns Same or Different if the word at a place says so, as the "suit" of "same suit" does, or else 0.
func (r *reader) saidOfSuits(i int) Suits {
	about := i - 1
	if r.is(i+1, "is") && r.is(r.skip(i+1, "is", "to-suit", "article"), "same", "different") { // "the suits are all different"
		about = r.skip(i+1, "is", "to-suit", "article")
	}
	isSuit := r.is(i, "suit") || r.is(i, "colours") && r.notation.Deck.IsNumbered()
	ofAll := r.at(i-1).word == "all" || r.at(i-1).word == "of" && r.at(i-2).word == "one"
	switch {
	case r.is(i, "unsuited"), isSuit && r.is(about, "different", "several-suits"), r.is(i, "different") && ofAll && !r.is(i+1, "suit", "colours"):
		return Different
	case r.at(i).word == "suited", isSuit && r.is(about, "same", "one-suit"):
		return Same
	}
	return 0
}

// markSuits marks the phrases that "same suit" or "different suits" is said of: those before it that lack suits, or else the next.
func (r *reader) markSuits(g gap, i int, said Suits) {
	isDenied := r.hasJustSaid(g, i, "not")
	isOfSome := r.hasJustSaid(g, i, "some") && r.at(i-1).word != "each" && r.at(i-1).word != "one"
	if isDenied && said == Same {
		said, isDenied = Different, false
	}
	var lacking []*span
	for at := range r.found {
		if s := &r.found[at]; s.hasBare() && s.suits <= Counted && (at < g.next || lacking == nil) {
			lacking = append(lacking, s)
		}
	}
	for at, s := range lacking {
		switch isLast := at == len(lacking)-1; {
		case isDenied || isOfSome && (said == Same || s.suits == Counted):
			r.doubtOf(i, "leaves it open which card has which suit. Name each card's.")
		case isLast || said == Same && s.suits != Counted:
			s.suits = said
		}
	}
}

// shareSuit gives a suit to the phrase before it or the one after. It may also just repeat one: "4h 5h 6h, my heart run".
func (r *reader) shareSuit(g gap, i int) {
	lead := i - 1 // the word that ties it to the phrase before, as "are" does in "and they are only hearts"
	for r.is(lead, "then-suit") && !r.is(lead, "of-unit") {
		lead--
	}
	before, after := r.lacksSuitBefore(g), r.lacksSuitAfter(g)
	isTiedBack := before != nil && (r.is(lead, "to-suit", "of-unit") || lead < g.from || r.is(i+1, "meld") && len(before.cards) > 2)
	leadsMeld := after != nil && g.to-i < 4 && (r.is(i+1, "meld") || r.is(lead-1, "meld")) // "a 7 on a run of hearts, 4 5 6"
	isNamed := slices.ContainsFunc(r.found, func(s span) bool {
		return slices.ContainsFunc(s.cards, func(c card.Card) bool { return c.Suit == r.at(i).suit })
	})
	switch {
	case r.hasJustSaid(g, i, "not") || r.hasJustSaid(g, i, "some"):
	case isTiedBack && !leadsMeld:
		before.cards = card.InSuit(before.cards, r.at(i).suit)
		return
	case after != nil && (g.to-i < 6 || g.next == 0):
		after.cards = card.InSuit(after.cards, r.at(i).suit)
		return
	case isNamed:
		return
	}
	r.doubtOf(i, "is a suit, but of which cards? Name it just after them.")
}

// lacksSuitBefore returns the phrase before a gap, if it has a card with no suit. It looks past any jokers.
func (r *reader) lacksSuitBefore(g gap) *span {
	for at := g.next - 1; at >= 0; at-- {
		switch s := &r.found[at]; {
		case s.hasBare():
			return s
		case slices.ContainsFunc(s.cards, r.hasSuit):
			return nil
		}
	}
	return nil
}

func (r *reader) lacksSuitAfter(g gap) *span {
	if g.next < len(r.found) && r.found[g.next].hasBare() && r.found[g.next].suits != Counted {
		return &r.found[g.next]
	}
	return nil
}

package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file finds a Canasta side's books, checks that it could have them, and scores them.

// bookKinds are the kinds of book, and bookWord the word that counts each in an entry.
var (
	bookKinds = []houserules.Book{houserules.Natural, houserules.Mixed, houserules.Wild}
	bookWord  = map[houserules.Book]string{houserules.Natural: "natural", houserules.Mixed: "mixed", houserules.Wild: "wild-books"}
)

// A shelf is how many books of each kind a side has.
type shelf map[houserules.Book]int

func (s shelf) total() int { return pie.Sum(pie.Values(s)) }

// covers reports whether the shelf has the books that are needed.
func (s shelf) covers(needed shelf) bool {
	return s.total() >= needed.total() && pie.All(bookKinds, func(kind houserules.Book) bool { return s[kind] >= needed[kind] })
}

func (s shelf) String() string {
	var each []string
	for _, kind := range []houserules.Book{"", houserules.Natural, houserules.Mixed, houserules.Wild} {
		if s[kind] > 0 {
			each = append(each, english.Plural(s[kind], strings.TrimSpace(string(kind)+" book"), ""))
		}
	}
	return cmp.Or(english.WordSeries(each, "and"), "no book")
}

// booksCounted returns the books that an entry gives as numbers, as in "natural 1 mixed 2".
func booksCounted(h *event.Hand) shelf {
	books := shelf{}
	for kind, word := range bookWord {
		books[kind] = h.Counts[word]
	}
	return books
}

// countMelds returns what a side's melded cards are worth, and its books: from the cards if they are given, and else as counted.
func countMelds(r *Round, h *event.Hand) (worth int, books shelf, err error) {
	if h.Melded.IsCards() {
		return countMeldedCards(r, h)
	}
	if h.Melded != nil {
		worth = h.Melded.Points()
	}
	books = booksCounted(h)
	if least := books.total() * r.Rules.Number(houserules.BookSize) * slices.Min(r.Referee.Values[card.Ace:]); worth < least {
		h.Note("The cards in a book count too, beside its bonus. If they were left out, edit the round, with their points after melded.")
	}
	return worth, books, checkPacksMake(r, h, books)
}

func countMeldedCards(r *Round, h *event.Hand) (worth int, books shelf, err error) {
	books, unfinished := shelf{}, map[card.Rank]int{}
	for _, cards := range h.Melded.CardsByGroup() {
		if err := checkSidesMeld(r, h, cards); err != nil {
			return 0, nil, err
		}
		if kind, isBook := r.Rules.BookOf(cards); isBook {
			books[kind]++
		} else if melds, err := r.Referee.Check(cards); err == nil {
			if unfinished[melds[0].Rank]++; unfinished[melds[0].Rank] == 2 {
				h.Note("Two short melds are of rank %s, and are counted apart. If they are one, edit the round.", melds[0].Rank)
			}
		}
		h.Melds = append(h.Melds, cards)
		worth += r.Referee.Count(cards)
	}
	for _, kind := range bookKinds {
		if said, isSaid := h.Counts[bookWord[kind]]; isSaid && said != books[kind] {
			return 0, nil, refusal.New("%s has %s %d, and the cards make %s.", r.Name(h), bookWord[kind], said, books).
				Advise("Mend the cards, or leave out the count.")
		}
	}
	return worth, books, nil
}

// checkSidesMeld refuses cards that are no meld. Only the side that went out may meld black threes.
func checkSidesMeld(r *Round, h *event.Hand, cards []card.Card) error {
	err := r.Consult(r.Name(h)+": ", func(rules *referee.Rules) error {
		asMelded := *rules
		if h == r.Caller {
			asMelded.Threes = referee.BlackThrees
		}
		_, err := asMelded.Check(cards)
		return err
	})
	if no, isNo := errors.AsType[*refusal.Error](err); isNo && !h.Melded.Grouped {
		return no.Advise("Put / between the melds.")
	}
	return err
}

// checkPacksMake refuses more books than the packs have the cards for.
func checkPacksMake(r *Round, h *event.Hand, books shelf) error {
	size := r.Rules.Number(houserules.BookSize)
	inRound := pie.Sum(pie.Map(r.Hands, func(side *event.Hand) int { return booksCounted(side).total() }))
	cards := r.Referee.Deck.Size()*r.Referee.Packs + r.Referee.Jokers
	wildCards, naturalBooks := r.Referee.Jokers, 0
	for rank := card.Ace; rank <= card.King; rank++ {
		if supply := r.Referee.Supply(card.Card{Rank: rank}); r.Referee.Wild[rank] {
			wildCards += supply
		} else if rank != card.Three {
			naturalBooks += supply / size
		}
	}
	switch {
	case inRound*size > cards:
		return refusal.New("That makes %d books in the round, and the packs have only %d cards.", inRound, cards).Advise("Count each side's again.")
	case books[houserules.Natural] > naturalBooks:
		return refusal.New("%s cannot have %s: the packs make only %d natural ones.", r.Name(h), books, naturalBooks).Advise("Count them again.")
	case books[houserules.Mixed]+size*books[houserules.Wild] > wildCards:
		return refusal.New("%s cannot have %s: the packs have only %d wild cards.", r.Name(h), books, wildCards).Advise("Count them again.")
	}
	return nil
}

func scoreBooks(r *Round, h *event.Hand, books shelf) error {
	for _, kind := range bookKinds {
		bonus, isPlayed := r.Rules.BookBonus(kind)
		switch n := books[kind]; {
		case n > 0 && !isPlayed:
			return refusal.New("%s: there are no %s books at this table (%[2]s-book=none).", r.Name(h), kind).
				Advise("Leave them out, or give that rule a bonus.")
		case n > 0:
			h.Score(n*bonus, "for %s", shelf{kind: n})
		}
	}
	if needed := shelf(r.Rules.BooksToGoOut(r.Seated)); h == r.Caller && !books.covers(needed) {
		return refusal.New("%s cannot go out with %s: that takes %s (books-to-go-out).", r.Name(h), books, needed).
			Advise("Add the books, as in natural 1, or leave out the call.")
	}
	return nil
}

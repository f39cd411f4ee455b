package game

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file finds a Canasta side's books, and holds its entry to them.

// A bookKind is a kind of book, with its word in an entry and its rule.
type bookKind struct {
	houserules.Book
	count string
	bonus houserules.Limit
}

var (
	naturalBooks = bookKind{houserules.Natural, "natural", houserules.Limit(houserules.NaturalBook)}
	mixedBooks   = bookKind{houserules.Mixed, "mixed", houserules.Limit(houserules.MixedBook)}
	wildBooks    = bookKind{houserules.Wild, "wild-books", houserules.WildBook}
	bookKinds    = []bookKind{naturalBooks, mixedBooks, wildBooks}
)

// A shelf is how many books of each kind a side has.
type shelf map[houserules.Book]int

func (s shelf) total() (books int) {
	for _, n := range s {
		books += n
	}
	return books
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

// countMelds returns what a side's melded cards are worth, and its books: from the cards if they are given, and else as counted.
func countMelds(r *Round, h *event.Hand) (worth int, books shelf, err error) {
	books = shelf{}
	if !h.Melded.IsCards() {
		for _, kind := range bookKinds {
			books[kind.Book] = h.Counts[kind.count]
		}
		if h.Melded != nil {
			worth = h.Melded.Points()
		}
		return worth, books, checkCounted(r, h, worth, books)
	}
	for _, cards := range h.Melded.CardsByGroup() {
		err := r.Consult(r.Name(h)+": ", func(rules *referee.Rules) error {
			asMelded := *rules
			if h == r.Caller {
				asMelded.Threes = referee.BlackThrees
			}
			_, err := asMelded.Check(cards)
			return err
		})
		if no, isNo := errors.AsType[*refusal.Error](err); isNo && !h.Melded.Grouped {
			return 0, nil, no.Advise("Put / between the melds.")
		} else if err != nil {
			return 0, nil, err
		}
		if kind, isBook := r.Rules.BookOf(cards); isBook {
			books[kind]++
		}
		h.Melds, worth = append(h.Melds, cards), worth+r.Referee.Count(cards)
	}
	for _, kind := range bookKinds {
		if said, isSaid := h.Counts[kind.count]; isSaid && said != books[kind.Book] {
			return 0, nil, refusal.New("%s has %s %d, and the cards make %s.", r.Name(h), kind.count, said, books).Advise("Mend the cards, or leave out the count.")
		}
	}
	return worth, books, nil
}

// checkCounted holds books that come with no cards to what the packs could make, and notices points that leave their cards out.
func checkCounted(r *Round, h *event.Hand, worth int, books shelf) error {
	size, all := r.Rules.Number(houserules.BookSize), 0
	for _, side := range r.Hands {
		for _, kind := range bookKinds {
			all += side.Counts[kind.count]
		}
	}
	cards := r.Referee.Deck.Size()*r.Referee.Packs + r.Referee.Jokers
	wilds, naturals := r.Referee.Jokers, 0
	for rank := card.Ace; rank <= card.King; rank++ {
		if supply := r.Referee.Supply(card.Card{Rank: rank}); r.Referee.Wild[rank] {
			wilds += supply
		} else if rank != card.Three {
			naturals += supply / size
		}
	}
	switch needed := books[houserules.Mixed] + size*books[houserules.Wild]; {
	case all*size > cards:
		return refusal.New("That makes %d books in the round, and the packs have only %d cards.", all, cards).Advise("Count each side's again.")
	case books[houserules.Natural] > naturals:
		return refusal.New("%s cannot have %s: the packs make only %d natural ones.", r.Name(h), books, naturals).Advise("Count them again.")
	case needed > wilds:
		return refusal.New("%s cannot have %s: the packs have only %d wild cards.", r.Name(h), books, wilds).Advise("Count them again.")
	case worth < books.total()*size*slices.Min(r.Referee.Values[card.Ace:]):
		h.Note("The cards in a book count too, beside its bonus. If they were left out, edit the round, with their points after melded.")
	}
	return nil
}

func scoreBooks(r *Round, h *event.Hand, books shelf) error {
	for _, kind := range bookKinds {
		bonus, isPlayed := r.Rules.Limit(kind.bonus)
		switch n := books[kind.Book]; {
		case n > 0 && !isPlayed:
			return refusal.New("%s: there are no %s books at this table (%s=none).", r.Name(h), kind.Book, kind.bonus).Advise("Leave them out, or give that rule a bonus.")
		case n > 0:
			h.Score(n*bonus, "for %s", shelf{kind.Book: n})
		}
	}
	needed := shelf(r.Rules.BooksToGoOut(r.Seated))
	isShort := books.total() < needed.total() || slices.ContainsFunc(bookKinds, func(kind bookKind) bool { return books[kind.Book] < needed[kind.Book] })
	if h == r.Caller && isShort {
		return refusal.New("%s cannot go out with %s: that takes %s (books-to-go-out).", r.Name(h), books, needed).
			Advise("Add the books, as in natural 1, or leave out the call.")
	}
	return nil
}

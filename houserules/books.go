package houserules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file is for books: the melds that have at least book-size cards.

// Book is a kind of book. As a need for going out, the empty Book is one of any kind.
type Book string

// The kinds of book.
const (
	Natural Book = "natural"
	Mixed   Book = "mixed"
	Wild    Book = "wild"
)

// bookNeeds are the kinds that books-to-go-out may name.
var bookNeeds = []Book{"", Natural, Mixed, Wild}

// BookBonus returns the bonus for a kind of book, and whether the table plays that kind.
func (r Rules) BookBonus(kind Book) (bonus int, isPlayed bool) {
	return r.Limit(map[Book]Limit{Natural: naturalBook, Mixed: mixedBook, Wild: wildBook}[kind])
}

// BookOf returns the kind of book that a meld is, and whether it is one.
func (r Rules) BookOf(meld []card.Card) (kind Book, isBook bool) {
	wilds := len(pie.Filter(meld, func(c card.Card) bool { return c.Rank == card.Joker || r.isWild(c.Rank) }))
	switch {
	case !r.Has(BookSize) || len(meld) < r.Number(BookSize):
		return "", false
	case wilds == 0:
		return Natural, true
	case wilds == len(meld):
		return Wild, true
	}
	return Mixed, true
}

// BooksToGoOut returns how many books of each kind a side needs before it goes out, at a table of so many.
func (r Rules) BooksToGoOut(players int) map[Book]int {
	switch {
	case r.Word(booksToGoOut) != auto:
		return readBooks(r.Word(booksToGoOut))
	case players == 2:
		return map[Book]int{"": 2}
	}
	return map[Book]int{"": 1}
}

var bookCounts = domain{
	describe: "0 to 9, a list such as 2 natural, 2 mixed, 1 wild, or auto", isList: true,
	read: func(text string) (string, bool) {
		var written []string
		needed := readBooks(text)
		for _, kind := range bookNeeds {
			if n, isNeeded := needed[kind]; isNeeded {
				written = append(written, strings.TrimSpace(fmt.Sprint(n, " ", kind)))
			}
		}
		return strings.Join(written, ", "), written != nil
	},
}.or(auto)

// readBooks reads "2", or "2 natural, 2 mixed and 1 wild". It returns nil if any of that cannot be read.
func readBooks(text string) map[Book]int {
	needed := map[Book]int{}
	text = strings.NewReplacer(" and ", ",", "+", ",", "clean", string(Natural), "dirty", string(Mixed)).Replace(strings.ToLower(text))
	for item := range strings.SplitSeq(text, ",") {
		number, kind, _ := strings.Cut(strings.TrimSpace(item), " ")
		n, isNumber := wholeNumber(number)
		if !isNumber || n < 0 || n > 9 || !slices.Contains(bookNeeds, Book(kind)) {
			return nil
		}
		needed[Book(kind)] = n
	}
	return needed
}

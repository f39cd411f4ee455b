package houserules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules/internal/rulebook"
	"github.com/example/rummy/referee/card"
)

// This file is the facts about cards and melds.

func (r Rules) addCardFacts(facts rulebook.Facts, at Table) {
	facts["values"] = r.valuesInWords(func(part string) bool {
		isUnused := part == wildPart && r.Word(wild) == none || part == rankName(card.Joker) && r.pack(at.Seated).jokers == 0
		return !isUnused || r.settings[values.part(part).key()].isChosen()
	})
	facts["aces-count"] = r.valuesInWords(func(part string) bool { return part == rankName(card.Ace) })
	facts["ace-places"] = pick(r.deck() == card.Standard, r.acePlaces(), "")
	facts["cheap-low-ace"] = pick(r.LowAce() != r.value(card.Ace) && (r.Yes(aceLow) || r.Yes(roundTheCorner)), yes, no)
	facts["wilds"] = r.wildCards(at)
}

func (r Rules) addMeldFacts(facts rulebook.Facts, at Table) {
	switch least, most := cmp.Or(r.Number(minSet), 3), r.largestSet(); most {
	case 0:
		facts["set-size"] = fmt.Sprintf("%d or more", least)
	case least:
		facts["set-size"] = strconv.Itoa(least)
	default:
		facts["set-size"] = fmt.Sprint(least, pick(most == least+1, " or ", " to "), most)
	}
	facts["wilds-a-meld"] = r.wildLimitInWords()
	facts["books-needed"] = r.booksInWords(at.Seated)
	facts["opening-by-round"] = ""
	switch steps := readOpenings(r.text(opening)); {
	case len(steps) < 2:
	case steps[1].isByTotal:
		facts["opening"] = fmt.Sprintf("%d while the total is below %d, then %s", steps[0].points, steps[1].from,
			english.WordSeries(pie.Map(steps[1:], openingStep.String), "and"))
	default:
		facts["opening"] = fmt.Sprintf("%d this round", r.ForRound(at, r.roundsWild).Opening())
		facts["opening-by-round"] = r.text(opening)
	}
}

func (r Rules) wildLimitInWords() string {
	switch r.text(wildLimit) {
	case none:
		return "a meld may hold any number of wild cards"
	case "one-natural":
		return "a meld may hold any number of wild cards, but needs one natural card"
	case "half":
		return "a meld may hold no more wild cards than natural ones"
	case "third":
		return "a meld may hold one wild card for every two natural ones"
	case "0":
		return "at this table no meld may hold one"
	}
	most, _ := r.Limit(wildLimit)
	return "a meld may hold " + english.Plural(most, "wild card", "") + " at most"
}

// booksInWords says what a side needs to go out: "2 books", or "1 natural book and 1 mixed book".
func (r Rules) booksInWords(players int) string {
	var said []string
	needed := r.BooksToGoOut(players)
	for _, kind := range []Book{Natural, Mixed, Wild, ""} {
		if needed[kind] > 0 {
			said = append(said, english.Plural(needed[kind], strings.TrimSpace(string(kind)+" book"), ""))
		}
	}
	return cmp.Or(english.WordSeries(said, "and"), "any meld")
}

// wildCards begins a sentence that ends in "wild": "the 2 jokers and the sevens this round are". It is empty if no card is wild.
func (r Rules) wildCards(at Table) string {
	var wilds []string
	jokers, round := r.pack(at.Seated).jokers, r.ForRound(at, r.roundsWild)
	if jokers > 0 {
		wilds = []string{pick(jokers == 1, "the joker", fmt.Sprintf("the %d jokers", jokers))}
	}
	for rank := card.Ace; rank <= card.King; rank++ {
		if round.isWild(rank) {
			wilds = append(wilds, "the "+r.ranksInWords(rank, rank)+pick(round.roundsWild != 0, " this round", ""))
		}
	}
	if r.NeedsCut() && round.roundsWild == 0 {
		wilds = append(wilds, "the cards of the rank that was cut")
	}
	if wilds == nil {
		return ""
	}
	return english.WordSeries(wilds, "and") + pick(jokers == 1 && len(wilds) == 1, " is", " are")
}

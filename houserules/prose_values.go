package houserules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// This file says what the cards are worth: in words that can be read aloud, and in short.

// valuesInWords describes the parts of values that are wanted: "aces count 1, court cards 10, and the rest their number".
func (r Rules) valuesInWords(isWanted func(part string) bool) string {
	var said []string
	numbered := 0
	add := func(cards, worth string) { said = append(said, cards+pick(said == nil, " count ", " ")+worth) }
	for from, to := card.Ace, card.Ace; from <= card.King; from, to = to+1, to+1 {
		if !isWanted(rankName(from)) {
			continue
		}
		for from != card.Ace && to < card.King && isWanted(rankName(to+1)) && r.value(to+1) == r.value(from) {
			to++
		}
		switch isAll := isWanted("3") && isWanted("9"); {
		case isAll && from == card.Ten && to == card.King && r.value(from) == 10 && numbered > 0:
			add("court cards", "10")
		case isAll && from == to && from != card.Ace && r.value(from) == int(from):
			numbered++
		default:
			add(ranksInWords(from, to), strconv.Itoa(r.value(from)))
		}
	}
	if isWanted(rankName(card.Joker)) {
		add("jokers", strconv.Itoa(r.value(card.Joker)))
	}
	if value, isOwn := r.wildValue(); isOwn && isWanted(wildPart) {
		add("cards of a wild rank", strconv.Itoa(value))
	} else if said == nil && numbered == 0 {
		add("cards of a wild rank", "their own value")
	}
	if numbered > 0 {
		add("the rest", "their number")
	}
	return english.OxfordWordSeries(said, "and")
}

func ranksInWords(from, to card.Rank) string {
	names := strings.Fields("aces twos threes fours fives sixes sevens eights nines tens jacks queens kings")
	switch {
	case from == card.Jack && to == card.King:
		return "court cards"
	case from == card.Ten && to == card.King:
		return "tens and court cards"
	case to-from < 2:
		return strings.Join(slices.Compact([]string{names[from-1], names[to-1]}), " and ")
	}
	return fmt.Sprintf("%s to %s", names[from-1], names[to-1])
}

// Values describes what every card is worth: "A 15, 2-9 pips, 10-K 10, joker 15".
func (r Rules) Values() string {
	text := fmt.Sprintf("A %d, %s, joker %d", r.value(card.Ace), r.describeValues(card.Two, card.King), r.value(card.Joker))
	if value, isOwn := r.wildValue(); isOwn {
		text += fmt.Sprintf(", wild %d", value)
	}
	return text
}

func (r Rules) describeValues(first, last card.Rank) string {
	worth := func(rank card.Rank) string {
		if rank < card.Ten && r.value(rank) == int(rank) && r.value(rank+1) != int(rank) && r.value(rank-1) != int(rank) {
			return "pips"
		}
		return fmt.Sprint(r.value(rank))
	}
	var stretches []string
	for from, to := first, first; from <= last; from, to = to+1, to+1 {
		for to < last && worth(to+1) == worth(from) {
			to++
		}
		if from == to {
			stretches = append(stretches, fmt.Sprintf("%s worth %d", from, r.value(from)))
		} else {
			stretches = append(stretches, fmt.Sprintf("%s-%s %s", from, to, worth(from)))
		}
	}
	return strings.Join(stretches, ", ")
}

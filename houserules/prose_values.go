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
	hasPips := false // some ranks are worth their own number
	add := func(cards, worth string) {
		endsInNumber := cards[len(cards)-1] <= '9'
		said = append(said, cards+pick(said == nil || endsInNumber, " count ", " ")+worth)
	}
	deck := r.deck()
	lowest, highest := deck.Ranks()
	isWholeDeck := isWanted("3") && isWanted("9") // and not just a rank that was changed
	for from, to := lowest, lowest; from <= highest; from, to = to+1, to+1 {
		if !isWanted(rankName(from)) {
			continue
		}
		if r.dependsOnColour(from) {
			add("red "+r.ranksInWords(from, to), strconv.Itoa(r.valueIn(red, from)))
			add("black "+r.ranksInWords(from, to), strconv.Itoa(r.valueIn(black, from)))
			continue
		}
		worth := r.valueIn(black, from) // and in red
		isAce := from == card.Ace && !deck.IsNumbered()
		isAlike := func(rank card.Rank) bool { return !r.dependsOnColour(rank) && r.valueIn(black, rank) == worth }
		for !isAce && to < highest && isWanted(rankName(to+1)) && isAlike(to+1) {
			to++
		}
		isPip := from == to && !isAce && worth == int(from) && (from <= card.Ten || deck.IsNumbered())
		switch {
		case isWholeDeck && from == card.Ten && to == card.King && worth == 10 && hasPips:
			add("court cards", "10")
		case isWholeDeck && isPip:
			hasPips = true
		default:
			add(r.ranksInWords(from, to), strconv.Itoa(worth))
		}
	}
	if skip := deck.Bare(card.King); !skip.Bare() && isWanted(rankName(skip.Rank)) {
		add("skips", strconv.Itoa(r.value(skip.Rank)))
	}
	if isWanted(rankName(card.Joker)) {
		add(r.jokerName()+"s", strconv.Itoa(r.value(card.Joker)))
	}
	if value, isOwn := r.wildValue(); isOwn && isWanted(wildPart) {
		add("cards of a wild rank", strconv.Itoa(value))
	} else if said == nil && !hasPips {
		add("cards of a wild rank", "their own value")
	}
	if hasPips {
		add(pick(said == nil, "all", "the rest"), "their number")
	}
	return english.OxfordWordSeries(said, "and")
}

func (r Rules) dependsOnColour(rank card.Rank) bool {
	return r.valueIn(red, rank) != r.valueIn(black, rank)
}

// jokerName is "joker", or "wild" where the deck calls them so.
func (r Rules) jokerName() string { return strings.ToLower(r.deck().Bare(card.Joker).String()) }

func (r Rules) ranksInWords(from, to card.Rank) string {
	names := strings.Fields("aces twos threes fours fives sixes sevens eights nines tens jacks queens kings")
	switch {
	case r.deck().IsNumbered():
		return strings.Join(slices.Compact([]string{strconv.Itoa(int(from)), strconv.Itoa(int(to))}), " to ")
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
	if r.deck() != card.Standard || r.describeColours() != "" {
		return r.valuesInWords(func(string) bool { return true })
	}
	text := fmt.Sprintf("A %d, %s, joker %d", r.value(card.Ace), r.describeValues(card.Two, card.King), r.value(card.Joker))
	if value, isOwn := r.wildValue(); isOwn {
		text += fmt.Sprintf(", wild %d", value)
	}
	return text
}

// describeColours lists the ranks that have a value for one colour: ", red A 1, black A 15".
func (r Rules) describeColours() (text string) {
	for _, s := range r.partsOf(values) {
		if colour, rank, isByColour := strings.Cut(s.part(), "-"); isByColour {
			text += fmt.Sprintf(", %s %s %s", colour, rank, s.Value)
		}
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

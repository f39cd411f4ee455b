package referee

import (
	"slices"

	"github.com/example/rummy/referee/card"
)

// Kind is a set or a run.
type Kind uint8

// The kinds of meld.
const (
	Set Kind = iota + 1
	Run
)

// String is "set" or "run".
func (k Kind) String() string {
	if k == Run {
		return "run"
	}
	return "set"
}

// Meld is a set, or a run in order with each wild card in its place.
type Meld struct {
	Cards []card.Card
	Kind  Kind
	Rank  card.Rank // of a set, or of the card that a run starts with

	suit  card.Suit // of a run
	wilds int8      // how many of the cards stand for others
}

// String writes the meld's cards.
func (m Meld) String() string { return card.Join(m.Cards) }

// Pure reports whether the meld is a run with no wild card standing in. Where sevens are wild, 6♦ 7♦ 8♦ is still pure.
func (m Meld) Pure() bool { return m.Kind == Run && m.wilds == 0 }

// naturals returns how many of the cards stand for themselves. In a set they come first.
func (m Meld) naturals() int { return len(m.Cards) - int(m.wilds) }

// low and high are the positions of a run's ends.
func (m Meld) low() int  { return int(m.Rank) }
func (m Meld) high() int { return m.low() + len(m.Cards) - 1 }

// Groups returns the cards of each meld.
func Groups(melds []Meld) [][]card.Card {
	groups := make([][]card.Card, len(melds))
	for i, m := range melds {
		groups[i] = m.Cards
	}
	return groups
}

// Check rules on groups of cards, each in any order, and returns them as melds. A group that reads
// both ways is a set. The error is a [*Fault].
func (r *Rules) Check(groups ...[]card.Card) ([]Meld, error) {
	readings, err := r.readAll(nil, groups)
	if err != nil {
		return nil, err
	}
	melds := make([]Meld, len(groups))
	for i := range groups {
		melds[i] = readings[i][0]
		if pure := slices.IndexFunc(readings[i], Meld.Pure); pure > 0 && r.PureRun != 0 {
			melds[i] = readings[i][pure]
		}
	}
	return melds, nil
}

// readAll returns every reading of each group, having checked that the pack holds them and the other cards.
func (r *Rules) readAll(others []card.Card, groups [][]card.Card) ([][]Meld, error) {
	if err := r.checkCards(others, groups); err != nil {
		return nil, err
	}
	readings := make([][]Meld, len(groups))
	var unsure error
	for i, group := range groups {
		readings[i] = r.readings(group)
		switch {
		case len(readings[i]) > 0:
		case r.meldsInSomeSuits(group):
			unsure = r.askForSuits(group)
		default:
			return nil, r.whyNoMeld(group)
		}
	}
	return readings, unsure
}

// readings returns every way that the cards are a meld: sets, then runs in the order given, then other runs.
func (r *Rules) readings(cards []card.Card) []Meld {
	readings := append(r.sets(cards), r.runs(cards)...)
	r.Effort.spend(stepsToRead * (1 + len(readings)))
	return readings
}

// readingsAsLaid drops the other readings as a run of a group that is a run in the order given:
// 5♠ 6♠ Joker ends with the 7♠, and does not begin with the 4♠.
func readingsAsLaid(group []card.Card, readings []Meld) []Meld {
	asLaid := func(m Meld) bool { return m.Kind == Run && slices.Equal(m.Cards, group) }
	if !slices.ContainsFunc(readings, asLaid) {
		return readings
	}
	return slices.DeleteFunc(readings, func(m Meld) bool { return m.Kind == Run && !asLaid(m) })
}

// firstNatural returns a card that can only be itself, if there is one. It fixes a set's rank and a run's suit.
func (r *Rules) firstNatural(cards []card.Card) (card.Card, bool) {
	for _, c := range cards {
		if !r.isWild(c) {
			return c, true
		}
	}
	return card.Card{}, false
}

func (r *Rules) sets(cards []card.Card) []Meld {
	if len(cards) < minSet || len(cards) > r.setLimit() {
		return nil
	}
	first, last := card.Ace, card.King
	if c, ok := r.firstNatural(cards); ok {
		first, last = c.Rank, c.Rank
	}
	var sets []Meld
	for rank := first; rank <= last; rank++ {
		if set, ok := r.asSet(cards, rank); ok {
			sets = append(sets, set)
		}
	}
	slices.SortStableFunc(sets, fewestWilds)
	return sets
}

func fewestWilds(a, b Meld) int { return int(a.wilds - b.wilds) }

func (r *Rules) asSet(cards []card.Card, rank card.Rank) (Meld, bool) {
	var naturals, wilds []card.Card
	for _, c := range cards {
		switch {
		case c.Rank == rank && !slices.ContainsFunc(naturals, func(n card.Card) bool { return r.mayClash(n, c) }):
			naturals = append(naturals, c)
		case r.isWild(c):
			wilds = append(wilds, c)
		default:
			return Meld{}, false
		}
	}
	set := Meld{Cards: append(naturals, wilds...), Kind: Set, Rank: rank, wilds: int8(len(wilds))}
	return set, len(wilds) <= r.WildLimit.allowedWith(len(naturals))
}

// mayClash reports whether two cards of one rank could be of one suit, where a set forbids it.
func (r *Rules) mayClash(a, b card.Card) bool {
	if a.Bare() || b.Bare() {
		return !r.RepeatSuits && r.Packs > 1
	}
	return !r.RepeatSuits && a == b
}

func (r *Rules) runs(cards []card.Card) []Meld {
	if len(cards) < max(r.MinRun, 1) {
		return nil
	}
	first, last := card.Clubs, card.Spades
	if c, ok := r.firstNatural(cards); ok {
		first, last = max(c.Suit, card.Clubs), c.Suit
	}
	var inOrder, others []Meld
	for suit := first; suit <= last; suit++ {
		// From the top down, so that a spare wild card is shown at the high end.
		for low := suitSize; low >= 1; low-- {
			if !r.allowsRun(low, low+len(cards)-1) {
				continue
			}
			if run, ok := r.asRun(cards, suit, low); ok {
				inOrder = append(inOrder, run)
			} else if run, ok := r.asRun(r.inPlaces(cards, suit, low), suit, low); ok {
				others = append(others, run)
			}
		}
	}
	runs := slices.Concat(inOrder, others)
	slices.SortStableFunc(runs[:len(inOrder)], fewestWilds)
	slices.SortStableFunc(runs[len(inOrder):], fewestWilds)
	return runs
}

// asRun reads the cards, in the order given, as the run that starts at low.
func (r *Rules) asRun(cards []card.Card, suit card.Suit, low int) (Meld, bool) {
	wilds := 0
	for i, c := range cards {
		if c != (card.Card{Rank: rankAt(low + i), Suit: suit}) {
			if !r.isWild(c) {
				return Meld{}, false
			}
			wilds++
		}
	}
	if len(cards) == 0 || wilds > r.WildLimit.allowedWith(len(cards)-wilds) {
		return Meld{}, false
	}
	return Meld{Cards: slices.Clone(cards), Kind: Run, Rank: rankAt(low), suit: suit, wilds: int8(wilds)}, true
}

// inPlaces puts each card that belongs to the run from low in its place, and wild cards in the gaps.
// It returns nil if any other card is left over.
func (r *Rules) inPlaces(cards []card.Card, suit card.Suit, low int) []card.Card {
	var placed [suitSize]card.Card
	wilds := make([]card.Card, 0, suitSize)
	for _, c := range cards {
		place := (int(c.Rank) - low + suitSize) % suitSize
		switch {
		case c.Suit == suit && place < len(cards) && placed[place] != c:
			placed[place] = c
		case r.isWild(c):
			wilds = append(wilds, c)
		default:
			return nil
		}
	}
	run := slices.Clone(placed[:len(cards)])
	for i, c := range run {
		if c.Rank == 0 {
			run[i], wilds = wilds[0], wilds[1:]
		}
	}
	return run
}

package card

import "slices"

// A suiter shares suits out among ranks. A suit belongs to the bare ranks before it (8 9 10 ♦),
// unless the text began with a suit, when each belongs to the ranks after it (♦ 8 9 10).
type suiter struct {
	cards     []Written
	leading   Suit // the suit in force, when suits come first
	waiting   bool // that suit has no rank yet
	crowdedJK bool // JK was read as a joker, with no space or hyphen to set it off
}

func (s *suiter) add(cards ...Written) {
	for _, c := range cards {
		if c.Bare() && s.leading != NoSuit {
			c.Suit, s.waiting = s.leading, false
		}
		s.cards = append(s.cards, c)
	}
}

func (s *suiter) suit(suit Suit) (advice string) {
	if s.waiting {
		return notACard
	}
	if s.leading != NoSuit || !slices.ContainsFunc(s.cards, func(c Written) bool { return c.Bare() || c.hasSuit() }) {
		s.leading, s.waiting = suit, true
		return ""
	}
	if !s.cards[len(s.cards)-1].Bare() {
		return notACard
	}
	for i := len(s.cards) - 1; i >= 0 && !s.cards[i].hasSuit(); i-- {
		if s.cards[i].Bare() {
			s.cards[i].Suit = suit
		}
	}
	return ""
}

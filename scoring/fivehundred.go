package scoring

import (
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// In 500 every player scores the cards that they melded, less the cards that they still hold.
var fiveHundred = game{
	calls:       []call{callOut},
	count:       countMeldedLessHeld,
	settle:      func(*judge) {}, // each hand stands alone
	mayRunDry:   true,
	scoresMelds: true,
	handsGrow:   true,
}

func countMeldedLessHeld(j *judge, h *hand) error {
	switch {
	case h.isBlank():
		return errNoHand
	case h.Melded == nil && h.Held.isPoints():
		h.Points = h.Held.points()
		if h == j.caller && h.Points < 0 {
			h.note("A player who went out holds nothing, and so cannot lose points. Check the score.")
		}
		return nil
	case h == j.caller:
		if err := j.checkEmptyHanded(h); err != nil {
			return err
		}
	case h.Held == nil:
		h.note("No cards were entered as held, though this player did not go out.")
	case h.Melded == nil && len(h.Held.cards()) < j.dealt:
		h.note("That is fewer than the %d cards dealt. If any were melded, add them, as in melded 45.", j.dealt)
	}
	if err := scoreMelded(j, h); err != nil || h.Held == nil {
		return err
	}
	j.countHeld(h)
	h.score(-h.Count, "held")
	return nil
}

func scoreMelded(j *judge, h *hand) error {
	if h.Melded.isPoints() {
		h.score(h.Melded.points(), "melded")
	}
	if !h.Melded.isCards() {
		return nil
	}
	lowAce := j.rules.Number(houserules.LowAceValue)
	var worth []int
	total, remark := 0, ""
	for _, g := range h.Melded.Groups {
		if h.Melded.Grouped && len(g.Cards) >= 3 && !slices.ContainsFunc(g.Cards, card.Card.Bare) {
			if _, err := j.checkMeld(h, g.Cards); err != nil {
				return err
			}
		}
		low, err := lowAces(j, g)
		if err != nil {
			return err
		}
		if low > 0 {
			remark = fmt.Sprintf(", a low ace being %d", lowAce)
		}
		points := j.referee.Count(g.Cards) + low*(lowAce-j.referee.Values[card.Ace])
		h.Melds, worth, total = append(h.Melds, g.Cards), append(worth, points), total+points
	}
	if len(worth) > 1 {
		remark = ": " + addition(worth) + remark
	}
	h.score(total, "melded%s", remark)
	return nil
}

// lowAces counts the aces typed as 1, and one that leads cards upward: A A A is 45, A 2 3 is 6, Q K A is 35.
func lowAces(j *judge, g group) (int, error) {
	ofRank := func(rank card.Rank) int {
		return len(slices.DeleteFunc(slices.Clone(g.Cards), func(c card.Card) bool { return c.Rank != rank }))
	}
	if ofRank(card.Ace) == g.Ones {
		return g.Ones, nil
	}
	meld, isMeld := j.couldBeMeld(g.Cards)
	switch {
	case isMeld && meld.Kind == referee.Run && meld.Rank == card.Ace && meld.Cards[0].Rank == card.Ace:
		return max(g.Ones, 1), nil
	case isMeld || ofRank(card.Two) == 0:
		return g.Ones, nil
	case len(g.Cards) == 2 && (g.Cards[0].Suit == g.Cards[1].Suit || slices.ContainsFunc(g.Cards, card.Card.Bare)):
		return 1, nil
	}
	return 0, fmt.Errorf("the ace in %s could be low or high. Put / between the melds, or type a low ace as 1.", card.Join(g.Cards))
}

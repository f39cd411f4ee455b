package game

import (
	"fmt"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// In 500 every player scores the cards that they melded, less the cards that they still hold.
var fiveHundred = Game{
	Form:     entry.Form{Calls: []entry.Call{goingOut}, Melded: true},
	Ask:      askForScore,
	Ended:    byCallOrDryStock,
	MostHeld: anyNumber,
	Count:    countMeldedLessHeld,
	Settle:   rewardGoingOut, // each hand stands alone

}

func askForScore(r *Round, h *event.Hand) Question {
	if h == r.Caller {
		return Question{"melds", "melded 45", "Type the melded cards with / between the melds (A A A / 4 5 6), or the net score (85)."}
	}
	return Question{"score", "K 3 melded 45", "Type the net score (85, -20, 45-10), or what is held and what was melded (k3 m 45)."}
}

func countMeldedLessHeld(r *Round, h *event.Hand) error {
	switch {
	case h.IsBlank():
		return ErrNoHand
	case h.Melded == nil && h.Held.IsPoints():
		h.Points = h.Held.Points()
		if h == r.Caller && h.Points < 0 {
			h.Note("A player who went out holds nothing, and so cannot lose points. Check the score.")
		}
		return nil
	case h == r.Caller:
		if err := r.checkEmptyHanded(h); err != nil {
			return err
		}
	case h.Held == nil:
		h.Note("No cards were entered as held, though this player did not go out.")
	case h.Melded == nil && len(h.Held.Cards()) < r.Dealt:
		h.Note("That is fewer than the %d cards dealt. If any were melded, add them, as in melded 45.", r.Dealt)
	}
	if err := scoreMelded(r, h); err != nil || h.Held == nil {
		return err
	}
	r.countAsItStands(h)
	h.Score(-h.Count, "held")
	return nil
}

func scoreMelded(r *Round, h *event.Hand) error {
	if h.Melded.IsPoints() {
		h.Score(h.Melded.Points(), "melded")
	}
	if !h.Melded.IsCards() {
		return nil
	}
	lowAce := r.Rules.LowAce()
	var worth []int
	total, remark := 0, ""
	for _, g := range h.Melded.Groups {
		if h.Melded.Grouped && len(g.Cards) >= 3 && !hasBareRank(g.Cards) {
			if _, err := r.checkMeld(h, g.Cards); err != nil {
				return err
			}
		}
		low, err := lowAces(r, g)
		if err != nil {
			return err
		}
		if low > 0 {
			remark = fmt.Sprintf(", a low ace being %d", lowAce)
		}
		points := r.Referee.Count(g.Cards) + low*(lowAce-r.Referee.Values[card.Ace])
		h.Melds, worth, total = append(h.Melds, g.Cards), append(worth, points), total+points
	}
	if len(worth) > 1 {
		remark = ": " + event.Sum(worth) + remark
	}
	h.Score(total, "melded%s", remark)
	return nil
}

// lowAces counts the aces typed as 1, and one that leads cards upward: A A A is 45, A 2 3 is 6, Q K A is 35.
func lowAces(r *Round, g event.Group) (int, error) {
	ofRank := func(rank card.Rank) int {
		return len(pie.Filter(g.Cards, func(c card.Card) bool { return c.Rank == rank }))
	}
	if ofRank(card.Ace) == g.Ones {
		return g.Ones, nil
	}
	meld, isMeld := couldBeMeld(r, g.Cards)
	switch {
	case isMeld && meld.Kind == referee.Run && meld.Rank == card.Ace && meld.Cards[0].Rank == card.Ace:
		return max(g.Ones, 1), nil
	case isMeld || ofRank(card.Two) == 0:
		return g.Ones, nil
	case len(g.Cards) == 2 && (g.Cards[0].Suit == g.Cards[1].Suit || hasBareRank(g.Cards)):
		return 1, nil
	}
	return 0, fmt.Errorf("the ace in %s could be low or high. Put / between the melds, or type a low ace as 1.", card.Join(g.Cards))
}

// couldBeMeld reads cards as a meld of any length, in whatever suit the bare ones need.
func couldBeMeld(r *Round, group []card.Card) (referee.Meld, bool) {
	loose := r.withAnySupply()
	loose.MinRun, loose.RepeatSuits = 3, true
	for _, suit := range loose.Deck.Suits() {
		if melds, err := loose.Check(card.InSuit(group, suit)); err == nil {
			return melds[0], true
		}
	}
	return referee.Meld{}, false
}

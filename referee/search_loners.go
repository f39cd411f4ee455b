package referee

import "github.com/example/rummy/referee/card"

// appendMeldable leaves out the cards that are plainly too far from any other to be melded. Of 3♥ 4♥ 5♥ 7♥ 9♣ 9♠ K♦ only the
// run is worth searching, and with a joker the 7♥ and the nines as well. Two wild cards make a meld of anything.
func (r *Rules) appendMeldable(meldable, cards []card.Card) []card.Card {
	var held, doubled grid
	wilds := 0
	for _, c := range cards {
		doubled |= held & alone(c)
		held |= alone(c)
		if r.isWild(c) {
			wilds++
		}
	}
	if wilds > 1 || !r.hasUsualShapes() {
		return append(meldable, cards...)
	}
	const acesAndTwos = everySuit<<card.Ace | everySuit<<card.Two
	row := held | (held&acesAndTwos)<<suitSize // they stand again above the king
	inRuns, inSets := row.inRuns(), held.inSets()
	if wilds == 1 {
		inRuns, inSets = row&(row<<1|row<<2|row>>1|row>>2), held.inPairs()
	}
	worthSearching := inRuns | (inRuns>>suitSize)&acesAndTwos | inSets | doubled.ranks()
	if worthSearching == 0 && wilds == 0 {
		return meldable
	}
	for _, c := range cards {
		if worthSearching&alone(c) != 0 || r.isWild(c) {
			meldable = append(meldable, c)
		}
	}
	return meldable
}

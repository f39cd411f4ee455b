package scoring

import "github.com/example/rummy/houserules"

// In Rummy one player goes out, and the others are charged every card that they still hold.
var rummy = game{
	calls:     []call{callOut, callRummy},
	count:     countAllHeld,
	settle:    chargeLosers,
	zeroIsOut: true,
}

// countAllHeld does not arrange the hand: melds that were never laid down count in full.
func countAllHeld(j *judge, h *hand) error {
	switch {
	case h == j.caller:
		return j.checkEmptyHanded(h)
	case h.isBlank():
		return errNoHand
	}
	j.countHeld(h)
	if h.Count == 0 && h.Held.isPoints() {
		h.note("Only the player who went out holds nothing. Check the count.")
	}
	return nil
}

// chargeLosers scores K 9 4 as 23, or 46 after a rummy, against its holder or to the winner.
func chargeLosers(j *judge) {
	j.caller.Won = true
	times := 1
	if j.caller.Call == callRummy {
		times = j.rules.Number(houserules.RummyMultiplier)
	}
	toWinner := j.rules.Word(houserules.Scoring) == "to-winner"
	for _, h := range j.others {
		switch {
		case toWinner && times > 1:
			j.caller.scoreWith(h, h.Count*times, "from {}: %d × %d for the rummy", h.Count, times)
		case toWinner:
			j.caller.scoreWith(h, h.Count, "from {}")
		case times > 1:
			h.score(h.Count*times, "%d × %d for the rummy", h.Count, times)
		default:
			h.Points = h.Count
		}
	}
}

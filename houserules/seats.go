package houserules

import (
	"fmt"
	"strings"
)

// This file says how many may play, and in how many sides.

// Seats returns the fewest and the most players at this table.
func (r Rules) Seats() (fewest, most int) {
	if fewest, most, isSet := readSeats(r.Word(seats)); isSet {
		return fewest, most
	}
	if game := r.game.definition(); game.mostWithTwoPacks > 0 && r.pack(game.mostWithTwoPacks).packs >= 2 {
		return fewestPlayers, game.mostWithTwoPacks
	}
	return r.game.Seats()
}

var seatRanges = domain{describe: "a range within 2-8, or auto", read: func(text string) (string, bool) {
	fewest, most, isRange := readSeats(text)
	return fmt.Sprintf("%d-%d", fewest, most), isRange
}}.or(auto)

func readSeats(text string) (fewest, most int, isRange bool) {
	from, to, _ := strings.Cut(strings.Replace(Normalise(text), "-to-", "-", 1), "-")
	fewest, _ = wholeNumber(from)
	most, _ = wholeNumber(to)
	return fewest, most, fewestPlayers <= fewest && fewest <= most && most <= 8
}

// Sides returns how many sides so many players make. With no partners, that is one each.
func (r Rules) Sides(players int) int {
	if teams, isNumber := r.Limit(Teams); isNumber {
		return teams
	}
	if r.text(Teams) == auto && (players == 4 || players == 6) {
		return 2
	}
	return players
}

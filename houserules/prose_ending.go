package houserules

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"
)

// This file says how a game ends, and how a player who is out may come back.

func (r Rules) describeRebuy(players int) string {
	switch fewest := r.Number(RebuyMinPlayers); {
	case r.Word(Rebuy) == no:
		return "no rebuy"
	case players <= fewestPlayers:
		return "no rebuy at a table of 2"
	case players <= fewest:
		return fmt.Sprintf("no rebuy at a table of %d (rebuy-min-players=%d would allow it)", players, players-1)
	}
	return r.phraseFor(ruleFor(Rebuy))
}

func (r Rules) describeEnd() string {
	if r.EachAdvances() {
		return fmt.Sprintf("the first through all %d wins, and of several the lowest", len(r.Contracts()))
	}
	var ends []string
	if rounds, ok := r.Limit(Rounds); ok {
		ends = append(ends, "after "+english.Plural(rounds, "round", ""))
	}
	if last := r.LastDeal(); last > 0 {
		ends = append(ends, "after "+english.Plural(last, string(r.game.definition().course), ""))
	}
	switch target, hasTarget := r.Limit(TargetScore); {
	case hasTarget && r.Eliminates() && ends != nil:
		return fmt.Sprintf("out at %d, and the last one in wins, or the lowest %s", target, english.WordSeries(ends, "or"))
	case hasTarget && r.Eliminates():
		return fmt.Sprintf("out at %d, and the last one in wins", target)
	case hasTarget && r.Number(Columns) > 1:
		return fmt.Sprintf("each closes at %d, and the highest sum wins", target)
	case hasTarget && r.game.definition().winner == firstToTarget:
		return fmt.Sprintf("the first to %d wins", target)
	case hasTarget:
		ends = slices.Insert(ends, 0, fmt.Sprintf("when someone reaches %d", target))
	case ends == nil:
		ends = []string{"when you end the game"}
	}
	return pick(r.HighestWins(), "highest", "lowest") + " wins " + english.WordSeries(ends, "or")
}

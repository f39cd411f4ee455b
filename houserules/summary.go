package houserules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// Summary gives the rules that a table should know before it deals, in a few short phrases.
// Any rule that is not at its default is among them.
func (r Rules) Summary(players int) []string {
	phrases := []string{fmt.Sprintf("aces %s, worth %d", r.acePlaces(), r.value(card.Ace)), r.describePack(players)}
	told := []Key{aceHigh, aceLow, roundTheCorner, packs, jokers, TargetScore, Rounds, rulings}
	for _, rule := range declared {
		value := r.text(rule.key)
		byDefault, _ := rule.Default(r.game)
		switch {
		case rule.key == values && r.otherValues() != "":
			phrases = append(phrases, "values "+r.otherValues())
		case value == "" || slices.Contains(told, rule.key):
		case rule.brief != "" && !slices.Contains([]string{no, none, "0", "0.00"}, value):
			phrases = append(phrases, strings.Replace(rule.brief, "%s", value, 1))
		case value != byDefault:
			phrases = append(phrases, rule.Key()+"="+value)
		}
	}
	if r.Has(Rebuy) {
		phrases = append(phrases, r.describeRebuy(players))
	}
	return append(phrases, r.describeEnd())
}

func (r Rules) acePlaces() string {
	switch {
	case r.Yes(roundTheCorner):
		return "high, low or round the corner"
	case r.Yes(aceHigh) && r.Yes(aceLow):
		return "high or low"
	case r.Yes(aceHigh):
		return "high"
	}
	return "low"
}

func (r Rules) describePack(players int) string {
	pack := r.pack(players)
	if pack.jokers == 0 {
		return english.Plural(pack.packs, "pack", "") + ", no jokers"
	}
	return fmt.Sprintf("%s, %s worth %d", english.Plural(pack.packs, "pack", ""), english.Plural(pack.jokers, "joker", ""), r.value(card.Joker))
}

// otherValues describes the cards from 2 to king, unless they are worth the usual.
func (r Rules) otherValues() string {
	for rank := card.Two; rank <= card.King; rank++ {
		if r.value(rank) != min(int(rank), 10) {
			return r.describeValues(card.Two, card.King)
		}
	}
	return ""
}

// Values describes what every card is worth: "A 15, 2-9 pips, 10-K 10, joker 15".
func (r Rules) Values() string {
	return fmt.Sprintf("A %d, %s, joker %d", r.value(card.Ace), r.describeValues(card.Two, card.King), r.value(card.Joker))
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

func (r Rules) describeRebuy(players int) string {
	switch fewest := r.Number(RebuyMinPlayers); {
	case r.Word(Rebuy) == no:
		return "no rebuy"
	case players <= fewestPlayers:
		return "no rebuy at a table of 2"
	case players <= fewest:
		return fmt.Sprintf("no rebuy at a table of %d (rebuy-min-players=%d would allow it)", players, players-1)
	}
	return fmt.Sprintf("rebuy at the %s total", r.Word(Rebuy))
}

func (r Rules) describeEnd() string {
	target, hasTarget := r.Limit(TargetScore)
	if hasTarget && r.Has(Rebuy) {
		return fmt.Sprintf("out at %d, and the last one in wins", target)
	}
	var ends []string
	if hasTarget {
		ends = append(ends, fmt.Sprintf("when someone reaches %d", target))
	}
	if rounds, ok := r.Limit(Rounds); ok {
		ends = append(ends, "after "+english.Plural(rounds, "round", ""))
	}
	if r.Has(contracts) {
		ends = append(ends, "after "+english.Plural(len(r.Contracts()), "contract", ""))
	}
	if ends == nil {
		ends = []string{"when you end the game"}
	}
	return pick(r.HighestWins(), "highest", "lowest") + " wins " + english.WordSeries(ends, "or")
}

func pick(condition bool, ifSo, ifNot string) string {
	if condition {
		return ifSo
	}
	return ifNot
}

package houserules

import (
	"cmp"
	"slices"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// This file refuses rules that cannot go together.

func (r Rules) checkPlayable() error {
	return cmp.Or(r.checkAces(), r.checkContracts(), r.checkWildRank(), r.checkElimination(), r.checkTeams(), r.checkNamed(), r.CheckDeal(fewestPlayers))
}

func (r Rules) checkAces() error {
	if !r.Has(aceLow) || r.Yes(aceLow) || r.Yes(aceHigh) || r.Yes(roundTheCorner) {
		return nil
	}
	return r.blame(aceLow).errorf("With ace-low=no and ace-high=no, an ace has no place in a run. Make one of them yes.")
}

func (r Rules) checkContracts() error {
	largest := r.largestSet()
	for _, meld := range slices.Concat(r.Contracts()...) {
		switch least, hasColours := r.Limit(minColour); {
		case meld.Kind == referee.Colour && (!hasColours || meld.Size < least):
			return r.blame(contracts, minColour).errorf("The contracts ask for %d of a colour, which is no meld. Set min-colour=%[1]d.", meld.Size)
		case meld.Kind == referee.Set && meld.Size > 0 && meld.Size < 3 && r.Number(minSet) > meld.Size:
			return r.blame(contracts, minSet).errorf("The contracts ask for a set of %d, which is no meld. Set min-set=%[1]d.", meld.Size)
		case meld.Kind == referee.Set && largest > 0 && meld.Size > largest:
			return r.blame(contracts).errorf(
				"The contracts ask for a set of %d, and a set holds %d at most. Change contracts, max-set or repeat-suits.", meld.Size, largest)
		}
	}
	return nil
}

func (r Rules) checkWildRank() error {
	if r.Word(wild) != byHandSize {
		return nil
	}
	if largest := slices.Max(r.handSizes(fewestPlayers)); largest > int(card.King) {
		return r.blame(handSize, wild).errorf("With wild=hand-size, no rank would be wild at hand-size=%d. Deal 13 at most, or change wild.", largest)
	}
	return nil
}

func (r Rules) checkElimination() error {
	switch {
	case !r.Yes(Elimination):
		return nil
	case r.HighestWins():
		return r.blame(Scoring).errorf(
			"With elimination=yes a high total puts a player out, and with scoring=%s it wins. Change one of them.", r.Word(Scoring))
	case r.text(TargetScore) == none:
		return r.blame(TargetScore, Elimination).errorf(
			"With elimination=yes and target-score=none, nobody could go out. Give a target-score, or set elimination=no.")
	}
	return nil
}

func (r Rules) checkTeams() error {
	teams, hasTeams := r.Limit(Teams)
	usual := r.game.definition().rules[Scoring]
	switch {
	case !hasTeams:
		return nil
	case r.Yes(Elimination):
		return r.blame(Teams).errorf("With teams=%d a side has one total, and elimination=yes puts players out one by one. Change one of them.", teams)
	case r.Word(Scoring) != usual:
		return r.blame(Teams).errorf("With teams=%d, scoring=%s cannot be played. Set scoring=%s, or teams=none.", teams, r.Word(Scoring), usual)
	}
	return nil
}

// maxNamed is the most bonuses, or penalties, that a table may name. Each is listed when a game starts.
const maxNamed = 100

func (r Rules) checkNamed() error {
	if len(r.settings) <= maxNamed {
		return nil
	}
	for _, key := range []Word{Bonuses, Penalties} {
		if named := r.partsOf(key); len(named) > maxNamed {
			return named[maxNamed].errorf("That is past the limit of %d %s. Keep those that the table uses.", maxNamed, key)
		}
	}
	return nil
}

// blame returns the first of the rules that somebody set.
func (r Rules) blame(keys ...Key) Setting {
	for _, key := range keys {
		if s := r.settings[key.key()]; s.Origin != Default {
			return s
		}
	}
	return Setting{}
}

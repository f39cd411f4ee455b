package houserules

import (
	"slices"

	"github.com/example/rummy/referee"
)

// This file refuses rules that cannot go together.

func (r Rules) checkPlayable() error {
	if !r.Yes(aceLow) && !r.Yes(aceHigh) && !r.Yes(roundTheCorner) {
		return r.blame(aceLow).errorf("With ace-low=no and ace-high=no, an ace has no place in a run. Make one of them yes.")
	}
	for _, meld := range slices.Concat(r.Contracts()...) {
		if largest := r.largestSet(); meld.Kind == referee.Set && largest > 0 && meld.Size > largest {
			return r.blame(contracts).errorf(
				"The contracts ask for a set of %d, and a set holds %d at most. Change contracts, max-set or repeat-suits.", meld.Size, largest)
		}
	}
	return r.CheckDeal(fewestPlayers)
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

package scoring

import (
	"cmp"
	"math"
	"slices"

	"github.com/elliotchance/pie/v2"
)

// A rating is Elo's, with each game taken as a match against every rival.
const (
	firstRating = 1500
	mostAGame   = 32  // the most that one game can move a rating
	tenToOne    = 400 // the lead at which a player is expected to finish ahead ten times for each time behind
)

// ratings are how far each player has moved from the first rating.
type ratings map[*PlayerRecord]float64

// rate sets every record's rating from the parts, which come the oldest first.
// All of a day's games go by the ratings at its start, so their order does not matter.
func (reg register) rate(parts []part) {
	moved := ratings{}
	parts = pie.Filter(parts, func(p part) bool { return p.isDated })
	gains := map[*PlayerRecord][]float64{}
	for i, p := range parts {
		for _, s := range p.showings {
			if s.place > 0 {
				gains[reg.recordOf(s)] = append(gains[reg.recordOf(s)], reg.gain(moved, s, p.rivalsOf(s)))
			}
		}
		if isLastOfDay := i == len(parts)-1 || parts[i+1].Day != p.Day; isLastOfDay {
			for record, today := range gains {
				slices.Sort(today) // a sum of floats depends on its order
				moved[record] += pie.Sum(today)
			}
			clear(gains)
		}
	}
	for _, record := range reg.byCaseless {
		record.Rating = int(math.Round(firstRating + moved[record]))
	}
}

// gain is what one game adds to a player's rating: more for finishing ahead of a rival who was expected to be ahead.
func (reg register) gain(before ratings, own showing, rivals []showing) (gain float64) {
	for _, rival := range rivals {
		result := float64(1+cmp.Compare(rival.place, own.place)) / 2
		expected := 1 / (1 + math.Pow(10, (before[reg.recordOf(rival)]-before[reg.recordOf(own)])/tenToOne))
		gain += mostAGame * (result - expected) / float64(len(rivals))
	}
	return gain
}

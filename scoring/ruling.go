package scoring

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// Ruling is how a round was scored.
type Ruling struct {
	Dead   bool
	Final  bool        // the points were given, and no rule applied
	Upcard []card.Card // one card, if the rules needed it
	Hands  []Hand
}

// Hand is one player's part in a ruling.
type Hand struct {
	Player   string
	Typed    string
	Did      string // "knocked", "went gin", "sat out", or nothing
	Away     bool
	Melds    [][]card.Card
	LaidOff  []card.Card
	Unmelded []card.Card
	Count    int    // what is left in the hand is worth this
	Reading  string // how that was reached: "K 9 4 = 23"
	Steps    []Step // the arithmetic, unless the points are just the count
	Notes    []string
	Points   int
}

// Step is one line of a hand's arithmetic.
type Step struct {
	Points int
	Reason string
}

// String gives the round's points: "Ann 0, Bob 23".
func (r Ruling) String() string {
	if r.Dead {
		return "dead"
	}
	var each []string
	for _, h := range r.Hands {
		if !h.Away {
			each = append(each, h.Player+" "+strconv.Itoa(h.Points))
		}
	}
	return strings.Join(each, ", ")
}

func (r roster) ruling(from *round) Ruling {
	ruling := Ruling{Dead: from.Dead, Final: from.Final, Upcard: from.Upcard}
	for _, h := range from.Hands {
		shown := Hand{
			Player: r.name(h.Player), Typed: h.Text, Did: did[h.made()], Away: h.isAway(), LaidOff: h.LaidOff, Unmelded: h.Unmelded,
			Melds: h.melds(), Count: h.Count, Reading: h.reading(from.Final), Notes: h.Notes, Points: h.Points,
		}
		for _, s := range h.Steps {
			if s.Other != 0 {
				s.Reason = strings.ReplaceAll(s.Reason, "{}", r.name(s.Other))
			}
			shown.Steps = append(shown.Steps, Step{s.Points, s.Reason})
		}
		ruling.Hands = append(ruling.Hands, shown)
	}
	return ruling
}

var twoCards = regexp.MustCompile(`^(10|[2-9])(10|[2-9])$`)

func (h *hand) reading(final bool) string {
	switch {
	case h.Held.isCards() && len(h.Unmelded) == 0:
		return "no deadwood"
	case h.Held.isCards():
		return fmt.Sprintf("%s = %d", card.Join(h.Unmelded), h.Count)
	case !h.Held.isPoints():
		return ""
	}
	points := h.Held.points()
	reading := fmt.Sprint(points, " ", english.PluralWord(points, "point", ""))
	if len(h.Held.Terms) > 1 {
		return addition(h.Held.Terms) + " = " + reading
	}
	if two := twoCards.FindStringSubmatch(strconv.Itoa(points)); two != nil && !final && points == h.Count {
		return reading + "; for two cards type " + two[1] + " " + two[2]
	}
	return reading
}

// addition writes "12 + 11 + 7".
func addition(terms []int) string {
	texts := make([]string, len(terms))
	for i, term := range terms {
		texts[i] = strconv.Itoa(term)
	}
	return strings.Join(texts, " + ")
}

package claim

import (
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// Verdict is the ruling on a meld, a lay-off, a swap, a contract, an opening or a show.
type Verdict struct {
	Valid     bool     `json:"valid"`
	Kind      string   `json:"kind,omitempty"`
	Pure      *bool    `json:"pure,omitempty"`   // of a run
	Points    *int     `json:"points,omitempty"` // towards an opening
	Cards     []string `json:"cards"`            // all that were ruled on, the table's too
	Message   string   `json:"message"`
	AllowedBy []string `json:"allowed_by"`
	Rules     string   `json:"rules"` // whose
	Notes     []string `json:"notes,omitempty"`

	Topic string `json:"-"` // of the rulebook, that the claim falls under
	Cost  string `json:"-"` // the one of the notes that gives a no's penalty, if one does
}

// meldsInWords says what each meld is: "4♥ 5♥ 6♥ is a run."
func meldsInWords(melds []referee.Meld) string {
	var kinds []string
	for _, m := range melds {
		kind := "a " + m.Kind.String()
		if m.Kind == referee.Colour {
			kind = "all of one colour"
		}
		kinds = append(kinds, m.String()+" is "+kind)
	}
	return strings.Join(kinds, "; ") + "."
}

// meldsOfShow is meldsInWords, in a game where it matters which runs are pure.
func meldsOfShow(melds []referee.Meld) string {
	var kinds []string
	for _, m := range melds {
		switch {
		case m.Pure():
			kinds = append(kinds, m.String()+" is a pure run")
		case m.Kind == referee.Run:
			kinds = append(kinds, m.String()+" is a run, but not pure")
		default:
			kinds = append(kinds, m.String()+" is a set")
		}
	}
	return strings.Join(kinds, "; ") + "."
}

// swapsInWords says whose place each card may take.
func swapsInWords(swaps []referee.Swap, onto [][]card.Card) string {
	var places []string
	for _, s := range swaps {
		places = append(places, s.Card.String()+" may take "+s.Place()+" in "+card.Join(onto[s.Onto]))
	}
	return english.WordSeries(places, "and")
}

// LayOffsInWords says where each card goes.
func LayOffsInWords(layOffs []referee.LayOff, onto [][]card.Card) string {
	var places []string
	for _, l := range layOffs {
		places = append(places, card.Join(l.Cards)+" on "+card.Join(onto[l.Onto]))
	}
	return english.WordSeries(places, "and")
}

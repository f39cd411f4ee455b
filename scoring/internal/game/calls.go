package game

import (
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
)

// These are the calls that several games share. A game's own are in its file.
var (
	goingOut   = entry.Call{Word: event.Out, Did: "went out", Effect: entry.Ends, Also: []string{"won"}}
	goingRummy = entry.Call{Word: event.Rummy, Did: "went rummy", Effect: entry.Ends, Also: inOneGo}
	knocking   = entry.Call{Word: event.Knock, Did: "knocked", Effect: entry.Ends}
	goingGin   = entry.Call{Word: event.Gin, Did: "went gin", Effect: entry.Ends}
)

var inOneGo = []string{"in one go", "in one turn", "all at once"}

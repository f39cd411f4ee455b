package event

// A Call is what a player says on ending a round, or on leaving one.
type Call string

// The calls that end a round.
const (
	Out    Call = "out"
	Rummy  Call = "rummy"
	Knock  Call = "knock"
	Gin    Call = "gin"
	BigGin Call = "big-gin"
	Rumino Call = "rumino"
	Show   Call = "show"
)

// The calls that leave a round to the others. They have no hand.
const (
	Away       Call = "away" // in any game
	Drop       Call = "drop"
	MiddleDrop Call = "middle-drop"
	WrongShow  Call = "wrong-show"
)

var did = map[Call]string{
	Out: "went out", Rummy: "went rummy", Knock: "knocked", Gin: "went gin", BigGin: "went big gin", Rumino: "has a Rumino", Show: "showed",
	Away: "sat out", Drop: "dropped", MiddleDrop: "dropped in the middle", WrongShow: "made a wrong show",
}

// Did is the call in a sentence about the caller, or nothing if it is no call.
func (c Call) Did() string { return did[c] }

// Leaves reports whether the call takes a player out of the round, which goes on without them.
func (c Call) Leaves() bool { return c == Away || c == Drop || c == MiddleDrop || c == WrongShow }

// Ends reports whether the call ends the round.
func (c Call) Ends() bool { return c != "" && !c.Leaves() }

// IsGin reports whether the call is gin, or better.
func (c Call) IsGin() bool { return c == Gin || c == BigGin || c == Rumino }

// Words returns the calls as they are typed.
func Words(calls []Call) []string {
	words := make([]string, len(calls))
	for i, c := range calls {
		words[i] = string(c)
	}
	return words
}

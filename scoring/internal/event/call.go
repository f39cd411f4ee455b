package event

// A Call is the word for what a player says of a round. What it means is the game's to say.
type Call string

// The calls that more than one part of the scoring knows.
const (
	Away   Call = "away" // in any game
	Out    Call = "out"
	Rummy  Call = "rummy"
	Knock  Call = "knock"
	Gin    Call = "gin"
	BigGin Call = "big-gin"
	Rumino Call = "rumino"
	Down   Call = "down"
)

// IsGin reports whether the call is gin, or better.
func (c Call) IsGin() bool { return c == Gin || c == BigGin || c == Rumino }

// Package houserules is what a table has agreed: which game it plays, and by which rules.
// Each rule is declared once, and everything that reads, lists or explains rules works from that declaration.
//
// The files declared_*.go say what each rule means, and game_*.go give each game's seats, deal and defaults.
// The files prose_*.go put rules into words, and read them from words. They decide nothing.
package houserules

import (
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
)

// Game names one of the games.
type Game string

// The games.
const (
	Rummy         Game = "rummy"
	Gin           Game = "gin"
	Knock         Game = "knock"
	Contract      Game = "contract"
	FiveHundred   Game = "500"
	Rumino        Game = "rumino"
	Indian        Game = "indian"
	ThreeThirteen Game = "three-thirteen"
	Canasta       Game = "canasta"
	Tonk          Game = "tonk"
	Pad           Game = "pad"
)

var definitions = []*definition{&rummy, &gin, &knock, &contract, &fiveHundred, &rumino, &indian, &threeThirteen, &canasta, &tonk, &pad}

// A definition is a game as it is published, before any table has changed it.
type definition struct {
	game         Game
	title, about string
	mostPlayers  int
	winner       winner
	supply       []supply // for two players, three, and so on; the last repeats
	dealByTable  []int    // the cards dealt to each of two players, three, and so on; the last repeats
	dealByRound  []int    // the cards dealt in each round, in place of dealByTable
	course       course   // the list that it is played through, if any
	meldsScore   bool     // melded cards score, as well as those left in the hand

	mostWithTwoPacks int  // the most players once there are two packs, if that is above mostPlayers
	jokersAPack      int  // the jokers that each pack adds to the supply
	isApart          bool // it is so unlike Rummy that only a table's rules on money carry over to it

	groups   []defaults // the groups of rules that it has beside everyGame
	rules    defaults   // its other rules, and the defaults in which it differs from those groups
	forThree defaults   // the defaults that differ at a table of three
	without  []Key      // the rules of everyGame that it lacks
	also     []string   // the rare values that it takes, as key=value
	often    []Key      // the rules that its tables change most
}

// A winner is who wins a game, unless a house rule says otherwise.
type winner int

const (
	lowestTotal winner = iota
	highestTotal
	firstToTarget // wins even if the bonuses then put another player higher
	lastOneIn
)

// A course is a list that a game is played through, a round for each item. Its value is what an item is called.
type course string

const (
	ofContracts course = "contract"
	ofDeals     course = "round"
)

// A supply is the cards that are shuffled together.
type supply struct{ packs, jokers int }

// defaults are rules' values, as --set takes them.
type defaults map[Key]string

// everyGame is the rules that all games have. A saved session gets the default of any rule that
// it does not name, so a new rule's default must be how the game is played without it.
var everyGame = defaults{
	aceHigh: no, aceLow: yes, roundTheCorner: no, minRun: "3", maxSet: "4", repeatSuits: no, wild: none, wildLimit: none,
	packs: auto, jokers: auto, handSize: auto, values: "A=1 joker=10 wild=own " + pips, NextDealer: "left",
	InvalidMeldPenalty: "10", Stake: "0.00", currency: none, Bonuses: none, Penalties: none, rulings: none,
}

// The groups of rules that several games have.
var (
	buyingBackIn    = defaults{Rebuy: no, RebuyLimit: none, RebuyMinPlayers: "3", RebuyCeiling: none, rebuyPrice: "stake"}
	payingForPoints = defaults{PointValue: "0.00", Pay: "winner"}
	payingForHands  = defaults{handPrice: "0.00", rummyPrice: "same"}
)

const (
	pips          = "2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9 10-K=10"
	fewestPlayers = 2
)

// forTable picks from a list that is for two players, three, and so on, and whose last item repeats.
func forTable[T any](list []T, players int) T {
	return list[min(max(players-fewestPlayers, 0), len(list)-1)]
}

// Games lists the games.
func Games() []Game {
	return pie.Map(definitions, func(d *definition) Game { return d.game })
}

// noGame is the definition of an unknown game.
var noGame = definition{supply: []supply{{}}, dealByTable: []int{0}}

func (g Game) definition() *definition {
	if i := slices.IndexFunc(definitions, func(d *definition) bool { return d.game == g }); i >= 0 {
		return definitions[i]
	}
	return &noGame
}

// Title is the game's name in a sentence.
func (g Game) Title() string { return g.definition().title }

// About says in a few words how the game is played.
func (g Game) About() string { return g.definition().about }

// Seats returns the fewest and the most players, by the game's default rules.
func (g Game) Seats() (fewest, most int) { return fewestPlayers, g.definition().mostPlayers }

// Often lists the few rules that the game's tables change most.
func (g Game) Often() []Rule { return pie.Map(g.definition().often, ruleFor) }

// LastDeal returns the deal after which the game is over, if it is played through a list of contracts or deals, and otherwise 0.
func (r Rules) LastDeal() int {
	switch course := r.game.definition().course; {
	case course == ofContracts && !r.EachAdvances():
		return len(r.Contracts())
	case course == ofDeals:
		return len(r.handSizes(fewestPlayers))
	}
	return 0
}

// Inherits reports whether a rule that a table has agreed for all its games is for this game too. A game that is
// far from Rummy, or that is played with a deck of its own, inherits only the rules on money.
func (g Game) Inherits(s Setting, ownDeck bool) bool {
	rule, _ := declaration(strings.Split(s.Key, ".")[0])
	return g.Check(s) == nil && (rule.subject == onMoney || !ownDeck && !g.definition().isApart)
}

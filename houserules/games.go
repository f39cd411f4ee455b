// Package houserules is what a table has agreed: which game it plays, and by which rules.
// Each rule is declared once, and everything that reads, lists or explains rules works from that declaration.
// Each game has a file, with its seats, its deal and its defaults.
package houserules

import "slices"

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
)

var books = []*book{&rummy, &gin, &knock, &contract, &fiveHundred, &rumino, &indian, &threeThirteen}

// A book is a game as the rule books give it, before any table has changed it.
type book struct {
	game         Game
	title, about string
	mostPlayers  int
	winner       winner
	supply       []supply // for two players, three, and so on; the last repeats
	dealByTable  []int    // the cards dealt to each of two players, three, and so on; the last repeats
	dealByRound  []int    // the same, where the deal follows the round instead
	course       course   // if it has one
	meldsScore   bool     // and not only the cards left in the hand

	rules defaults // those that it has beside everyGame's, and where it differs from them
	also  []string // the rare values that it takes, as key=value
	often []Key    // the rules that its tables change most
}

// A winner is who wins a game, unless a house rule says otherwise.
type winner int

const (
	lowestTotal winner = iota
	highestTotal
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
	list := make([]Game, len(books))
	for i, b := range books {
		list[i] = b.game
	}
	return list
}

// noBook stands in for a game that there is not.
var noBook = book{supply: []supply{{}}, dealByTable: []int{0}}

func (g Game) book() *book {
	if i := slices.IndexFunc(books, func(b *book) bool { return b.game == g }); i >= 0 {
		return books[i]
	}
	return &noBook
}

// Title is the game's name in a sentence.
func (g Game) Title() string { return g.book().title }

// About says in a few words how the game is played.
func (g Game) About() string { return g.book().about }

// Seats returns the fewest and the most players.
func (g Game) Seats() (fewest, most int) { return fewestPlayers, g.book().mostPlayers }

// Often lists the few rules that the game's tables change most.
func (g Game) Often() (rules []Rule) {
	for _, key := range g.book().often {
		rule, _ := declaration(key.key())
		rules = append(rules, rule)
	}
	return rules
}

// LastDeal returns the deal after which the game is over, if it is played through a list of contracts or deals, and otherwise 0.
func (r Rules) LastDeal() int {
	switch r.game.book().course {
	case ofContracts:
		return len(r.Contracts())
	case ofDeals:
		return len(r.handSizes(fewestPlayers))
	}
	return 0
}

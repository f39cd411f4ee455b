package referee_test

import (
	"math/rand/v2"
	"testing"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// A builtIn is a game or a preset, at a full table and in a round with its largest deal.
type builtIn struct {
	houserules.Rules
	name    string
	players int
	cards   int // the deal, and the card drawn
}

func everyBuiltIn(tb testing.TB) (all []builtIn) {
	presets := houserules.Presets()
	for _, game := range houserules.Games() {
		presets = append(presets, houserules.Preset{Name: string(game), Game: game})
	}
	for _, preset := range presets {
		rules, err := houserules.New(preset.Game, preset.Settings...)
		if err != nil {
			tb.Fatal(err)
		}
		if !rules.HasCards() {
			continue
		}
		_, players := rules.Seats()
		last := houserules.Table{Players: players, Seated: players, Round: max(rules.LastDeal(), 1)}
		dealt := max(rules.HandSize(2, last.Round), rules.HandSize(players, last.Round))
		all = append(all, builtIn{rules.ForRound(last, card.Seven), preset.Name, players, dealt + 1})
	}
	return all
}

// questions returns those that the game's rules give a meaning to.
func (g builtIn) questions() (asked []question) {
	for _, q := range questions {
		noContracts := q.name == "FindContract" && g.Contracts() == nil
		noShows := q.name == "CheckShow" && g.Referee(g.players).PureRun == 0
		noOpenings := q.name == "CheckOpening" && !g.Has(houserules.Limit("opening"))
		if !noContracts && !noShows && !noOpenings {
			asked = append(asked, q)
		}
	}
	return asked
}

func (g builtIn) deal(random *rand.Rand) (dealer, *referee.Rules) {
	rules := g.Referee(g.players)
	fewestSuits := g.cards/(13*rules.Packs) + 1
	return dealer{random, rules.Deck, max(1+random.IntN(len(rules.Deck.Suits())), fewestSuits), g.cards, g.Contracts()}, rules
}

func TestAHandThatABuiltInGameDealsGetsItsAnswer(t *testing.T) {
	for _, game := range everyBuiltIn(t) {
		for _, q := range game.questions() {
			d, rules := game.deal(rand.New(rand.NewPCG(1, 1)))
			if p, used, _ := d.hardest(q, position{rules: *rules}, 30); used >= 1 {
				t.Errorf("%s refuses %s of %v", game.name, q.name, p)
			}
		}
	}
}

// BenchmarkHardestDealt looks further than the test does: each run is a search from another seed.
func BenchmarkHardestDealt(b *testing.B) {
	for _, game := range everyBuiltIn(b) {
		for _, q := range game.questions() {
			b.Run(game.name+"/"+q.name, func(b *testing.B) {
				if climb(b, q, game.deal) >= 1 {
					b.Error("that hand is refused")
				}
			})
		}
	}
}

// BenchmarkHardestGrown searches hands that buys, or taking the discard pile, have grown to the limit.
func BenchmarkHardestGrown(b *testing.B) {
	for _, game := range everyBuiltIn(b) {
		if game.Game() != houserules.Contract && game.Game() != houserules.FiveHundred {
			continue
		}
		game.cards = 25
		for _, q := range game.questions() {
			b.Run(game.name+"/"+q.name, func(b *testing.B) { climb(b, q, game.deal) })
		}
	}
}

// BenchmarkHardestIndian searches hands of thirteen cards, under every cut and every value of exempt.
func BenchmarkHardestIndian(b *testing.B) {
	indian, err := houserules.New(houserules.Indian)
	if err != nil {
		b.Fatal(err)
	}
	deal := func(random *rand.Rand) (dealer, *referee.Rules) {
		rules := indian.ForRound(houserules.Table{Players: 2, Seated: 2, Round: 1}, card.Ace+card.Rank(random.IntN(13))).Referee(2)
		rules.PureRun = referee.ExemptNothing + referee.PureRun(random.IntN(3))
		return dealer{Rand: random, suits: 1 + random.IntN(4), cards: 13}, rules
	}
	for _, q := range questions {
		if q.name == "Arrange" || q.name == "CheckShow" {
			b.Run(q.name, func(b *testing.B) { climb(b, q, deal) })
		}
	}
}

package referee_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// This file holds a seeded search for the hands that are hardest for the referee. It starts from a hand that is thick with
// melds, changes a card or a meld on the table, and keeps each change that makes a question take no fewer steps.

type position struct {
	rules    referee.Rules
	contract referee.Contract
	hand     []card.Card
	table    [][]card.Card
}

func (p position) String() string {
	return fmt.Sprintf("%s onto %s, for %v", card.Plain(card.Join(p.hand)), card.Plain(card.Join(p.table...)), p.contract)
}

type question struct {
	name string
	ask  func(*referee.Rules, position)
}

var questions = []question{
	{"Arrange", func(r *referee.Rules, p position) { _, _ = r.Arrange(p.hand, p.table...) }},
	{"Discard", func(r *referee.Rules, p position) { _, _, _ = r.Discard(p.hand, p.table...) }},
	{"BestLayouts", func(r *referee.Rules, p position) { _, _, _ = r.BestLayouts(p.hand, 200) }},
	{"CheckLayOffOrSwap", func(r *referee.Rules, p position) { _, _, _ = r.CheckLayOffOrSwap(p.hand, true, p.table...) }},
	{"FindContract", func(r *referee.Rules, p position) { _, _ = r.FindContract(p.contract, p.hand) }},
	{"CheckOpening", func(r *referee.Rules, p position) { _, _, _ = r.CheckOpening(p.hand) }},
	{"CheckShow", func(r *referee.Rules, p position) { _, _ = r.CheckShow(p.hand) }},
}

// cost returns the share of the allowance that a question takes, and the time.
func (q question) cost(p position) (float64, time.Duration) {
	p.rules.Effort = new(referee.Effort)
	began := time.Now()
	q.ask(&p.rules, p)
	return p.rules.Effort.Used(), time.Since(began)
}

type dealer struct {
	*rand.Rand
	deck      card.Deck
	suits     int // the first so many of the deck's
	cards     int
	contracts []referee.Contract
}

func (d dealer) card() card.Card {
	if d.IntN(8) == 0 {
		return d.deck.Bare(card.Joker)
	}
	return d.natural()
}

func (d dealer) natural() card.Card {
	lowest, highest := d.deck.Ranks()
	return card.Card{Rank: lowest + card.Rank(d.IntN(int(highest-lowest)+1)), Suit: d.deck.Suits()[d.IntN(d.suits)]}
}

// meld returns cards that are likely to be a meld.
func (d dealer) meld(r *referee.Rules) []card.Card {
	first, suits := d.natural(), d.deck.Suits()
	meld := []card.Card{{Rank: first.Rank, Suit: suits[1]}, {Rank: first.Rank, Suit: suits[2]}, {Rank: first.Rank, Suit: suits[3]}}
	if d.IntN(3) > 0 && r.MinRun > 0 {
		meld = make([]card.Card, r.MinRun)
		for i := range meld {
			meld[i] = card.Card{Rank: (first.Rank+card.Rank(i)-1)%card.King + 1, Suit: first.Suit}
		}
	}
	for range d.IntN(3) {
		meld[d.IntN(len(meld))] = []card.Card{d.deck.Bare(card.Joker), {Rank: card.Two, Suit: suits[d.IntN(4)]}}[d.IntN(2)]
	}
	return meld
}

// change returns a position that differs a little, and that the pack can supply.
func (d dealer) change(p position) position {
	for {
		next := position{p.rules, p.contract, slices.Clone(p.hand), slices.Clone(p.table)}
		switch choice := d.IntN(10); {
		case len(p.hand) < d.cards:
			next.hand = append(next.hand, d.card())
		case choice == 0 && len(d.contracts) > 0:
			next.contract = d.contracts[d.IntN(len(d.contracts))]
		case choice == 1 && len(p.table) > 0:
			i := d.IntN(len(p.table))
			next.table = slices.Delete(next.table, i, i+1)
		case choice <= 3 && len(p.table) < 20:
			next.table = append(next.table, d.meld(&p.rules))
		default:
			next.hand[d.IntN(len(p.hand))] = d.card()
		}
		_, err := next.rules.Check(next.table...)
		if err == nil && next.rules.CheckPack(referee.Holding{Cards: slices.Concat(append(next.table, next.hand)...)}) == nil {
			return next
		}
	}
}

// hardest returns the hardest position that so many changes find, and the longest that any of them took.
func (d dealer) hardest(q question, p position, changes int) (hardest position, used float64, longest time.Duration) {
	for len(p.hand) < d.cards {
		p = d.change(p)
	}
	for i := 0; i < changes && used < 1; i++ {
		next := d.change(p)
		share, took := q.cost(next)
		for try := 0; try < 2 && took > longest; try++ { // in case it was the machine that was slow
			_, again := q.cost(next)
			took = min(took, again)
		}
		longest = max(longest, took)
		if share >= used {
			p, used = next, share
		}
	}
	return p, used, longest
}

// climb reports the hardest of several searches, as a share of the allowance, and the longest that any one question took.
func climb(b *testing.B, q question, deal func(*rand.Rand) (dealer, *referee.Rules)) (most float64) {
	const changes = 300
	var worst position
	var longest time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		d, rules := deal(rand.New(rand.NewPCG(seed, 1)))
		p, used, took := d.hardest(q, position{rules: *rules}, changes)
		longest = max(longest, took)
		if used > most {
			worst, most = p, used
		}
	}
	b.Logf("%v", worst)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*most, "%-of-steps")
	b.ReportMetric(longest.Seconds()*1000, "longest-ms")
	return most
}

// BenchmarkHardestUnderAnyRules shows how long a question can take before it is answered or refused.
func BenchmarkHardestUnderAnyRules(b *testing.B) {
	for _, q := range questions {
		b.Run(q.name, func(b *testing.B) { climb(b, q, dealUnderAnyRules) })
	}
}

func dealUnderAnyRules(random *rand.Rand) (dealer, *referee.Rules) {
	r := referee.Standard()
	r.Packs, r.Jokers, r.AceHigh, r.RoundTheCorner = 4, 16, true, random.IntN(2) == 0
	r.MinRun, r.MaxSet, r.RepeatSuits = 3+random.IntN(3), []int{0, 3, 4}[random.IntN(3)], random.IntN(2) == 0
	r.WildLimit = []referee.WildLimit{referee.AnyWilds, referee.OneNatural, referee.HalfWild, 1, 2}[random.IntN(5)]
	r.JokerSwap, r.PureRun = referee.SwapInAnyMeld, []referee.PureRun{0, 0, 0, referee.ExemptNothing}[random.IntN(4)]
	for range random.IntN(8) {
		r.Wild[1+random.IntN(13)] = true
	}
	contracts := make([]referee.Contract, 8)
	for i := range contracts {
		for range 3 + random.IntN(6) {
			contracts[i] = append(contracts[i], referee.Requirement{Kind: referee.Set + referee.Kind(random.IntN(2))})
		}
	}
	return dealer{random, r.Deck, 1 + random.IntN(3), 25, contracts}, r
}

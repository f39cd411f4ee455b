package referee_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

type change func(*referee.Rules)

func jokers(r *referee.Rules)   { r.Jokers = 4 }
func aceHigh(r *referee.Rules)  { r.AceHigh = true }
func corner(r *referee.Rules)   { r.RoundTheCorner = true }
func twoPacks(r *referee.Rules) { r.Packs = 2 }
func wildTwos(r *referee.Rules) { r.Wild[card.Two] = true }
func oneWild(r *referee.Rules)  { r.WildLimit = 1 }

type ruling struct {
	rule, cards, want string
	house             []change
}

func groups(text string) (groups [][]card.Card) {
	for group := range strings.SplitSeq(text, "/") {
		groups = append(groups, card.MustParse(group))
	}
	return groups
}

// holds asks each question, and looks for the words wanted in the answer or the refusal.
func holds[T any](t *testing.T, rulings []ruling, ask func(r *referee.Rules, cards string) (T, error)) {
	t.Helper()
	for _, ruling := range rulings {
		t.Run(ruling.rule, func(t *testing.T) {
			r := referee.Standard()
			for _, change := range ruling.house {
				change(r)
			}
			answer, err := ask(r, ruling.cards)
			got := fmt.Sprint("yes ", answer)
			if fault, ok := errors.AsType[*referee.Fault](err); ok {
				got = map[bool]string{true: "no ", false: "unsure "}[referee.IsRuling(fault)] + fault.Error()
			}
			verdict, words, _ := strings.Cut(ruling.want, " ")
			if !strings.HasPrefix(got, verdict) || !strings.Contains(got, words) {
				t.Errorf("%s: got %q, want %q", ruling.cards, got, ruling.want)
			}
		})
	}
}

func TestMelds(t *testing.T) {
	holds(t, []ruling{
		{"two cards are no meld", "Qh Qs", "no at least 3", nil},
		{"a set is of one rank", "Qh Qs Kd", "no K♦ is not of rank Q", nil},
		{"a set's suits differ", "Qh Qh Qs", "no Q♥ is there twice", []change{twoPacks}},
		{"a set holds four at most", "7d 7s 7h 7c x", "no at most 4", []change{jokers}},
		{"a run is shown in order", "6h 4h 7h 5h", "yes 4♥ 5♥ 6♥ 7♥", nil},
		{"a run is of one suit", "4h 5h 6d", "no 6♦ is the odd suit", nil},
		{"a run has no gap", "4h 5h 7h", "no 6♥ is missing", nil},
		{"aces are low", "Qh Kh Ah", "no aces are low", nil},
		{"a high ace does not turn the corner", "Kh Ah 2h", "no corner", []change{aceHigh}},
		{"round the corner", "2h Kh Ah", "yes K♥ A♥ 2♥", []change{corner}},
		{"a joker is shown in its place", "Ah 2h 4h x 5h", "yes A♥ 2♥ Joker 4♥ 5♥", []change{jokers}},
		{"a spare joker goes below a king", "Qh Kh x", "yes Joker Q♥ K♥", []change{jokers}},
		{"a wild rank may be itself", "2h 3h 2c 5h", "yes 2♥ 3♥ 2♣ 5♥", []change{wildTwos, oneWild}},
		{"wild cards are limited", "6h 7h 2h 2c", "no at most 1 wild card", []change{wildTwos, oneWild}},
		{"one card is not in two melds", "Qh Qs Qd / Th Jh Qh", "no Q♥ appears 2 times", nil},
		{"a pack has no joker", "7d 7s x", "no joker", nil},
		{"a pack has four kings", "K K K K K", "no 5 cards of rank K", nil},
		{"a set from one pack needs no suits", "K K K", "yes K K K", nil},
		{"a set from two packs needs suits", "K K K", "unsure suits differ", []change{twoPacks}},
		{"a run needs suits", "4 5 6", "unsure 4h 5h 6h", nil},
		{"no suit mends a gap", "4 5 7", "no 6 is missing", nil},
	}, func(r *referee.Rules, cards string) ([]referee.Meld, error) { return r.Check(groups(cards)...) })
}

func TestLayOffs(t *testing.T) {
	holds(t, []ruling{
		{"lay-offs chain", "8h 7h 3h / 4h 5h 6h", "yes 3♥ 7♥ 8♥", nil},
		{"a lay-off leaves no gap", "8h / 4h 5h 6h", "no 7♥ is missing", nil},
		{"a card goes where the next can follow", "Ts 9s / Td Tc Th / Js Qs Ks", "yes [9♠ 10♠] 1", nil},
		{"a joker on the table keeps its place", "7s / 5s 6s x", "no keeps its place", []change{jokers}},
		{"a run goes on past its joker", "8s / 5s 6s x", "yes 8♠", []change{jokers}},
		{"a run out of order is read any way", "7s / 6s 5s x", "yes 7♠", []change{jokers}},
		{"the last king needs no suit", "K / Kh Kd Kc", "yes [K]", nil},
		{"a card for a run needs its suit", "7 / 4h 5h 6h", "unsure suits", nil},
		{"no suit puts a king on a low run", "K / 4h 5h 6h", "no K cannot be laid off", nil},
	}, func(r *referee.Rules, cards string) ([]referee.LayOff, error) {
		return r.CheckLayOff(groups(cards)[0], true, groups(cards)[1:]...)
	})
}

func TestTwoRuns(t *testing.T) {
	contract := referee.Contract{{Kind: referee.Run, Size: 4}, {Kind: referee.Run, Size: 4}}
	holds(t, []ruling{
		{"runs that touch are one", "3-6h / 7-10h", "no end to end", nil},
		{"runs that touch through a third are one", "Ah-4h / 5-8h / 9-Qh", "no end to end", nil},
		{"a gap makes two", "3-6h / 8-Jh", "yes 8♥ 9♥ 10♥ J♥", nil},
		{"an overlap makes two", "3-6h / 6-9h", "yes 6♥ 7♥ 8♥ 9♥", []change{twoPacks}},
		{"a set is no run", "3-6h / 7c 7d 7s", "no lacks 1 run of 4", nil},
		{"a long run is split by leaving a card out", "3-Jh", "yes 8♥ 9♥ 10♥ J♥", nil},
		{"eight in a row are not two runs", "3-10h Kc", "no lacks 1 run of 4", nil},
		{"a spare joker makes them overlap", "3-10h x", "yes Joker", []change{jokers}},
	}, func(r *referee.Rules, cards string) ([]referee.Meld, error) {
		if strings.Contains(cards, "/") {
			return r.CheckContract(contract, groups(cards)...)
		}
		return r.FindContract(contract, card.MustParse(cards))
	})
}

func TestDeadwood(t *testing.T) {
	holds(t, []ruling{
		{"the best layout is not the longest run", "3h 4h 5h 6h 7h 6s 6c", "yes [7♥]", nil},
		{"a set is broken up to lay off", "8s 8c 8d 9s 7c / 5s 6s 7s / 9c Tc Jc", "yes [8♦]", nil},
		{"a joker goes where it saves most", "Kc Kd 2s 3s x", "yes [2♠ 3♠]", []change{jokers}},
		{"bare ranks count as they stand", "4 5 6 Kh", "yes [4 5 6 K♥]", nil},
		{"bare ranks that could be a set are refused", "K K x 4", "unsure K K Joker could be a set", []change{jokers}},
		{"a hand to arrange has 25 cards at most", "Ah-Kh As-Ks", "unsure limit is 25", nil},
	}, func(r *referee.Rules, cards string) ([]card.Card, error) {
		layout, err := r.Arrange(groups(cards)[0], groups(cards)[1:]...)
		return layout.Unmelded, err
	})
}

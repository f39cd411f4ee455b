package referee

import (
	"strings"
	"testing"

	"github.com/example/rummy/referee/card"
)

// A search may be cut short at any step. Whatever it had found by then, it must give the true answer or none.
func TestASearchThatIsCutShortGivesNoRuling(t *testing.T) {
	hand := card.MustParse("3h 4h 5h 6h 7h 8h 6s 6c 7s 9s Ts x x")
	table := [][]card.Card{card.MustParse("9h x Jh"), card.MustParse("6d 6h x")}
	runs := Contract{{Kind: Run}, {Kind: Run}, {Kind: Run, Size: 5}, {Kind: Set}}
	touching := [][]card.Card{card.MustParse("2-4h"), card.MustParse("5-7h"), card.MustParse("9-Ks"), card.MustParse("Qh Qd Qc")}
	for name, ask := range map[string]func(*Rules) (int, error){
		"Arrange": func(r *Rules) (int, error) { l, err := r.Arrange(hand, table...); return l.Deadwood, err },
		"LayOff":  func(r *Rules) (int, error) { l, err := r.LayOff(hand, table...); return l.Deadwood, err },
		"Discard": func(r *Rules) (int, error) { c, _, err := r.Discard(hand); return int(c.Rank), err },
		"Arrange around a pure run": func(r *Rules) (int, error) {
			r.PureRun = ExemptPureRun
			l, err := r.Arrange(hand)
			return l.Deadwood, err
		},
		"CheckShow":    func(r *Rules) (int, error) { melds, err := r.CheckShow(hand); return len(melds), err },
		"CheckOpening": func(r *Rules) (int, error) { _, worth, err := r.CheckOpening(hand); return worth, err },
		"FindContract": func(r *Rules) (int, error) { melds, err := r.FindContract(runs, hand); return len(melds), err },
		"CheckContract": func(r *Rules) (int, error) {
			melds, err := r.CheckContract(runs[1:], touching...)
			return len(melds), err
		},
		"CheckLayOff": func(r *Rules) (int, error) { l, err := r.CheckLayOff(hand[:6], true, table...); return len(l), err },
		"CheckLayOffOrSwap": func(r *Rules) (int, error) {
			_, swaps, err := r.CheckLayOffOrSwap(card.MustParse("Th 8h 7h"), true, table...)
			return len(swaps), err
		},
	} {
		withSteps := func(steps int) (int, error) {
			r := Standard()
			r.Packs, r.Jokers, r.JokerSwap, r.Effort = 2, 4, SwapInRuns, &Effort{maxSteps - steps}
			return ask(r)
		}
		want, wantErr := withSteps(maxSteps)
		if _, err := withSteps(0); kindOf(err) != TooHard || IsRuling(err) || !strings.Contains(err.Error(), "Group the cards") {
			t.Errorf("%s with no steps to take: got %v", name, err)
		}
		for steps := 1; steps < 1_000_000; steps += steps/16 + 1 {
			if got, err := withSteps(steps); kindOf(err) != TooHard && (got != want || kindOf(err) != kindOf(wantErr)) {
				t.Errorf("%s in %d steps: got %d, %v; want %d, %v", name, steps, got, err, want, wantErr)
			}
		}
	}
}

func TestEachQuestionHasItsOwnEffortUnlessOneIsShared(t *testing.T) {
	r, hand := Standard(), card.MustParse("3h 4h x")
	r.Jokers = 1
	if _, _, err := r.Discard(hand); err != nil || r.Effort != nil {
		t.Errorf("got %v, and the rules were left with %v", err, r.Effort)
	}
	r.Effort = new(Effort)
	_, _ = r.Arrange(hand)
	once := r.Effort.steps
	_, _ = r.Arrange(hand)
	if once == 0 || r.Effort.steps != 2*once {
		t.Errorf("one question took %d steps, and two %d", once, r.Effort.steps)
	}
}

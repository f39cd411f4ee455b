package referee_test

import (
	"fmt"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

func ExampleRules_Check() {
	rules, cards := referee.Standard(), card.MustParse("Ah Qh Kh")
	_, err := rules.Check(cards)
	fmt.Println(err)

	rules.AceHigh = true
	melds, _ := rules.Check(cards)
	fmt.Println(melds[0], "is a", melds[0].Kind)
	// Output:
	// A♥ Q♥ K♥ is not a run: aces are low at this table.
	// Q♥ K♥ A♥ is a run
}

func ExampleRules_Arrange() {
	layout, _ := referee.Standard().Arrange(card.MustParse("3h 4h 5h 6h 7h 6s 6c"))
	fmt.Println(card.Join(referee.Groups(layout.Melds)...), "leaves", layout.Unmelded, layout.Deadwood)
	// Output: 6♣ 6♥ 6♠ / 3♥ 4♥ 5♥ leaves [7♥] 7
}

func ExampleRules_Discard() {
	discard, layout, _ := referee.Standard().Discard(card.MustParse("4s 5s 6s Kh Kc 2d"))
	fmt.Println(discard, layout.Deadwood)
	// Output: K♥ 12
}

func ExampleRules_BestLayouts() {
	layouts, _, _ := referee.Standard().BestLayouts(card.MustParse("4s 5s 6s 7s 7h 7d 7c"), 10)
	for _, layout := range layouts {
		fmt.Println(card.Join(referee.Groups(layout.Melds)...))
	}
	// Unordered output:
	// 4♠ 5♠ 6♠ 7♠ / 7♣ 7♦ 7♥
	// 4♠ 5♠ 6♠ / 7♣ 7♦ 7♥ 7♠
}

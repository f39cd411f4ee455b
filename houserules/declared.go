package houserules

import "slices"

// The files declared_*.go say what each rule means, once. Which games have it, and its default there, is in game_*.go.

const (
	rebuys  = "Rebuys"
	onMoney = "Money"
)

// declared is every rule, in the order that they are listed.
var declared = slices.Concat(
	onSubject("The deal", dealRules),
	onSubject("Melds", meldRules),
	onSubject("Play", playRules),
	onSubject("Scoring a round", scoringRules),
	onSubject("Books and red threes", bookRules),
	onSubject("The end", endRules),
	onSubject(rebuys, rebuyRules),
	onSubject(onMoney, moneyRules),
	onSubject("The table's own", ownRules),
)

func onSubject(subject string, rules []Rule) []Rule {
	for i := range rules {
		rules[i].subject = subject
	}
	return rules
}

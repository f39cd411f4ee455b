package houserules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// phrases put a rule's values in words. The phrase for other is for any value that has none, and %s in it is the value.
type phrases map[string]string

const other = ""

// Summary gives the rules that a table should know before it deals, in a few short phrases.
// Any rule that is not by the book is among them, unless another rule leaves it nothing to decide.
func (r Rules) Summary(players int) []string {
	summary := r.describeCards(players)
	toldApart := []Key{seats, deck, wins, aceHigh, aceLow, roundTheCorner, packs, jokers, values, TargetScore, Elimination, Rounds, Rebuy, currency}
	for _, rule := range declared {
		if (r.isHeadline(rule) || r.isTheTables(rule)) && !slices.Contains(toldApart, rule.key) {
			summary = append(summary, r.say(rule)...)
		}
	}
	if r.Eliminates() {
		summary = append(summary, r.describeRebuy(players))
	}
	return append(summary, r.describeEnd())
}

// InWords gives every rule as a short phrase: those that are not by the book, and the rest.
// It leaves out the table's own rulings, a rule that another leaves nothing to decide, and a default that says nothing, such as "no stake".
func (r Rules) InWords() (changed, usual []string) {
	for _, rule := range declared {
		if r.isTheTables(rule) {
			changed = append(changed, r.say(rule)...)
		} else if r.differs(rule) || !r.goesWithoutSaying(rule) {
			usual = append(usual, r.say(rule)...)
		}
	}
	return changed, usual
}

// goesWithoutSaying reports whether a rule only says that the table does without something.
func (r Rules) goesWithoutSaying(rule Rule) bool {
	switch rule.key {
	case KnockLimit, maxSet: // none lifts a limit, which is worth saying
		return false
	case seats, deck, minSet, runs, wildLimitOnLayOffs, HandGrows, NobodyOut, advance:
		return true
	case Elimination, SpadesDouble, roundTheCorner, wildsApart, meldsDiffer, identicalRun:
		return r.text(rule.key) == no
	case Columns, RummyMultiplier:
		return r.text(rule.key) == "1"
	}
	return isOff(r.text(rule.key)) && r.text(rule.key) != no
}

func isOff(value string) bool { return slices.Contains([]string{no, none, "0", "0.00", "same"}, value) }

func (r Rules) differs(rule Rule) bool {
	return !slices.EqualFunc(r.Of(rule), defaultsOf(r.game).Of(rule), func(a, b Setting) bool { return a.Value == b.Value })
}

// say puts one rule in words, unless the game lacks it or it is idle.
func (r Rules) say(rule Rule) (said []string) {
	value := r.text(rule.key)
	switch {
	case rule.key == values:
		return []string{"values: " + r.Values()}
	case rule.key == handSize && value == auto && r.game.definition().dealByRound != nil:
		return []string{describeDeals(r.game.definition().dealByRound)}
	case rule.key == Bonuses, rule.key == Penalties:
		return r.sayNamed(rule)
	case value == "" || r.isIdle(rule):
		return nil
	}
	return []string{r.phraseFor(rule)}
}

func (r Rules) phraseFor(rule Rule) string {
	value := r.text(rule.key)
	phrase := cmp.Or(rule.says[value], rule.says[other])
	if amount, isMoney := rule.key.(Amount); isMoney {
		value = r.Cash(r.Money(amount))
	}
	return strings.Replace(phrase, "%s", value, 1)
}

func describeDeals(sizes []int) string {
	return fmt.Sprintf("%d cards each at first, and %d at the last", sizes[0], sizes[len(sizes)-1])
}

func (r Rules) sayNamed(rule Rule) (said []string) {
	for _, s := range r.Of(rule) {
		if s.Value != none {
			said = append(said, fmt.Sprintf("%s %s %s", s.part(), rule.says[other], s.Value))
		}
	}
	return said
}

// isIdle reports whether other rules leave this one nothing to decide.
func (r Rules) isIdle(rule Rule) bool {
	switch {
	case rule.subject == rebuys:
		return !r.Eliminates() || r.Word(Rebuy) == no && rule.key != Rebuy
	case rule.key == LowAceValue:
		return !r.game.definition().meldsScore && r.text(opening) == none
	case rule.key == aceHigh, rule.key == aceLow, rule.key == roundTheCorner:
		return r.deck() != card.Standard
	case rule.key == RedThreesNeedMeld, rule.key == AllRedThrees:
		return r.text(RedThree) == none
	case rule.key == currency:
		return r.text(currency) == none
	case rule.key == PointValue:
		return r.Eliminates()
	case rule.key == Pay:
		return r.Eliminates() || r.Money(PointValue) == 0
	}
	return false
}

func pick(condition bool, ifSo, ifNot string) string {
	if condition {
		return ifSo
	}
	return ifNot
}

package houserules

import (
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee"
)

// AllowedBy returns each rule on melds, lay-offs, swaps, openings or the pack that alone would turn a no into a yes, as
// key=value with the nearest value that does. It finds them by asking again under each changed rule. All those questions
// share one [referee.Effort], and a rule that it does not stretch to is left out.
func (r Rules) AllowedBy(seated int, ask func(*referee.Rules) error) []string {
	allowed, unchanged, effort := []string{}, *r.Referee(seated), new(referee.Effort)
	for _, rule := range declared {
		if !r.Has(rule.key) {
			continue
		}
		allows := func(value string) bool {
			changed := r
			changed.settings = maps.Clone(r.settings)
			changed.settings[rule.Key()] = Setting{Value: value}
			ref := changed.Referee(seated)
			if *ref == unchanged {
				return false
			}
			ref.Effort = effort
			return ask(ref) == nil
		}
		if value, found := nearestThat(allows, r.looserValues(rule, seated)); found {
			allowed = append(allowed, rule.Key()+"="+value)
		}
	}
	return allowed
}

// nearestThat returns the first of the values that allows something. Each value allows all that the one before does,
// so a binary search finds it.
func nearestThat(allows func(string) bool, values []string) (nearest string, found bool) {
	last := len(values) - 1
	if last < 0 || !allows(values[last]) {
		return "", false
	}
	return values[sort.Search(last, func(i int) bool { return allows(values[i]) })], true
}

// looserValues returns the values that may loosen a rule, the nearest first.
func (r Rules) looserValues(rule Rule, seated int) []string {
	if rule.IsYesOrNo() {
		if r.text(rule.key) == yes {
			return []string{no}
		}
		return []string{yes}
	}
	switch rule.key {
	case minRun, opening, setNaturals:
		now, _ := r.number(rule.key)
		lower := numbers(rule.takes.from, now-1)
		slices.Reverse(lower)
		return lower
	case packs:
		return numbers(r.pack(seated).packs+1, rule.takes.to)
	case jokers:
		return numbers(r.pack(seated).jokers+1, rule.takes.to)
	case jokerSwap: // full-set is never suggested, as only one game is played so
		return map[string][]string{no: {"runs", "any"}, "runs": {"any"}, "full-set": {"any"}}[r.text(jokerSwap)]
	case maxSet, wildLimit:
		if now, isNumber := r.number(rule.key); isNumber {
			return numbers(now+1, rule.takes.to)
		}
		return rule.takes.words[slices.Index(rule.takes.words, r.text(rule.key))+1:]
	}
	return nil
}

func numbers(from, to int) (texts []string) {
	for n := from; n <= to; n++ {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}

// Explain adds to a refusal the settings that would each allow what was refused.
func Explain(refusal string, allowedBy ...string) string {
	if len(allowedBy) == 0 {
		return refusal
	}
	others := ""
	if len(allowedBy) > 1 {
		others = ", as would " + english.WordSeries(allowedBy[1:], "or")
	}
	return strings.TrimSuffix(refusal, ".") + " (" + allowedBy[0] + " would allow it" + others + ")."
}

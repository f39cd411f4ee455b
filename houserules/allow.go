package houserules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee"
)

// AllowedBy returns each rule on melds, lay-offs or the pack that alone would turn a no into a yes, as
// key=value with the nearest value that does. It finds them by asking again under each changed rule.
func (r Rules) AllowedBy(seated int, ask func(*referee.Rules) error) []string {
	allowed, was := []string{}, *r.Referee(seated)
	for _, rule := range declared {
		if !r.Has(rule.key) {
			continue
		}
		for _, value := range r.nearestValues(rule, seated) {
			changed := r
			changed.settings = maps.Clone(r.settings)
			changed.settings[rule.Key()] = Setting{Value: value}
			if ref := changed.Referee(seated); *ref != was && ask(ref) == nil {
				allowed = append(allowed, rule.Key()+"="+value)
				break
			}
		}
	}
	return allowed
}

// nearestValues returns the values that loosen a rule, the nearest first.
func (r Rules) nearestValues(rule Rule, seated int) []string {
	var now int
	switch {
	case rule.IsYesOrNo():
		return rule.takes.words
	case rule.key == minRun:
		shorter := numbers(rule.takes.from, r.Number(minRun)-1)
		slices.Reverse(shorter)
		return shorter
	case rule.key == packs:
		now = r.pack(seated).packs
	case rule.key == jokers:
		now = r.pack(seated).jokers
	case rule.key == maxSet, rule.key == wildLimit:
		var isNumber bool
		if now, isNumber = r.Limit(Limit(rule.Key())); !isNumber {
			return rule.takes.words[slices.Index(rule.takes.words, r.text(rule.key))+1:]
		}
	default:
		return nil
	}
	return numbers(now+1, rule.takes.to)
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

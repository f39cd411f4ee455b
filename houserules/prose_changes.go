package houserules

import (
	"slices"
	"strings"
)

// Describe puts in words what some rules that have just been set now come to, a phrase for each.
func (r Rules) Describe(changed []Setting) (said []string) {
	for _, s := range changed {
		rule, _ := Lookup(s.Key)
		if phrase := r.describeChange(rule, s, changed); phrase != "" && !slices.Contains(said, phrase) {
			said = append(said, phrase)
		}
	}
	return said
}

func (r Rules) describeChange(rule Rule, s Setting, changed []Setting) string {
	switch rule.key {
	case aceHigh, aceLow, roundTheCorner:
		return r.aceRuns()
	case TargetScore, Elimination, Rounds:
		return r.describeEnd()
	case values:
		return r.valuesInWords(func(part string) bool {
			return slices.ContainsFunc(changed, func(s Setting) bool {
				return strings.HasPrefix(s.Key, values.key()+".") && slices.Contains([]string{part, red + part, black + part}, s.part())
			})
		})
	case rulings:
		return pick(s.Value == none, "no ruling of our own on "+s.part(), "on "+s.part()+": "+s.Value)
	case Bonuses, Penalties:
		return pick(s.Value == none, "no "+s.part()+" "+rule.says[other], s.part()+" "+rule.says[other]+" "+s.Value)
	case currency:
		return pick(s.Value == none, "money with no sign", r.phraseFor(rule))
	}
	return r.phraseFor(rule) + pick(r.isIdle(rule), " (which decides nothing under these rules)", "")
}

func (r Rules) aceRuns() string {
	switch {
	case r.Yes(roundTheCorner):
		return "A-2-3, Q-K-A and K-A-2 are runs"
	case r.Yes(aceHigh) && r.Yes(aceLow):
		return "Q-K-A and A-2-3 are runs"
	case r.Yes(aceHigh):
		return "Q-K-A is a run, and A-2-3 is not"
	}
	return "A-2-3 is a run, and Q-K-A is not"
}

package houserules

import "slices"

// Describe gives a phrase for each rule that has just been changed, as it now stands.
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
	case TargetScore, Elimination, Rounds, wins:
		return r.describeEnd()
	case values:
		return r.valuesInWords(func(part string) bool {
			keys := []Word{values.part(part), values.part(red + part), values.part(black + part)}
			return slices.ContainsFunc(changed, func(s Setting) bool { return slices.Contains(keys, Word(s.Key)) })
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

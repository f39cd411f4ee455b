package rulebook

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// tables are the facts that say which topics matter, for a table of each kind.
var tables = []Facts{
	{"game": "rummy", "melds-on-table": "yes", "rummy-multiplier": "2", "teams-allowed": "yes"},
	{"game": "rummy", "melds-on-table": "yes", "rummy-multiplier": "1", "teams-allowed": "yes", "wilds": "yes", "opening": "40", "elimination": "yes"},
	{"game": "gin", "knocks": "yes", "lay-offs": "yes"},
	{"game": "knock", "knocks": "yes", "lay-offs": "yes"},
	{"game": "contract", "melds-on-table": "yes", "rummy-multiplier": "1", "teams-allowed": "yes", "wilds": "yes", "contracts": "yes"},
	{"game": "500", "melds-on-table": "yes", "teams-allowed": "yes", "wilds": "yes"},
	{"game": "rumino", "knocks": "yes", "wilds": "yes", "elimination": "yes"},
	{"game": "indian", "exempt": "nothing", "wilds": "yes", "elimination": "yes"},
	{"game": "three-thirteen", "wilds": "yes"},
}

// tableFor picks where a topic is asked about: nine times in ten, at a table where it matters.
func tableFor(topic string, random *rand.Rand) Facts {
	fitting := slices.DeleteFunc(slices.Clone(tables), func(at Facts) bool {
		return slices.ContainsFunc(For(at["game"], at).Topics(), func(t Topic) bool { return t.Name == topic && !t.Matters(at) })
	})
	if random.IntN(10) == 0 {
		fitting = tables
	}
	return fitting[random.IntN(len(fitting))]
}

// eachLeftOut ranks every example by a matcher that has learnt from the other nine tenths.
func eachLeftOut(visit func(topic, question string, ranked []candidate)) {
	const folds = 10
	random := rand.New(rand.NewPCG(1, 1))
	for fold := range folds {
		learnt, leftOut := examples(), examples()
		for k, s := range examples() {
			learnt[k].lines, leftOut[k].lines = nil, nil
			for i, line := range s.lines {
				if i%folds == fold {
					leftOut[k].lines = append(leftOut[k].lines, line)
				} else {
					learnt[k].lines = append(learnt[k].lines, line)
				}
			}
		}
		matchers := map[string]*matcher{}
		for _, at := range tables {
			matchers[at["game"]] = newMatcher(synonyms(), learnt, For(at["game"], at).Topics())
		}
		for _, s := range leftOut {
			for _, line := range s.lines {
				at := tableFor(s.name, random)
				visit(s.name, line, matchers[at["game"]].rank(line, at))
			}
		}
	}
}

// BenchmarkCrossValidation reports the accuracy, not the time. With -v it lists the examples that were missed.
func BenchmarkCrossValidation(b *testing.B) {
	counts, asked, settled := map[string]float64{}, 0.0, 0.0
	for b.Loop() {
		eachLeftOut(func(topic, question string, ranked []candidate) {
			match := decide(ranked)
			place := slices.Index(match.Topics, topic)
			asked++
			if topic != noTopic {
				settled++
			}
			for figure, holds := range map[string]bool{
				"first": place == 0, "shown": place >= 0, "sure-right": match.Sure && place == 0, "sure-wrong": match.Sure && place != 0,
			} {
				if holds {
					counts[figure]++
				}
			}
			if place != 0 && topic != noTopic && testing.Verbose() {
				b.Logf("%s: %q found %v", topic, question, match.Topics)
			}
		})
	}
	b.ReportMetric(0, "ns/op")
	for _, figure := range []string{"first", "shown", "sure-right"} {
		b.ReportMetric(100*counts[figure]/settled, "%"+figure)
	}
	b.ReportMetric(100*counts["sure-wrong"]/asked, "%sure-wrong")
}

func BenchmarkFirstQuestion(b *testing.B) {
	for b.Loop() {
		newMatcher(synonyms(), examples(), sharedTopics()).rank("can I throw away the card that I just picked up", tables[0])
	}
}

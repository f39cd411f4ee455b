package scoring_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/elliotchance/pie/v2"
	"pgregory.net/rapid"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file plays the random evenings that the properties are tried on.

var names = []string{"Ann", "Bob", "Cy", "Dee", "Eve"}

// tables are every game and preset, and the house rules that change who shares a total or how money is paid.
func tables() []string {
	all := []string{
		"rummy teams=2", "contract teams=2 rummy-multiplier=2", "500 teams=2 pay=pairwise", "gin columns=2 gin-boxes=1",
		"rummy scoring=winner-collects out-bonus=5", "contract elimination=yes target-score=90 rebuy=highest+1 rebuy-price=0.07",
		"pad teams=2 point-value=0.03", "kalooki hand-price=0.10 rummy-price=0.25", "contract teams=2 hand-price=0.07", "shanghai advance=each",
	}
	for _, game := range houserules.Games() {
		all = append(all, string(game))
	}
	for _, preset := range presets {
		all = append(all, preset.Name)
	}
	return all
}

func randomTable(t *rapid.T, table string) *scoring.Session {
	game, house, _ := strings.Cut(table, " ")
	house += " stake=0.33 next-dealer=" + rapid.SampledFrom([]string{"left", "winner", "loser"}).Draw(t, "dealer")
	for _, players := range rapid.Permutation([]int{2, 3, 4}).Draw(t, "players") {
		if s, err := start(fmt.Sprint(game, " ", strings.Join(names[:players], " "), " ", house)); err == nil {
			return s
		}
	}
	t.Fatalf("%s seats no table of two to four", table)
	return nil
}

// A way is how a round is told: the entries of one who ends it, and those of the rest. N is some points, in a sum that is never taken for a card.
type way struct{ ending, others []string }

// ways are by preset, or else by game.
var ways = map[string]way{
	"rummy":    {[]string{"out", "out", "rummy"}, []string{"N"}},
	"contract": {[]string{"out", "rummy"}, []string{"N"}},
	"500":      {[]string{"out 120"}, []string{"N"}},
	"canasta": {
		[]string{"out 1300", "concealed natural 2 mixed 2 melded 300", "out natural 2 mixed 2 wild-books 1 melded 600", "-20"},
		[]string{"N", "red 1 melded N held N", "red-held 1 melded 9 9 9 9 9 9 2 / A A A held K 3s"},
	},
	"tonk":             {[]string{"out", "tonk", "dealt", "drop 9", "drop 2 3", "9"}, []string{"9", "4", "K 5"}},
	"pad":              {[]string{"N", "-7"}, []string{"N", "0"}},
	"advance=each":     {[]string{"out"}, []string{"down N", "N"}},
	"phases":           {[]string{"out"}, []string{"down 55", "20", "75", "11b wild"}},
	"tiles":            {[]string{"out", "N"}, []string{"N", "13 7r"}},
	"five-suits":       {[]string{"out"}, []string{"N", "7* Kh"}},
	"jamaican-kalooki": {[]string{"out", "rummy"}, []string{"N", "As Ah K"}},
}

func wayAt(t *rapid.T, table string, rules houserules.Rules) way {
	for _, name := range append(strings.Fields(table), string(rules.Game())) {
		if found, has := ways[name]; has {
			return found
		}
	}
	if rules.Has(houserules.KnockLimit) {
		return way{[]string{fmt.Sprint("knock ", rapid.IntRange(0, min(7, rules.Number("knock-limit"))).Draw(t, "knock"))}, []string{"N"}}
	}
	return way{[]string{"out"}, []string{"N"}}
}

func randomRound(t *rapid.T, table string, s *scoring.Session) string {
	standings, told := s.Standings(), wayAt(t, table, s.Rules())
	playing := standings.Next.Playing
	switch {
	case s.Rules().Has(houserules.BookSize):
		playing = pie.Map(standings.Sides, func(side scoring.Side) string { return rapid.SampledFrom(side.Players).Draw(t, "partner") })
	case playing == nil:
		in := pie.Filter(standings.Players, func(p scoring.Standing) bool { return p.Status == scoring.In })
		playing = pie.Map(in, func(p scoring.Standing) string { return p.Name })
	}
	if len(playing) == 0 {
		return "dead"
	}
	var entries []string
	if s.Rules().NeedsUpcard() {
		entries = []string{"upcard 9s"}
	}
	caller := rapid.SampledFrom(playing).Draw(t, "caller")
	for _, name := range playing {
		choices := told.others
		if name == caller {
			choices = told.ending
		}
		points := fmt.Sprint(71-rapid.IntRange(1, 70).Draw(t, "short of 71"), "+0")
		entries = append(entries, name+": "+strings.ReplaceAll(rapid.SampledFrom(choices).Draw(t, "entry"), "N", points))
	}
	return strings.Join(entries, " ")
}

func randomChange(t *rapid.T, table string, s *scoring.Session) string {
	for _, p := range s.Standings().Players {
		if p.MayRebuy && rapid.Bool().Draw(t, "a rebuy") {
			return "rebuy " + p.Name
		}
	}
	if rapid.Bool().Draw(t, "a round") {
		return randomRound(t, table, s)
	}
	return strings.NewReplacer(
		"WHO", rapid.SampledFrom(names).Draw(t, "who"), "OTHER", rapid.SampledFrom(names).Draw(t, "other"),
		"ROUND", fmt.Sprint(rapid.IntRange(1, 4).Draw(t, "round")), "N", fmt.Sprint(rapid.IntRange(1, 150).Draw(t, "n")),
	).Replace(rapid.SampledFrom([]string{
		"edit ROUND WHO: N", "rebuy WHO", "undo", "penalty WHO N", "strike ROUND", "set target-score=N", "rebuy WHO ROUND", "redo", "dead",
		"strike ROUNDa", "edit ROUND WHO: away", "edit ROUND dead", "join WHO", "join WHO OTHER", "leave WHO", "bonus WHO N", "dealer WHO",
		"rename WHO OTHER", "set point-value=0.07", "set ties=share", "set stake=N", "end", "split", "split WHO=66",
	}).Draw(t, "change"))
}

var somePoints = regexp.MustCompile(`\d+\+0`)

// forEachChange plays random commands at every table, and shows the property each one that is accepted.
// It fails if a table takes no round, or some kind of change or of entry is never taken, as the property would then be untried.
func forEachChange(t *testing.T, property func(t *rapid.T, before, after *scoring.Session)) {
	if testing.Short() {
		t.Skip("one trial is too few to reach every kind of change")
	}
	t.Parallel()
	kinds, rounds, typed := map[scoring.Kind]bool{}, map[string]int{}, map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		for _, table := range tables() {
			s := randomTable(t, table)
			for range 25 {
				next, err := do(s, randomChange(t, table, s))
				if err != nil {
					continue
				}
				property(t, s, next)
				s, kinds[next.Last().Kind] = next, true
				if ruling := s.Last().Ruling; ruling != nil {
					for _, h := range ruling.Hands {
						typed[somePoints.ReplaceAllString(h.Typed, "N")] = true
					}
				}
			}
			rounds[table] += len(slices.DeleteFunc(s.Rows(), func(row scoring.Row) bool { return row.Round == 0 || row.Note == "dead" }))
		}
	})
	for table, played := range rounds {
		if played == 0 {
			t.Errorf("no round of %s was accepted", table)
		}
	}
	for name, told := range ways {
		if untried := pie.FilterNot(slices.Concat(told.ending, told.others), func(entry string) bool { return typed[entry] }); untried != nil {
			t.Errorf("%q was never accepted in %s", untried, name)
		}
	}
	if len(kinds) < 14 {
		t.Errorf("only these kinds of change were accepted: %v", kinds)
	}
}

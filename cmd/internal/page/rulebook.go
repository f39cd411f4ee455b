package page

import (
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
)

type rulebookPage struct {
	Title, Subtitle string
	view.Rulebook
}

// Rulebook returns a page of all of a table's rulings. The preset may be empty.
func Rulebook(rules houserules.Rules, at houserules.Table, preset string) ([]byte, error) {
	game := config.Title(rules, preset)
	summary := "In short: " + strings.Join(rules.Summary(at.Seated), " · ")
	return render("rulebook.html", rulebookPage{game + ": our rulebook", summary, uncitedRulebook(rules, at)}, rules.Cash)
}

func uncitedRulebook(rules houserules.Rules, at houserules.Table) view.Rulebook {
	rulebook := view.RulebookOf(rules, at, "")
	for _, stage := range rulebook.AllStages() {
		for i, answer := range stage.Answers {
			stage.Answers[i].Ruling = uncited(answer.Ruling)
		}
	}
	return rulebook
}

// uncited cuts "(House rule: KEY.)" from a ruling's end, as a key is of no use on paper.
func uncited(ruling string) string {
	if end := strings.LastIndex(ruling, " (House rule"); end >= 0 {
		return ruling[:end]
	}
	return ruling
}

package recap

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
)

// RulesOf returns a game's rules: the few that its tables change most, and the rest, with those of one subject together.
func RulesOf(game houserules.Game) (often, rest []houserules.Rule) {
	often = game.Often()
	return often, pie.Filter(houserules.Declared(), func(rule houserules.Rule) bool {
		_, has := rule.Default(game)
		return has && !slices.ContainsFunc(often, func(other houserules.Rule) bool { return other.Key() == rule.Key() })
	})
}

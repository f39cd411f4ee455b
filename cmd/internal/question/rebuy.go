package question

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/scoring"
)

// mayRebuy answers "may Bob come back in" by trying it on a game that is not saved.
func (r *reading) mayRebuy() *Answer {
	game := r.rules.Session
	if game == nil || !r.says("rebuy") {
		return nil
	}
	out := pie.Filter(app.Players(game), func(name string) bool { return standingOf(game, name).Status == scoring.Out })
	names := r.names()
	switch namedOut := pie.Intersect(names, out); {
	case len(namedOut) == 1: // "Ann says that Cy cannot"
		names = namedOut
	case names == nil && r.says("someone-rebuys"):
		names = out
	}
	if len(names) != 1 {
		return nil
	}
	after, err := game.Rebuy(app.Stamp(), names[0])
	if err != nil {
		return yesOrNo(false, "rebuy", "%v", err)
	}
	price := ""
	if cost := r.rules.RebuyPrice(); cost > 0 {
		price = ", for " + r.rules.Cash(cost)
	}
	return yesOrNo(true, "rebuy", "%s may rebuy, at a total of %d%s.", names[0], standingOf(after, names[0]).Total, price)
}

func standingOf(game *scoring.Session, name string) scoring.Standing {
	players := game.Standings().Players
	return players[slices.IndexFunc(players, func(p scoring.Standing) bool { return p.Name == name })]
}

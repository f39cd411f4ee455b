package merge

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/scoring"
)

// This file says which of a sheet's games are sessions that came in before, by their scores, their dates and their place.

// An outline is a game as it is compared, whatever the order of its columns and the letter case of its names.
type outline struct {
	players []string // who scored
	rounds  []string // each as "ann 10, bob 5". A 0 is left out, so that a newcomer's noughts change no earlier round
	days    []scoring.Day
	place   int
}

func outlineOf(players []string, scores scoring.Sheet, place int) outline {
	o := outline{days: scores.Dates, place: place}
	names, scored := pie.Map(players, scoring.NameKey), map[string]bool{}
	for _, row := range scores.Rows {
		var round []string
		for seat, points := range row {
			if points != nil {
				scored[names[seat]] = true
			}
			if points != nil && *points != 0 {
				round = append(round, names[seat]+" "+strconv.Itoa(*points))
			}
		}
		slices.Sort(round)
		o.rounds = append(o.rounds, strings.Join(round, ", "))
	}
	o.players = slices.Sorted(maps.Keys(scored))
	if len(scores.Rows) == 0 {
		o.players = slices.Sorted(slices.Values(names))
	}
	return o
}

// begins reports whether another game is this one, or this one with more rounds at its end.
func (o outline) begins(longer outline) bool {
	if len(o.rounds) == len(longer.rounds) {
		return slices.Equal(o.players, longer.players) && slices.Equal(o.rounds, longer.rounds)
	}
	return len(o.rounds) > 0 && len(o.rounds) < len(longer.rounds) && slices.Equal(o.rounds, longer.rounds[:len(o.rounds)]) &&
		!slices.ContainsFunc(o.players, func(name string) bool { return !slices.Contains(longer.players, name) })
}

// compareDays counts the rounds that both games date alike, and those that they date differently.
func (o outline) compareDays(other outline) (alike, different int) {
	for i := range min(len(o.days), len(other.days)) {
		switch {
		case o.days[i] == "" || other.days[i] == "":
		case o.days[i] == other.days[i]:
			alike++
		default:
			different++
		}
	}
	return alike, different
}

// isVersionOf reports whether two games are one, though either may have more rounds. A date or two may have been mended.
func (o outline) isVersionOf(other outline) bool {
	const enoughRows = 5 // for the same scores on other days to be no chance
	alike, different := o.compareDays(other)
	isAnotherNight := different > 0 && alike == 0 && (o.place > 0 || min(len(o.rounds), len(other.rounds)) < enoughRows)
	return (o.place > 0) == (other.place > 0) && !isAnotherNight && (o.begins(other) || other.begins(o))
}

// A pair is a game, by its index, and a session that could be it.
type pair struct {
	game   int
	with   *earlier
	moved  int  // by how many places in the sheet
	added  int  // how many more rounds the game has
	isSure bool // it holds even if no other game has moved as far
}

// pairs returns every pair that could be one game, the likeliest first.
//
// Two games may end 265 to 105 by chance. So a game that has moved in the sheet is paired only if it has the same date, or
// several rounds, or if another game has moved as far, as all do when a row is put in at the top.
func pairs(games []sheet.Game, sessions []*earlier) []pair {
	byPlace := slices.SortedStableFunc(slices.Values(sessions), func(a, b *earlier) int { return a.place - b.place })
	byFirstRound := pie.GroupBy(byPlace, func(e *earlier) string { return pie.First(e.rounds) })
	var all []pair
	evidence := map[int]int{} // by a number of places, how many games may have moved so far
	unmoved := map[int]bool{} // the sessions that match the sheet's first games in order. Pairing each only once saves memory
	for i, game := range games {
		o, moves := outlineOf(game.Players, game.Sheet, game.Place), map[int]bool{}
		versions := pie.FilterNot(nearest(byFirstRound[pie.First(o.rounds)], o), func(e *earlier) bool { return unmoved[e.number] })
		at := slices.IndexFunc(versions, func(e *earlier) bool { return e.place == i+1 && len(e.rounds) == len(o.rounds) })
		if at >= 0 && len(unmoved) == i {
			versions, unmoved[versions[at].number] = versions[at:at+1], true
		}
		for _, e := range versions {
			dated, _ := o.compareDays(e.outline)
			p := pair{game: i, with: e, moved: game.Place - e.place, added: len(o.rounds) - len(e.rounds)}
			p.isSure = p.moved == 0 || dated > 0 || len(e.rounds) > 1 && p.added >= 0
			all, moves[p.moved] = append(all, p), true
		}
		for moved := range moves {
			evidence[moved]++
		}
	}
	all = slices.DeleteFunc(all, func(p pair) bool { return !p.isSure && evidence[p.moved] < 2 })
	slices.SortStableFunc(all, func(a, b pair) int {
		return cmp.Or(
			cmp.Compare(a.distance(), b.distance()),
			cmp.Compare(evidence[b.moved], evidence[a.moved]),
			cmp.Compare(max(a.moved, -a.moved), max(b.moved, -b.moved)),
		)
	})
	return all
}

// nearest returns the versions of a game, among sessions in order of place. Where very many begin alike, as in a sheet that has
// only 1 for a win and 0 for a loss, it looks only near the game's own place.
func nearest(sessions []*earlier, game outline) []*earlier {
	const near = 200
	if game.place > 0 {
		at, _ := slices.BinarySearchFunc(sessions, game.place, func(e *earlier, place int) int { return e.place - place })
		sessions = sessions[max(at-near, 0):min(at+near, len(sessions))]
	}
	return pie.Filter(sessions, func(e *earlier) bool { return game.isVersionOf(e.outline) })
}

// distance ranks a pair. A session with just the game's rounds is best, then one with more, then the one that lacks the fewest.
func (p pair) distance() int {
	switch {
	case p.added == 0:
		return 0
	case p.added < 0:
		return 1
	case p.with.canGrow:
		return 1 + p.added
	}
	return math.MaxInt32/2 + p.added
}

// partners gives each game the session that it is, or nil. No session is two games.
func partners(games int, all []pair) []*earlier {
	found, taken := make([]*earlier, games), map[int]bool{}
	for _, p := range all {
		if found[p.game] == nil && !taken[p.with.number] {
			found[p.game], taken[p.with.number] = p.with, true
		}
	}
	return found
}

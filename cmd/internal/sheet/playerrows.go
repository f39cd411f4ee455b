package sheet

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/scoring"
)

// playerRows is a sheet with a row for each player and round, as programs write them.
//
//	Date,       Round, Player, Score
//	2024-01-05,     1, Ann,        0
//	2024-01-05,     1, Bob,       23
type playerRows struct {
	names, scores column
	keys          []column // rows that agree in all of these are one round
}

func findPlayerRows(t *table, names column) (shape, error) {
	keys := t.where(func(c column) bool {
		return !c.isEmpty() && c.role.tellsRounds() && !c.saysOnly(" rounds hands games ") // those are counts
	})
	scores := t.scoreColumns()
	if len(scores) == 0 && len(keys) > 0 {
		scores = t.where(func(c column) bool { return c.role == totalColumn && c.numbers+c.money > 0 })
	}
	points, err := t.theScores(names, scores)
	return playerRows{names, points, keys}, err
}

func (p playerRows) taken() []column { return append([]column{p.names, p.scores}, p.keys...) }

func (p playerRows) String() string {
	if len(p.keys) == 0 {
		return "one round, with a row for each player"
	}
	return "a row for each player, and a round for each " + english.WordSeries(headings(p.keys), "and")
}

func (p playerRows) read(r *reader) error {
	lines := r.linesOfScores(p.names, p.keys)
	seats, err := r.seatNamesIn(lines, p.names)
	if err != nil {
		return err
	}
	rounds := map[string]int{}
	above := make([]string, len(p.keys))
	for _, l := range lines {
		key := p.keyOf(l, above)
		points, err := r.score(l, p.scores)
		if err != nil {
			return err
		}
		name := l.Cell(p.names.at)
		seat, isPlaying := seats[scoring.NameKey(name)]
		switch {
		case points != nil && name == "":
			return fmt.Errorf("row %d, column %s: there is a score, but no name. Type whose it is.", l.Number, p.names.heading)
		case points == nil || !isPlaying:
			continue
		}
		if _, isBegun := rounds[key]; !isBegun {
			rounds[key] = len(r.rounds)
			if err := r.beginRound(l); err != nil {
				return err
			}
		}
		round := r.rounds[rounds[key]]
		if round.points[seat] != nil {
			return fmt.Errorf("row %d, column %s: %.40s comes twice in the round that begins in row %d. "+
				"Remove one, or tell the rounds apart in a column headed Round.", l.Number, p.names.heading, name, round.Number)
		}
		round.points[seat] = points
	}
	return nil
}

// keyOf is the same for the rows of one round. An empty cell goes on from the one above, as a merged cell does.
func (p playerRows) keyOf(l line, above []string) string {
	for i, c := range p.keys {
		if l.Cell(c.at) != "" {
			above[i] = cellKey(l.Cell(c.at))
		}
	}
	key := strings.Join(above, "\n") + "\n" + l.game
	if len(p.keys) == 0 { // there may still be dates, under a heading that is not known
		key += "\n" + l.date.text
	}
	return key
}

package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// playerColumns is the usual shape: a column for each player, and a row for each round.
//
//	Round, Ann, Bob
//	    1,   0,  23
type playerColumns []column

func (p playerColumns) taken() []column { return p }

func (playerColumns) String() string { return "a column for each player" }

func (p playerColumns) read(r *reader) error {
	r.Players = headings(p)
	p.noteStrayNumbers(r)
	for _, l := range r.lines {
		if p.repeatsNames(l) {
			continue
		}
		if err := p.readLine(r, l); err != nil {
			return err
		}
	}
	r.rounds = p.withoutBareTotals(r)
	return nil
}

func (p playerColumns) noteStrayNumbers(r *reader) {
	if at := slices.IndexFunc(r.table.above, isRowOfScores); at >= 0 {
		r.Warn("Row %d has numbers, but stands above the names in row %d, and was left out.", r.table.above[at].Number, r.table.header.Number)
	}
	isTooLong := func(row grid.Row) bool { return grid.LooksNumeric(row.Cell(len(r.table.header.Cells))) }
	if at := slices.IndexFunc(r.table.rows, isTooLong); at >= 0 && r.Options.Players == nil {
		r.Warn("Row %d has a number past the last heading, which was left out. "+
			"If a score has a comma in it, put it in quotes.", r.table.rows[at].Number)
	}
}

// repeatsNames knows the row of names where it heads another game.
func (p playerColumns) repeatsNames(l line) bool {
	return isText(l.Cell(p[0].at)) && !slices.ContainsFunc(p, func(c column) bool { return !sameName(l.Cell(c.at), c.heading) })
}

func (p playerColumns) readLine(r *reader, l line) error {
	switch {
	case r.table.columns[0].role == otherColumn && slices.Contains(r.Players, l.Cell(0)): // the dealer, who may be called Win
	case p.isTotals(r, l):
		r.totals = append(r.totals, l)
		return nil
	case p.isSummary(r, l):
		r.leaveOut(l, p.label(r, l))
		return nil
	case isRemark(l) && slices.ContainsFunc(p, func(c column) bool { return l.Cell(c.at) != "" }):
		r.leaveOut(l, strings.Join(l.Cells, ""))
		return nil
	case !l.HasNumber() && len(pie.Filter(p, func(c column) bool { return isText(l.Cell(c.at)) && !hasDigit(l.Cell(c.at)) })) >= 2:
		return fmt.Errorf("row %d has words where scores should be. Delete the row. "+
			"If other players sat down, give everyone a column under the first row of names, empty where they did not play.", l.Number)
	}
	points := make([]*int, len(p))
	for i, c := range p {
		var err error
		if points[i], err = r.score(l, c); err != nil {
			return err
		}
		if points[i] != nil && r.grid.Merged[grid.Place{Row: l.Number, Column: c.at}] && (column{at: c.at + 1}).isAmong(p) {
			r.Warn("Row %d has one score merged over several players' columns, and only %s was given it. Type it in each.", l.Number, c.heading)
		}
	}
	if slices.ContainsFunc(points, isScored) {
		r.rounds = append(r.rounds, round{line: l, points: points})
	}
	return nil
}

// labels returns what a row has before the players' cells, or else in a column of rounds after them.
func (p playerColumns) labels(r *reader, l line) (labels []string) {
	first := slices.MinFunc(p, func(a, b column) int { return a.at - b.at }).at
	for at, cell := range l.Cells {
		if c := r.table.columns[at]; cell != "" && (at < first || c.role == roundColumn && !c.isAmong(p)) {
			labels = append(labels, cell)
		}
	}
	return labels
}

func (p playerColumns) label(r *reader, l line) string { return pie.First(p.labels(r, l)) }

// isTotals is stricter about a word among the notes, where "final" may just be the last round.
func (p playerColumns) isTotals(r *reader, l line) bool {
	labels := p.labels(r, l)
	if len(labels) == 0 {
		return slices.ContainsFunc(l.Cells, isSumWord)
	}
	return isTotalsLabel(labels[0]) || slices.ContainsFunc(labels, isSumWord)
}

// isSummary knows an average or a place by its name, or by a word under the totals where the rounds had numbers.
func (p playerColumns) isSummary(r *reader, l line) bool {
	label := p.label(r, l)
	if isSummaryLabel(label) {
		return true
	}
	if label == "" || len(r.totals) == 0 || len(r.rounds) == 0 {
		return false
	}
	last := r.rounds[len(r.rounds)-1].line
	return l.game == last.game && !slices.ContainsFunc(p.labels(r, l), hasDigit) && hasDigit(p.label(r, last))
}

// withoutBareTotals drops the last row of each game if it has no label, and can hardly be anything but totals.
func (p playerColumns) withoutBareTotals(r *reader) (kept []round) {
	namesLeft := r.table.where(func(c column) bool { return !c.isAmong(p) && r.table.mayBeName(c) }) // a player called Key has a total too
	for _, rounds := range runs(r.rounds) {
		last, before := rounds[len(rounds)-1], rounds[:len(rounds)-1]
		hasTotalsUnder := slices.ContainsFunc(r.totals, func(t line) bool { return t.game == last.game && t.Number > last.Number })
		if hasTotalsUnder || len(before) == 0 {
			kept = append(kept, rounds...)
			continue
		}
		previous := before[len(before)-1]
		scores := slices.Concat(p, pie.Filter(namesLeft, func(c column) bool { return grid.LooksNumeric(last.Cell(c.at)) }))
		label, isBare, adds := p.label(r, previous.line), isBare(r.table, last.line, scores), !r.Options.Running
		lacksLabel := isBare && len(p.labels(r, previous.line)) > len(p.labels(r, last.line))
		const isTheSum = "Row %d is the sum of the other rows, and was added as a round. If it is the totals, delete it, or label it Total."
		switch {
		case adds && isBare && areTheSums(scores, last, before, lacksLabel || last.Number > previous.Number+1):
			r.Warn("Row %d is the sums of the rows above it, so it was taken for totals and not added. "+
				"If it is a round, enter it with round --points.", last.Number)
			rounds = before
		case adds && last.isSumOf(before):
			r.Warn(isTheSum, last.Number)
		case adds && rounds[0].isSumOf(rounds[1:]):
			r.Warn(isTheSum, rounds[0].Number)
		case lacksLabel && label != previous.date && cellKey(label) != previous.game:
			r.Warn("Row %d has no label, and was added as a round. If it is the totals, label it Total.", last.Number)
		}
		kept = append(kept, rounds...)
	}
	return kept
}

// isBare reports whether a row has nothing but scores, and perhaps their sum.
func isBare(t *table, l line, scores []column) bool {
	return len(t.where(func(c column) bool { return l.Cell(c.at) != "" && !c.isAmong(scores) && c.role != totalColumn })) == 0
}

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
	if at := slices.IndexFunc(r.table.above, isRowOfScores); at >= 0 {
		r.Warn("Row %d has numbers, but stands above the names in row %d, and was left out.", r.table.above[at].Number, r.table.header.Number)
	}
	for _, l := range r.lines {
		if r.Options.Players == nil && grid.LooksNumeric(l.Cell(len(r.table.header.Cells))) {
			r.WarnOnce("Row %d has a number past the last heading, which was left out. If a score has a comma in it, put it in quotes.", l.Number)
		}
		if err := p.readLine(r, l); err != nil {
			return err
		}
	}
	r.rounds = p.withoutBareTotals(r)
	return nil
}

func (p playerColumns) readLine(r *reader, l line) error {
	switch {
	case isText(l.Cell(p[0].at)) && pie.All(p, func(c column) bool { return sameName(l.Cell(c.at), c.heading) }):
		return nil // the names again, above another game
	case r.table.columns[0].role == otherColumn && slices.Contains(r.Players, l.Cell(0)): // a round, though its dealer be called Win or Best
	case p.isTotals(r, l):
		r.totals = append(r.totals, l)
		return nil
	case p.isSummary(r, l):
		r.leaveOut(l, p.label(r, l))
		return nil
	case isRemark(l) && slices.ContainsFunc(p, func(c column) bool { return l.Cell(c.at) != "" }):
		r.leaveOut(l, strings.Join(l.Cells, ""))
		return nil
	case !l.HasNumber() && count(p, func(c column) bool { return isText(l.Cell(c.at)) && !hasDigit(l.Cell(c.at)) }) >= 2:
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

// isTotals reports whether a row is labelled as totals. Only its first label may be Final: in a note, that is just the last round.
func (p playerColumns) isTotals(r *reader, l line) bool {
	labels := p.labels(r, l)
	if len(labels) == 0 {
		return slices.ContainsFunc(l.Cells, isSumWord)
	}
	return isTotalsLabel(labels[0]) || slices.ContainsFunc(labels, isSumWord)
}

// isSummary reports whether a row is labelled like Average, or has any word for a label under the totals of numbered rounds.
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

// withoutBareTotals drops the last row of each game if it is totals with no label.
func (p playerColumns) withoutBareTotals(r *reader) (kept []round) {
	// A player called Key is left out, but has a total like the others.
	leftOut := r.table.where(func(c column) bool { return !c.isAmong(p) && r.table.isLikelyName(c) })
	for _, rounds := range runs(r.rounds) {
		last := pie.Last(rounds)
		hasTotalsUnder := slices.ContainsFunc(r.totals, func(t line) bool { return t.game == last.game && t.Number > last.Number })
		if len(rounds) > 1 && !hasTotalsUnder && !r.Options.Running && p.endsInTotals(r, rounds, leftOut) {
			rounds = rounds[:len(rounds)-1]
		}
		kept = append(kept, rounds...)
	}
	return kept
}

// endsInTotals reports whether a game's last row is totals with no label. It warns of that, and of a row that only may be.
func (p playerColumns) endsInTotals(r *reader, rounds []round, leftOut []column) bool {
	last, before, previous := pie.Last(rounds), rounds[:len(rounds)-1], rounds[len(rounds)-2]
	scores := slices.Concat(p, pie.Filter(leftOut, func(c column) bool { return grid.LooksNumeric(last.Cell(c.at)) }))
	isBare := !r.table.has(func(c column) bool { return last.Cell(c.at) != "" && !c.isAmong(scores) && c.role != totalColumn })
	label, lacksLabel := p.label(r, previous.line), len(p.labels(r, previous.line)) > len(p.labels(r, last.line))
	const isTheSum = "Row %d is the sum of the other rows, and was added as a round. If it is the totals, delete it, or label it Total."
	switch {
	case isBare && areTheSums(scores, last, before, lacksLabel || last.Number > previous.Number+1):
		r.Warn("Row %d is the sums of the rows above it, so it was taken for totals and not added. "+
			"If it is a round, enter it with round --points.", last.Number)
		return true
	case last.isSumOf(before):
		r.Warn(isTheSum, last.Number)
	case rounds[0].isSumOf(rounds[1:]):
		r.Warn(isTheSum, rounds[0].Number)
	case isBare && lacksLabel && label != previous.date.text && cellKey(label) != previous.game:
		r.Warn("Row %d has no label, and was added as a round. If it is the totals, label it Total.", last.Number)
	}
	return false
}

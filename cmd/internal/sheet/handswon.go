package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring"
)

// handsWon is a sheet with a row for each hand won, as Gin is often kept.
//
//	Hand, Winner, Points
//	   1, Ann,        18
type handsWon struct {
	winners, points column
	losers          column // noColumn if the sheet does not name them
}

func findHandsWon(t *table, winners column) (shape, error) {
	if theirs := t.find(func(c column) bool { return c.numbers > 0 && c.mentions(loserWords) && c.mentions(scoreWords) }); theirs != noColumn {
		return nil, sharedColumn(theirs)
	}
	losers := t.find(func(c column) bool { return c.role == loserColumn && c.holdsNames() })
	points, err := t.theScores(winners, t.scoreColumns())
	return handsWon{winners, points, losers}, err
}

func (h handsWon) taken() []column { return []column{h.winners, h.points, h.losers} }

func (h handsWon) String() string {
	return fmt.Sprintf("a row for each hand won, with %s to the %s and 0 to the others", h.points.heading, h.winners.heading)
}

// isNobody reports whether a cell under Winner marks a hand that nobody won.
func isNobody(cell string) bool {
	const nobody vocabulary = " draw drawn tie tied dead void none nobody wash push "
	return !isText(cell) || nobody.has(strings.ToLower(cell))
}

func (h handsWon) read(r *reader) error {
	var lines []line
	for _, l := range r.linesOfScores(h.winners, nil) {
		points, err := r.score(l, h.points)
		switch winner := l.Cell(h.winners.at); {
		case err != nil:
			return err
		case isNobody(winner) && pointsOf(points) != 0:
			return fmt.Errorf("row %d, column %s: there are points, but no winner. Type who won them.", l.Number, h.winners.heading)
		case isNobody(winner) && winner != "":
			r.leaveOut(l, winner)
		case winner != "" && points == nil:
			return fmt.Errorf("row %d, column %s: %.40s has no points. Type them, or 0.", l.Number, h.points.heading, winner)
		case winner != "":
			lines = append(lines, l)
		}
	}
	seats, err := h.seat(r, lines)
	if err != nil {
		return err
	}
	for _, l := range lines {
		if err := r.beginRound(l); err != nil {
			return err
		}
		points := pie.Last(r.rounds).points
		if seat, isNamed := seats[scoring.NameKey(l.Cell(h.losers.at))]; isNamed {
			points[seat] = new(0)
		}
		points[seats[scoring.NameKey(l.Cell(h.winners.at))]] = new(h.points.number(l.Row))
	}
	for _, rounds := range runs(r.rounds) {
		h.giveOthersNothing(r, rounds)
	}
	return nil
}

// seat finds the players. With --players they are all given, as one may never have won a hand.
func (h handsWon) seat(r *reader, lines []line) (map[string]int, error) {
	named := []column{h.winners, h.losers}
	if r.Options.Players == nil {
		seats, err := r.seatNamesIn(lines, named...)
		if err == nil && len(seats) == 1 {
			err = fmt.Errorf("only %s wins a hand in this sheet. Say who else played, as in %s.", r.Players[0], Flag("players", r.Players[0], "NAME"))
		}
		return seats, err
	}
	r.Players = r.Options.Players
	seats := map[string]int{}
	for _, l := range lines {
		for _, c := range named {
			if _, isSeated := seats[scoring.NameKey(l.Cell(c.at))]; isSeated || !isText(l.Cell(c.at)) {
				continue
			}
			name, _, err := scoring.Match(l.Cell(c.at), r.Players)
			if err != nil {
				return nil, fmt.Errorf("row %d, column %s: %w Here, --players must name everyone.", l.Number, c.heading, err)
			}
			seats[scoring.NameKey(l.Cell(c.at))] = slices.Index(r.Players, name)
		}
	}
	return seats, nil
}

// giveOthersNothing gives 0 to the game's other players, in each hand that names no loser.
// Its players are those who score in it. They are everyone if only one does, or if --players lists them for an unsplit sheet.
func (h handsWon) giveOthersNothing(r *reader, rounds []round) {
	others := scorers(rounds)
	if len(others) < 2 || r.Options.Players != nil && r.Options.Split == "" {
		others = everyone(r.Players)
	}
	for _, round := range rounds {
		for _, seat := range others {
			if round.points[seat] == nil && !isText(round.Cell(h.losers.at)) {
				round.points[seat] = new(0)
			}
		}
	}
}

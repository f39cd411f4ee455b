package recap

import (
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// BySide is a number for some of the sides, by their order in the standings.
type BySide map[int]int

// LastRound returns the last round's points, and the sum of the penalties and bonuses entered since the round before it.
func LastRound(s *scoring.Session) (round, extra BySide) {
	standings, seen := s.Standings(), false
	round, extra = BySide{}, BySide{}
	for _, row := range slices.Backward(s.Rows()) {
		into := extra
		switch {
		case row.Round > 0 && seen:
			return round, extra
		case row.Round > 0:
			into, seen = round, true
		case row.Kind != scoring.KindPenalty && row.Kind != scoring.KindBonus:
			continue
		}
		for seat, cell := range row.Cells {
			if cell.Scored {
				into[sideOf(standings, standings.Players[seat].Name)] += cell.Points
			}
		}
	}
	return round, extra
}

// Moved returns how far each side's total has moved, if it has.
func Moved(before, after *scoring.Session) BySide {
	was, moved := before.Standings().Sides, BySide{}
	for side, now := range after.Standings().Sides {
		i := slices.IndexFunc(was, func(old scoring.Side) bool { return old.Name == now.Name })
		if i >= 0 && was[i].Total != now.Total {
			moved[side] = now.Total - was[i].Total
		}
	}
	return moved
}

// A PhaseMove is a player whom a change has put on another phase.
type PhaseMove struct {
	Player   string
	From, To int
}

// PhaseMoves returns the players whose phase is not what it was.
func PhaseMoves(before, after *scoring.Session) (moves []PhaseMove) {
	was := before.Standings().Players
	for _, now := range after.Standings().Players {
		i := slices.IndexFunc(was, func(old scoring.Standing) bool { return old.Name == now.Name })
		if i >= 0 && min(was[i].Phase, now.Phase) > 0 && was[i].Phase != now.Phase {
			moves = append(moves, PhaseMove{now.Name, was[i].Phase, now.Phase})
		}
	}
	return moves
}

// An Award is a bonus at the end of a game.
type Award struct {
	Side, Reason string
	Points       int
}

// Awards returns the end-of-game bonuses. In Hollywood they are those of one column, counting from 0.
func Awards(s *scoring.Session, column int) (awards []Award) {
	sides := s.Standings().Sides
	for _, row := range s.Rows() {
		if row.Kind != scoring.KindEnd {
			continue
		}
		cells := row.Sides
		if row.Columns != nil {
			cells = row.Columns[column]
		}
		for side, cell := range cells {
			if cell.Scored {
				awards = append(awards, Award{sides[side].Name, row.Note, cell.Points})
			}
		}
	}
	return awards
}

// NewAwards returns a column's bonuses if a change has brought or altered them. Renaming a player does not count as altering them.
func NewAwards(before, after *scoring.Session, column int) []Award {
	awards := Awards(after, column)
	if after.Last().Kind == scoring.KindRename || slices.Equal(awards, Awards(before, column)) {
		return nil
	}
	return awards
}

// A Consequence is what a change did to another event.
type Consequence struct {
	Entry  scoring.LogEntry
	Effect Effect
}

// Effect is a kind of consequence.
type Effect int

// The effects.
const (
	SetAside    Effect = iota // wholly or in part; its remark says why
	CountsAgain               // it had been set aside
	Reworked                  // it copies a total, which has moved
)

// Consequences returns what the last change did to the events before it.
func Consequences(before, after *scoring.Session) (all []Consequence) {
	was := map[string]scoring.LogEntry{}
	for _, entry := range before.Log() {
		was[entry.ID] = entry
	}
	renamed := after.Last().Kind == scoring.KindRename
	for _, now := range after.Log() {
		copiesATotal := now.Kind == scoring.KindRebuy || now.Kind == scoring.KindJoin
		switch old, known := was[now.ID]; {
		case !known || now.Undone || now.Struck:
		case now.Remark != "" && now.Remark != old.Remark:
			all = append(all, Consequence{now, SetAside})
		case now.Remark == "" && old.Remark != "":
			all = append(all, Consequence{now, CountsAgain})
		case now.Text != old.Text && !old.Undone && !old.Struck && copiesATotal && !renamed:
			all = append(all, Consequence{now, Reworked})
		}
	}
	return all
}

// Revived returns the players who were out before a correction, are in again after it, and have no hand in the last round.
func Revived(before, after *scoring.Session) (names []string) {
	was := before.Standings().Players
	rounds := slices.DeleteFunc(after.Rows(), func(row scoring.Row) bool { return row.Round == 0 })
	for seat, now := range after.Standings().Players {
		wasOut := func(old scoring.Standing) bool { return old.Name == now.Name && old.Status == scoring.Out }
		if now.Status == scoring.In && slices.ContainsFunc(was, wasOut) && len(rounds) > 0 && !rounds[len(rounds)-1].Cells[seat].Scored {
			names = append(names, now.Name)
		}
	}
	return names
}

// NewSettings returns the settings whose value or origin a change of rules has altered.
func NewSettings(before, after houserules.Rules) []houserules.Setting {
	was := before.Settings()
	return pie.Filter(after.Settings(), func(s houserules.Setting) bool { return !slices.Contains(was, s) })
}

// ColumnsScoredIn returns the Hollywood columns in which each entry scored, by the entry's label.
func ColumnsScoredIn(s *scoring.Session) map[string][]int {
	games := map[string][]int{}
	for _, row := range s.Rows() {
		for game, cells := range row.Columns {
			if slices.ContainsFunc(cells, func(cell scoring.Cell) bool { return cell.Points != 0 }) && row.Label != "" {
				games[row.Label] = append(games[row.Label], game)
			}
		}
	}
	return games
}

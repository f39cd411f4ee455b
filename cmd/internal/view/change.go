package view

import (
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Change prints what the last event did to a session, and where that leaves the game.
// The echo holds what has been said of a round already.
func (p *Printer) Change(before, after saved.Session, echo *Echo) {
	p.effects(before, after, echo)
	p.Outcome(after)
}

// Trial prints what an event would do.
func (p *Printer) Trial(before, after saved.Session) {
	p.effects(before, after, &Echo{})
	p.Blank()
	p.Line("That was a dry run: nothing is saved.")
}

func (p *Printer) effects(before, after saved.Session, echo *Echo) {
	last, rows, standings := after.Last(), after.Rows(), after.Standings()
	if last.Kind != scoring.KindRound {
		p.Line("%s.", strings.TrimSuffix(last.Text, "."))
	}
	if last.Replaced != nil {
		p.Line("  It was: %s", last.Replaced)
	}
	if last.Ruling != nil {
		echo.Show(p, *last.Ruling)
	}
	var columns []column
	if last.Kind == scoring.KindRound {
		columns = lastRound(standings, rows)
	} else {
		p.consequences(before, after, last.Kind)
		columns = []column{{"Change", "%+d", changes(before, after)}}
	}
	p.bonuses(before, after)
	p.places(after, columns...)
}

// lastRound returns the last round's points, and the penalties and bonuses of the time that it was being played.
func lastRound(standings scoring.Standings, rows []scoring.Row) []column {
	round, extra := column{"Round", "%d", map[int]int{}}, column{"Extra", "%+d", map[int]int{}}
	seen := false
	for _, row := range slices.Backward(rows) {
		into := extra
		switch {
		case row.Round > 0 && seen:
			return []column{round, extra}
		case row.Round > 0:
			into, seen = round, true
		case row.Kind != scoring.KindPenalty && row.Kind != scoring.KindBonus:
			continue
		}
		for name, points := range scored(standings.Players, row) {
			into.points[sideOf(standings, name)] += points
		}
	}
	return []column{round, extra}
}

// changes returns how far each side's total has moved, if it has.
func changes(before, after saved.Session) map[int]int {
	was, moved := before.Standings().Sides, map[int]int{}
	for side, now := range after.Standings().Sides {
		i := slices.IndexFunc(was, func(old scoring.Side) bool { return old.Name == now.Name })
		if i >= 0 && was[i].Total != now.Total {
			moved[side] = now.Total - was[i].Total
		}
	}
	return moved
}

// bonuses prints those of a game that is over. Of games side by side, it prints only those that the change has brought or altered.
func (p *Printer) bonuses(before, after saved.Session) {
	standings := after.Standings()
	if standings.Columns == nil && standings.Finished {
		p.awards("  ", standings, endBonuses(after, 0))
	}
	for i := range standings.Columns {
		if awards := endBonuses(after, i); awards != nil && !slices.Equal(awards, endBonuses(before, i)) {
			p.Line("  The %s closes", gameName(i))
			p.awards("    ", standings, awards)
		}
	}
}

// An award is a bonus at the end of a game.
type award struct {
	side, points int
	reason       string
}

func endBonuses(s saved.Session, game int) (awards []award) {
	for _, row := range s.Rows() {
		if row.Kind != scoring.KindEnd {
			continue
		}
		cells := row.Sides
		if row.Columns != nil {
			cells = row.Columns[game]
		}
		for side, cell := range cells {
			if cell.Scored {
				awards = append(awards, award{side, cell.Points, row.Note})
			}
		}
	}
	return awards
}

func (p *Printer) awards(indent string, standings scoring.Standings, awards []award) {
	for _, a := range awards {
		p.Line("%s%s %+d %s", indent, standings.Sides[a.side].Name, a.points, a.reason)
	}
}

// maxListed is how many entries of one kind are named after a change. The log has them all.
const maxListed = 20

// consequences prints what a change did to the other events, and to who is in.
func (p *Printer) consequences(before, after saved.Session, change scoring.Kind) {
	was := map[string]scoring.LogEntry{}
	for _, entry := range before.Log() {
		was[entry.ID] = entry
	}
	var lines []string
	for _, now := range after.Log() {
		switch old, known := was[now.ID]; {
		case !known || now.Undone || now.Struck:
		case now.Remark != "" && now.Remark != old.Remark:
			lines = append(lines, WhySetAside(now))
		case now.Remark == "" && old.Remark != "":
			lines = append(lines, "Counts again: "+labelled(now)+".")
		case now.Text != old.Text && !old.Undone && !old.Struck && copiesATotal(now.Kind) && change != scoring.KindRename:
			lines = append(lines, "Worked out again: "+labelled(now)+".")
		}
	}
	p.listCapped(lines)
	p.revived(before, after)
	switch wasOver, newRules := before.Standings().Finished, change == scoring.KindRules; {
	case wasOver && !after.Standings().Finished:
		p.Line("  The game is open again.")
	case newRules && before.Rules().Money(houserules.Stake) != after.Rules().Money(houserules.Stake):
		p.Line("  What is in the pool stands. The new stake is for those who join or rebuy, and for a rematch.")
	case newRules && wasOver && len(changes(before, after)) == 0:
		p.Line("  The game is still over, and its scores stand. A rematch will have these rules.")
	}
}

func copiesATotal(kind scoring.Kind) bool {
	return kind == scoring.KindRebuy || kind == scoring.KindJoin
}

// revived points out those whom a correction has brought back from an earlier round.
func (p *Printer) revived(before, after saved.Session) {
	was := before.Standings().Players
	rounds := slices.DeleteFunc(after.Rows(), func(row scoring.Row) bool { return row.Round == 0 })
	for seat, now := range after.Standings().Players {
		wasOut := func(old scoring.Standing) bool { return old.Name == now.Name && old.Status == scoring.Out }
		if now.Status == scoring.In && slices.ContainsFunc(was, wasOut) && len(rounds) > 0 && !rounds[len(rounds)-1].Cells[seat].Scored {
			p.Line("  %s is in again, and counts as away from the rounds that have no hand of theirs. An edit can add one.", now.Name)
		}
	}
}

func labelled(entry scoring.LogEntry) string {
	if entry.Label == "" || entry.Kind == scoring.KindRound {
		return entry.Text
	}
	return entry.Label + " " + entry.Text
}

// WhySetAside says what does not count, and why.
func WhySetAside(entry scoring.LogEntry) string {
	if entry.SetAside {
		return "Set aside: " + labelled(entry) + ". " + entry.Remark
	}
	if entry.Kind != scoring.KindRound {
		return entry.Remark
	}
	return "Round " + entry.Label + ": " + entry.Remark
}

func (p *Printer) listCapped(lines []string) {
	for _, line := range lines[:min(len(lines), maxListed)] {
		p.Line("  %s", line)
	}
	if len(lines) > maxListed {
		p.Line("  And %d more, which the log lists.", len(lines)-maxListed)
	}
}

// SetAside prints what does not count, if anything does not.
func (p *Printer) SetAside(s saved.Session) {
	var lines []string
	for _, entry := range s.SetAside() {
		lines = append(lines, WhySetAside(entry))
	}
	p.listCapped(lines)
}

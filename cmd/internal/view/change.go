package view

import (
	"strings"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Change prints what the last event did to a session, and where that leaves the game.
// It leaves out the parts of a round that the echo has shown already.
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
	last := after.Last()
	if last.Kind != scoring.KindRound {
		p.Line("%s.", strings.TrimSuffix(last.Text, "."))
	}
	if last.Kind == scoring.KindRules {
		p.RulesUnderstood(after.Rules(), recap.NewSettings(before.Rules(), after.Rules()))
	}
	if last.Replaced != nil {
		p.Line("  It was: %s", last.Replaced)
		if last.Ruling != nil && last.Ruling.Date != last.Replaced.Date {
			p.Line("  It is now dated %s.", last.Ruling.Date)
		}
	}
	if last.Ruling != nil {
		echo.Show(p, *last.Ruling)
	}
	var columns []column
	if last.Kind == scoring.KindRound {
		round, extra := recap.LastRound(after.Session)
		columns = []column{{"Round", "%d", round}, {"Extra", "%+d", extra}}
	} else {
		p.consequences(before, after, last.Kind)
		columns = []column{{"Change", "%+d", recap.Moved(before.Session, after.Session)}}
	}
	p.bonuses(before, after)
	if last.Kind != scoring.KindRules || len(columns[0].points) > 0 {
		p.places(after, columns...)
	}
}

// bonuses prints the end-of-game bonuses. In Hollywood it prints only the columns whose bonuses the change has brought or altered.
func (p *Printer) bonuses(before, after saved.Session) {
	standings := after.Standings()
	if standings.Columns == nil && standings.Finished {
		p.awards("  ", recap.Awards(after.Session, 0))
	}
	for i := range standings.Columns {
		if awards := recap.NewAwards(before.Session, after.Session, i); awards != nil {
			p.Line("  The %s closes", gameName(i))
			p.awards("    ", awards)
		}
	}
}

func (p *Printer) awards(indent string, awards []recap.Award) {
	for _, a := range awards {
		p.Line("%s%s %+d %s", indent, a.Side, a.Points, a.Reason)
	}
}

// maxListed is how many entries of one kind are named after a change. The log has them all.
const maxListed = 20

// consequences prints what a change did to the other events, and to who is in.
func (p *Printer) consequences(before, after saved.Session, change scoring.Kind) {
	var lines []string
	for _, c := range recap.Consequences(before.Session, after.Session) {
		switch c.Effect {
		case recap.SetAside:
			lines = append(lines, WhySetAside(c.Entry))
		case recap.CountsAgain:
			lines = append(lines, "Counts again: "+labelled(c.Entry)+".")
		case recap.Reworked:
			lines = append(lines, "Worked out again: "+labelled(c.Entry)+".")
		}
	}
	p.listCapped(lines)
	for _, name := range recap.Revived(before.Session, after.Session) {
		p.Line("  %s is in again, and counts as away from the rounds that have no hand of theirs. An edit can add one.", name)
	}
	for _, move := range recap.PhaseMoves(before.Session, after.Session) {
		p.Line("  %s goes from phase %d to phase %d.", move.Player, move.From, move.To)
		if change == scoring.KindEdit && move.To < move.From {
			p.Line("    If they were down, edit it again with down before the hand.")
		}
	}
	switch wasOver, newRules := before.Standings().Finished, change == scoring.KindRules; {
	case wasOver && !after.Standings().Finished:
		p.Line("  The game is open again.")
	case newRules && before.Rules().Money(houserules.Stake) != after.Rules().Money(houserules.Stake):
		p.Line("  What is in the pool stands. The new stake is for what is paid in from now on, and for a rematch.")
	case newRules && wasOver && len(recap.Moved(before.Session, after.Session)) == 0:
		p.Line("  The game is still over, and its scores stand. A rematch will have these rules.")
	}
}

func labelled(entry scoring.LogEntry) string {
	if entry.Label == "" || entry.Kind == scoring.KindRound {
		return entry.Text
	}
	return entry.Label + " " + entry.Text
}

// WhySetAside says why an entry, or a part of it, does not count.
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
	p.lines("  ", lines[:min(len(lines), maxListed)])
	if len(lines) > maxListed {
		p.Line("  And %d more, which the log lists.", len(lines)-maxListed)
	}
}

// SetAside lists the entries that do not count, each with its reason.
func (p *Printer) SetAside(s saved.Session) {
	p.listCapped(each(s.SetAside(), WhySetAside))
}

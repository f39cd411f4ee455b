package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// title names a session: "Gin (oklahoma) · Friday".
func title(s saved.Session) string {
	game := s.Rules().Game().Title()
	if preset := s.About().Preset; preset != "" {
		game += " (" + preset + ")"
	}
	return phrases(game, s.About().Name)
}

// Title prints what a session is.
func (p *Printer) Title(s saved.Session) {
	played := ""
	if rounds := s.Standings().RoundsPlayed; rounds > 0 {
		played = english.Plural(rounds, "round", "") + " played"
	}
	p.Line("%s", phrases(title(s), fmt.Sprintf("session %d", s.Number), played))
}

// Summary prints the rules that a table of so many should know.
func (p *Printer) Summary(rules houserules.Rules, players int) {
	summary := rules.Summary(players)
	summary[0] = "  " + capital(summary[0])
	p.phrases(summary...)
}

// Standings prints places and totals, and then the outcome or the next deal.
func (p *Printer) Standings(s saved.Session) {
	p.places(s)
	p.Outcome(s)
}

// A column is a number for some of the players, by name.
type column struct {
	head   string
	format string
	points map[string]int
}

func (p *Printer) places(s saved.Session, columns ...column) {
	standings := s.Standings()
	columns = slices.DeleteFunc(columns, func(c column) bool { return len(c.points) == 0 })
	t := table{head: []string{"#", "Player"}, left: []int{1}, keys: 2}
	for _, c := range columns {
		t.head = append(t.head, c.head)
	}
	t.head = append(t.head, "Total")
	for _, player := range byPlace(standings) {
		cells := []string{strconv.Itoa(player.Place), player.Name}
		for _, c := range columns {
			cells = append(cells, c.cell(player.Name))
		}
		t.add(remark(s.Rules(), standings, player), append(cells, strconv.Itoa(player.Total))...)
	}
	p.Blank()
	p.table(t)
}

func (c column) cell(name string) string {
	if points, has := c.points[name]; has {
		return fmt.Sprintf(c.format, points)
	}
	return "-"
}

func hasPartners(standings scoring.Standings) bool {
	return len(standings.Sides) < len(standings.Players)
}

func byPlace(standings scoring.Standings) []scoring.Standing {
	return slices.SortedStableFunc(slices.Values(standings.Players), func(a, b scoring.Standing) int { return a.Place - b.Place })
}

// remark says who is out, and how far the highest total is from ending the game.
func remark(rules houserules.Rules, standings scoring.Standings, player scoring.Standing) string {
	target, hasTarget := rules.Limit(houserules.TargetScore)
	higher := func(other scoring.Standing) bool { return other.Status == scoring.In && other.Total > player.Total }
	switch {
	case slices.Contains(standings.Winners, player.Name):
		return "wins"
	case player.Status != scoring.In:
		return string(player.Status)
	case standings.Finished || !hasTarget || player.Total <= 0 || player.Total >= target || slices.ContainsFunc(standings.Players, higher):
		return ""
	}
	return fmt.Sprintf("%d short of %d", target-player.Total, target)
}

// Outcome prints the winners and the payments, or else the next round's heading.
func (p *Printer) Outcome(s saved.Session) {
	standings := s.Standings()
	p.Blank()
	if standings.Finished {
		p.Line("%s", verdict(standings))
		p.payments(standings.Payments)
		return
	}
	if standings.PlayingOn {
		p.Line("The leaders are level, so play goes on until one leads alone.")
	}
	if standings.LastRound {
		p.Line("%s leads alone, and the next round ends the game.", byPlace(standings)[0].Name)
	}
	for _, player := range standings.Players {
		if player.MayRebuy {
			p.Line("%s is out, and may rebuy before the next round.", player.Name)
		}
	}
	p.Heading(s)
}

func verdict(standings scoring.Standings) string {
	if len(standings.Winners) == 0 {
		return "Game over: nothing was played, so nobody wins or pays."
	}
	wins, takes := " wins", ", and takes"
	if len(standings.Winners) > 1 {
		wins, takes = " share the win", ", and split"
	}
	if standings.Pool > 0 {
		wins += takes + " the pool of " + standings.Pool.String()
	}
	return "Game over: " + english.WordSeries(standings.Winners, "and") + wins + "."
}

func (p *Printer) payments(payments []scoring.Payment) {
	for _, payment := range payments {
		p.Line("  %s pays %s %s", payment.From, payment.To, payment.Amount)
	}
}

// Heading prints who plays the next round, and its dealer, deal, contract and wild rank.
func (p *Printer) Heading(s saved.Session) {
	standings := s.Standings()
	next := standings.Next
	heading := []string{fmt.Sprintf("Round %d", next.Number), strings.Join(next.Playing, " plays "), next.Contract.String(),
		fmt.Sprintf("%s deals %d each", next.Dealer, next.Cards)}
	if next.Wild != 0 {
		heading = append(heading, inPlural(next.Wild)+" wild")
	}
	heading = append(heading, next.Starts+" starts")
	if standings.Pool > 0 {
		heading = append(heading, "pool "+s.Rules().Cash(standings.Pool))
	}
	p.phrases(heading...)
}

// phrases prints short phrases with dots between, and breaks the line between them and not in one.
func (p *Printer) phrases(all ...string) {
	line := ""
	for _, phrase := range all {
		if longer := phrases(line, phrase); line == "" || len(wrap(p.Text(longer), p.width())) == 1 {
			line = longer
			continue
		}
		p.Line("%s", line)
		line = "  " + phrase
	}
	p.Line("%s", line)
}

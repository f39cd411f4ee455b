package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Title names a session: "Oklahoma · Friday".
func Title(s saved.Session) string {
	return phrases(config.Title(s.Rules(), s.About().Preset), s.About().Name)
}

// titleAndRounds is how an import names a session: "Gin · summer.csv · 12 rounds".
func titleAndRounds(s saved.Session) string {
	return phrases(Title(s), english.Plural(s.Standings().RoundsPlayed, "round", ""))
}

// Title prints what a session is.
func (p *Printer) Title(s saved.Session) {
	played := ""
	if rounds := s.Standings().RoundsPlayed; rounds > 0 {
		played = english.Plural(rounds, "round", "") + " played"
	}
	p.phrases(Title(s), fmt.Sprintf("session %d", s.Number), played)
}

// Summary prints the main rules, as they apply to that many players.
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

// A column is an extra column of the standings, such as the last round's points.
type column struct {
	head   string
	format string
	points recap.BySide
}

func (c column) cell(side int) string {
	if points, has := c.points[side]; has {
		return fmt.Sprintf(c.format, points)
	}
	return "-"
}

func (p *Printer) places(s saved.Session, columns ...column) {
	standings := s.Standings()
	columns = slices.DeleteFunc(columns, func(c column) bool { return len(c.points) == 0 })
	figures := Figures(s.Rules(), standings)
	t := table{head: []string{"#", "Player"}, left: []int{1}, keys: 2}
	if recap.HasPartners(standings) {
		t.head[1] = "Team"
	}
	for _, c := range columns {
		t.head = append(t.head, c.head)
	}
	for _, figure := range figures {
		t.head = append(t.head, figure.Head)
	}
	for _, i := range recap.ByPlace(standings) {
		side := standings.Sides[i]
		cells := []string{strconv.Itoa(side.Place), side.Name}
		for _, c := range columns {
			cells = append(cells, c.cell(i))
		}
		for _, figure := range figures {
			cells = append(cells, figure.BySide[i])
		}
		t.add(Remark(s.Rules(), standings, i), cells...)
	}
	p.Blank()
	p.table(t)
}

// A Figure is a column of the standings, on the terminal, the page and the board alike.
type Figure struct {
	Head    string
	BySide  []string
	IsMinor bool // it does not decide the places
}

// Figures returns the totals, and whatever else this game's standings show.
func Figures(rules houserules.Rules, standings scoring.Standings) (figures []Figure) {
	firsts := standings.Players[:len(standings.Sides)] // the first player of each side, as partners sit alternately
	if firsts[0].Phase > 0 {
		figures = append(figures, Figure{Head: "Phase", BySide: each(firsts, phase)})
	}
	for i, game := range standings.Columns {
		figures = append(figures, Figure{humanize.Ordinal(i + 1), each(game.Totals, strconv.Itoa), true})
	}
	figures = append(figures, Figure{Head: "Total", BySide: each(standings.Sides, func(side scoring.Side) string { return strconv.Itoa(side.Total) })})
	if !standings.Finished && standings.Players[0].DropsLeft != nil {
		figures = append(figures, Figure{"Drops", each(firsts, dropsLeft), true})
	}
	if !standings.Finished && slices.ContainsFunc(standings.Players, func(p scoring.Standing) bool { return p.MoneySoFar != 0 }) {
		figures = append(figures, Figure{"Money", each(standings.Sides, func(side scoring.Side) string {
			return strings.Join(each(recap.PlayersOf(standings, side), func(p scoring.Standing) string { return Signed(p.MoneySoFar, rules.Cash) }), " ")
		}), true})
	}
	return figures
}

func phase(player scoring.Standing) string {
	if player.Contract == "" {
		return "done"
	}
	return strconv.Itoa(player.Phase)
}

func dropsLeft(player scoring.Standing) string {
	if player.Status != scoring.In {
		return "-"
	}
	return strconv.Itoa(*player.DropsLeft)
}

// Partners prints who plays against whom, if there are partners.
func (p *Printer) Partners(standings scoring.Standings) {
	if recap.HasPartners(standings) {
		p.Line("  Partners: %s", strings.Join(each(standings.Sides, sideName), " against "))
	}
}

func sideName(side scoring.Side) string { return side.Name }

// Remark returns the words beside a side in the standings: "wins", "out", its own contract, or "54 short of 100".
func Remark(rules houserules.Rules, standings scoring.Standings, side int) string {
	player := recap.FirstOf(standings, side)
	target, hasTarget := rules.Limit(houserules.TargetScore)
	switch won := slices.Contains(standings.Winners, player.Name); {
	case won && recap.HasPartners(standings):
		return "win"
	case won:
		return "wins"
	case player.Status != scoring.In:
		return string(player.Status)
	case !standings.Finished && player.Contract != "":
		return player.Contract
	case standings.Finished || !hasTarget:
		return ""
	}
	switch points, game := recap.ShortOf(target, standings, side); {
	case points == 0:
		return ""
	case game > 0:
		return fmt.Sprintf("%d short of %d in the %s", points, target, humanize.Ordinal(game))
	default:
		return fmt.Sprintf("%d short of %d", points, target)
	}
}

package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Evening prints a day's play for a group chat. It has no aligned columns, which a chat's typeface would spoil.
func (p *Printer) Evening(evening recap.Season, today scoring.Day) {
	layout := fullDay
	if DayAs("2006", evening.From) == DayAs("2006", today) {
		layout = "Monday 2 January"
	}
	lines := []string{"Cards, " + DayAs(layout, evening.From)}
	for _, game := range evening.Won() {
		lines = append(lines, shortTitle(game.Session)+": "+result(game.Session.Standings()))
	}
	lines = slices.Concat(lines, wins(evening.Players), toSettle(evening))
	for _, game := range evening.Games {
		if game.Winners == nil {
			lines = append(lines, fmt.Sprintf("Not finished: %s, after round %d", shortTitle(game.Session), game.LastRound))
		}
	}
	p.lines("", append(lines, notOwedYet(evening)...))
}

// notOwedYet says how the money of an open game comes to be owed.
func notOwedYet(season recap.Season) []string {
	return each(season.OpenWithMoney(), func(game scoring.Outing) string {
		return fmt.Sprintf("The money from %s is settled once that game is ended: end --session %d", shortTitle(game.Session), season.Number(game))
	})
}

// shortTitle is what the table calls a game: "Kalooki". On the pad it is the session's name, such as "Hearts".
func shortTitle(s *scoring.Session) string {
	if name := s.About().Name; name != "" && !s.Rules().HasCards() {
		return name
	}
	return ShortTitle(s.Rules().Game(), s.About().Preset)
}

// ShortTitle is the preset's own name, or else the game's.
func ShortTitle(game houserules.Game, preset string) string {
	rules, _ := houserules.New(game) // fails only for a later version's game, which then has no title
	return rules.Called(preset).Title()
}

// result is "Cy won (Cy 34, Bob 19, Dee out)".
func result(standings scoring.Standings) string {
	totals := each(recap.ByPlace(standings), func(i int) string {
		side := standings.Sides[i]
		switch first := recap.FirstOf(standings, i); {
		case first.Status != scoring.In:
			return side.Name + " " + string(first.Status)
		case first.Contract != "":
			return fmt.Sprintf("%s %d on phase %d", side.Name, side.Total, first.Phase)
		}
		return side.Name + " " + strconv.Itoa(side.Total)
	})
	winners, won := each(recap.WinningSides(standings), sideName), " won"
	if len(winners) > 1 {
		won = " shared the win"
	}
	if standings.Split && standings.Pool > 0 {
		won += ", pool split"
	}
	return english.WordSeries(winners, "and") + won + " (" + strings.Join(totals, ", ") + ")"
}

func wins(players []scoring.PlayerRecord) (lines []string) {
	var tally []string
	for _, player := range players {
		if player.GamesWon > 0 {
			tally = append(tally, fmt.Sprint(player.Name, " ", player.GamesWon))
		}
	}
	if tally == nil {
		return nil
	}
	return []string{"Wins: " + strings.Join(tally, ", ")}
}

func toSettle(evening recap.Season) (lines []string) {
	switch {
	case len(evening.Payments) > 0:
		return append([]string{"To settle:"}, whoPaysWhom(evening.Payments, evening.Cash)...)
	case evening.WasForMoney() && evening.Unpaid() == nil:
		return []string{"All paid"}
	case evening.WasForMoney():
		return []string{"All square: nobody pays"}
	}
	return nil
}

// EveningJSON is a day's play.
type EveningJSON struct {
	Date     scoring.Day   `json:"date"`
	Games    []outingJSON  `json:"games"`
	Players  []tallyJSON   `json:"players"`
	Payments []paymentJSON `json:"payments"`
	Warnings []string      `json:"warnings,omitempty"`
}

type outingJSON struct {
	Session  int             `json:"session"`
	Game     houserules.Game `json:"game"`
	Finished bool            `json:"finished"`
	Winners  []string        `json:"winners"`
}

type tallyJSON struct {
	Name     string `json:"name"`
	GamesWon int    `json:"games_won"`
	Money    string `json:"money"`
}

// Evening describes a day's play.
func Evening(evening recap.Season) EveningJSON {
	return EveningJSON{
		Date: evening.From,
		Games: each(evening.Games, func(game scoring.Outing) outingJSON {
			return outingJSON{evening.Number(game), game.Session.Rules().Game(), game.Winners != nil, append([]string{}, game.Winners...)}
		}),
		Players:  each(evening.Players, func(r scoring.PlayerRecord) tallyJSON { return tallyJSON{r.Name, r.GamesWon, r.Money.String()} }),
		Payments: each(evening.Payments, payment),
		Warnings: Warnings(evening),
	}
}

// Rematches prints the wins and the money over a run of rematches, once someone has finished two games.
func (p *Printer) Rematches(season recap.Season) {
	t := table{head: []string{"Player", "Won"}, left: []int{0}, keys: 1}
	if season.HasMoney() {
		t.head = append(t.head, "Money")
	}
	played := 0
	for _, r := range season.Players {
		played = max(played, r.GamesPlayed)
		t.add("", []string{r.Name, strconv.Itoa(r.GamesWon), Signed(r.Money, season.Cash)}[:len(t.head)]...)
	}
	if played < 2 {
		return
	}
	p.Blank()
	p.Line("Over all %d games:", len(season.Won()))
	p.table(t)
	p.payments(season.Payments, season.Cash)
}

// Paid says which games have just been marked as paid. The season is as it stood before the marking.
func (p *Printer) Paid(season recap.Season) {
	when := ""
	if season.From != "" {
		when = " for " + DayAs(fullDay, season.From)
	}
	if games := season.Unpaid(); games == nil {
		p.Line("There is nothing to pay%s.", when)
	} else {
		p.Line("Marked as paid%s: %s.", when, games)
		p.payments(season.Payments, season.Cash)
		if len(season.Payments) == 0 {
			p.Line("  They came out even.")
		}
	}
	p.lines("", notOwedYet(season))
}

// PaidJSON is what has been marked as paid.
type PaidJSON struct {
	Sessions []int         `json:"sessions"`
	Payments []paymentJSON `json:"payments"`
}

// Paid describes the games that were unpaid, and the payments that settled them.
func Paid(season recap.Season) PaidJSON {
	return PaidJSON{append([]int{}, season.Unpaid()...), each(season.Payments, payment)}
}

package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Stats prints the league table and who owes whom, and for one player the averages and head to head.
// In a file or a pipe it keeps to 80 columns, as it is meant to be pasted or printed.
func (p *Printer) Stats(season recap.Season) {
	if len(season.Players) == 0 {
		p.Line("Nothing has been played that fits.")
		return
	}
	p = p.within(usualColumns)
	p.Line("Won, out of those played:")
	p.table(league(season))
	if season.IsOfOne {
		p.section("Points a round:", averages(season.Players[0]))
		p.section("Head to head, in finished games:", rivals(season.Players[0]))
	}
	switch {
	case len(season.Payments) > 0:
		p.Blank()
		p.Line("To settle it all:")
		p.payments(season.Payments, season.Cash)
	case season.HasMoney():
		p.Blank()
		p.Line("Nothing is owed.")
	}
}

// league is the league table, without any column that would be all zeros.
func league(season recap.Season) table {
	type record = scoring.PlayerRecord
	t := table{head: []string{"#", "Player"}, left: []int{1}, keys: 2}
	for _, r := range season.Players {
		t.add("", strconv.Itoa(r.Place), r.Name)
	}
	column := func(head string, has func(record) bool, cell func(record) string) {
		if !slices.ContainsFunc(season.Players, has) {
			return
		}
		t.head = append(t.head, head)
		for i, r := range season.Players {
			t.rows[i] = append(t.rows[i], cell(r))
		}
	}
	hasFinished := func(r record) bool { return r.GamesPlayed > 0 }
	column("Games", hasFinished, func(r record) string { return fmt.Sprintf("%d/%d", r.GamesWon, r.GamesPlayed) })
	column("Rating", hasFinished, func(r record) string { return strconv.Itoa(r.Rating) })
	column("Rounds", func(r record) bool { return r.RoundsPlayed > 0 }, func(r record) string { return fmt.Sprintf("%d/%d", r.RoundsWon, r.RoundsPlayed) })
	column("Gins", func(r record) bool { return r.Gins > 0 }, func(r record) string { return strconv.Itoa(r.Gins) })
	column("Undercuts", func(r record) bool { return r.Undercuts > 0 }, func(r record) string { return strconv.Itoa(r.Undercuts) })
	column("Money", func(r record) bool { return r.Money != 0 }, func(r record) string { return Signed(r.Money, season.Cash) })
	return t
}

func averages(r scoring.PlayerRecord) table {
	t := table{head: []string{"Game", "Rounds", "Average"}, left: []int{0}, keys: 1}
	for _, a := range r.ByPreset {
		t.add("", ShortTitle(a.Game, a.Preset), strconv.Itoa(a.Rounds), Average(a))
	}
	return t
}

func rivals(r scoring.PlayerRecord) table {
	t := table{head: []string{"Against", "Ahead", "Behind"}, left: []int{0}, keys: 1}
	for _, rival := range r.Against {
		t.add("", rival.Opponent, strconv.Itoa(rival.Ahead), strconv.Itoa(rival.Behind))
	}
	return t
}

// Average writes the points a round, to one decimal.
func Average(a scoring.Average) string { return fmt.Sprintf("%.1f", average(a)) }

func average(a scoring.Average) float64 { return float64(a.Points) / float64(a.Rounds) }

func (p *Printer) section(heading string, t table) {
	if len(t.rows) > 0 {
		p.Blank()
		p.Line("%s", heading)
		p.table(t)
	}
}

// Warnings says which of a season's games the file has more than once, and what to do about it.
func Warnings(season recap.Season) []string {
	return each(season.Copies(), func(c recap.Copies) string {
		all := append(saved.Numbers{c.Counted}, c.Others...)
		return fmt.Sprintf(`%s are copies of one game, and only session %d, which was changed last, counts. If that one is right, type "%s".`,
			capital(all.String()), c.Counted, c.Others.Delete())
	})
}

// StatsCSV returns the league table for a spreadsheet. Money has no sign, so that it is a number there.
func StatsCSV(season recap.Season) []byte {
	records := [][]string{{"Place", "Player", "Games played", "Games won", "Longest run", "Rounds played", "Rounds won", "Gins", "Undercuts", "Money", "Rating"}}
	for _, r := range season.Players {
		counts := each([]int{r.GamesPlayed, r.GamesWon, r.LongestRun, r.RoundsPlayed, r.RoundsWon, r.Gins, r.Undercuts}, strconv.Itoa)
		records = append(records, slices.Concat([]string{strconv.Itoa(r.Place), r.Name}, counts, []string{r.Money.String(), strconv.Itoa(r.Rating)}))
	}
	return sheet.CSV(records)
}

// StatsJSON is the players' records.
type StatsJSON struct {
	Players  []recordJSON  `json:"players"`
	Payments []paymentJSON `json:"payments"`
	Warnings []string      `json:"warnings,omitempty"`
}

type recordJSON struct {
	Name         string                      `json:"name"`
	Place        int                         `json:"place"`
	Rating       int                         `json:"rating"`
	GamesPlayed  int                         `json:"games_played"`
	GamesWon     int                         `json:"games_won"`
	LongestRun   int                         `json:"longest_run"`
	RoundsPlayed int                         `json:"rounds_played"`
	RoundsWon    int                         `json:"rounds_won"`
	Gins         int                         `json:"gins"`
	Undercuts    int                         `json:"undercuts"`
	Money        string                      `json:"money"`
	Averages     map[houserules.Game]float64 `json:"averages"`
	HeadToHead   []rivalryJSON               `json:"head_to_head"`
}

type rivalryJSON struct {
	Opponent string `json:"opponent"`
	Ahead    int    `json:"ahead"`
	Behind   int    `json:"behind"`
}

// Stats describes a season.
func Stats(season recap.Season) StatsJSON {
	return StatsJSON{each(season.Players, record), each(season.Payments, payment), Warnings(season)}
}

func record(r scoring.PlayerRecord) recordJSON {
	averages := map[houserules.Game]float64{}
	for _, a := range r.Averages {
		averages[a.Game] = math.Round(100*average(a)) / 100
	}
	return recordJSON{
		r.Name, r.Place, r.Rating, r.GamesPlayed, r.GamesWon, r.LongestRun, r.RoundsPlayed, r.RoundsWon, r.Gins, r.Undercuts,
		r.Money.String(), averages, each(r.Against, func(r scoring.Rivalry) rivalryJSON { return rivalryJSON(r) }),
	}
}

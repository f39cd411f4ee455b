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

// Stats prints players' records, their averages, how they stand head to head, and who pays whom.
func (p *Printer) Stats(season recap.Season) {
	records := season.Players
	if len(records) == 0 {
		p.Line("Nothing has been played that fits.")
		return
	}
	won := table{head: []string{"#", "Player", "Games", "Rounds", "Gins", "Undercuts", "Money"}, left: []int{1}, keys: 2}
	averages := table{head: []string{"Player", "Game", "Rounds", "Average"}, left: []int{0, 1}, keys: 1}
	rivals := table{head: []string{"Player", "Against", "Ahead", "Behind"}, left: []int{0, 1}, keys: 2}
	for i, r := range records {
		won.add("", strconv.Itoa(r.Place), r.Name, fmt.Sprintf("%d/%d", r.GamesWon, r.GamesPlayed), fmt.Sprintf("%d/%d", r.RoundsWon, r.RoundsPlayed),
			strconv.Itoa(r.Gins), strconv.Itoa(r.Undercuts), Signed(r.Money, season.Cash))
		for _, a := range r.Averages {
			averages.add("", r.Name, a.Game.Title(), strconv.Itoa(a.Rounds), fmt.Sprintf("%.1f", average(a)))
		}
		for _, rival := range r.Against {
			if !slices.ContainsFunc(records[:i], func(listed scoring.PlayerRecord) bool { return listed.Name == rival.Opponent }) {
				rivals.add("", r.Name, rival.Opponent, strconv.Itoa(rival.Ahead), strconv.Itoa(rival.Behind))
			}
		}
	}
	p.Line("Won, out of those played:")
	p.table(won)
	p.section("Points a round:", averages)
	p.section("Head to head, in finished games:", rivals)
	if len(season.Payments) > 0 {
		p.Blank()
		p.Line("To settle it all:")
		p.payments("  ", season.Payments, season.Cash)
	}
}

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
	return each(season.Copies, func(c recap.Copies) string {
		all := append(saved.Numbers{c.Counted}, c.Others...)
		return fmt.Sprintf(`%s are copies of one game, and only session %d, which was changed last, counts. If that one is right, type "%s".`,
			capital(all.String()), c.Counted, c.Others.Delete())
	})
}

// StatsCSV returns the league table for a spreadsheet. Money has no sign, so that it is a number there.
func StatsCSV(season recap.Season) []byte {
	records := [][]string{{"Place", "Player", "Games played", "Games won", "Longest run", "Rounds played", "Rounds won", "Gins", "Undercuts", "Money"}}
	for _, r := range season.Players {
		counts := each([]int{r.GamesPlayed, r.GamesWon, r.LongestRun, r.RoundsPlayed, r.RoundsWon, r.Gins, r.Undercuts}, strconv.Itoa)
		records = append(records, slices.Concat([]string{strconv.Itoa(r.Place), r.Name}, counts, []string{r.Money.String()}))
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
		r.Name, r.Place, r.GamesPlayed, r.GamesWon, r.LongestRun, r.RoundsPlayed, r.RoundsWon, r.Gins, r.Undercuts,
		r.Money.String(), averages, each(r.Against, func(r scoring.Rivalry) rivalryJSON { return rivalryJSON(r) }),
	}
}

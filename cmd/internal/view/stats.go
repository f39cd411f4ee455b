package view

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Stats prints players' records, their averages, and how they stand head to head.
func (p *Printer) Stats(records []scoring.PlayerRecord) {
	if len(records) == 0 {
		p.Line("Nothing has been played that fits.")
		return
	}
	won := table{head: []string{"Player", "Games", "Rounds", "Gins", "Undercuts", "Money"}, left: []int{0}, keys: 1}
	averages := table{head: []string{"Player", "Game", "Rounds", "Average"}, left: []int{0, 1}, keys: 1}
	rivals := table{head: []string{"Player", "Against", "Ahead", "Behind"}, left: []int{0, 1}, keys: 2}
	for i, r := range records {
		won.add("", r.Name, fmt.Sprintf("%d/%d", r.GamesWon, r.GamesPlayed), fmt.Sprintf("%d/%d", r.RoundsWon, r.RoundsPlayed),
			strconv.Itoa(r.Gins), strconv.Itoa(r.Undercuts), Signed(r.Money, houserules.Money.String))
		for _, a := range r.Averages {
			averages.add("", r.Name, a.Game.Title(), strconv.Itoa(a.Rounds), fmt.Sprintf("%.1f", average(a)))
		}
		for _, rival := range r.Against {
			if listed := slices.ContainsFunc(records[:i], func(other scoring.PlayerRecord) bool { return other.Name == rival.Opponent }); !listed {
				rivals.add("", r.Name, rival.Opponent, strconv.Itoa(rival.Ahead), strconv.Itoa(rival.Behind))
			}
		}
	}
	p.Line("Won, out of those played:")
	p.table(won)
	p.section("Points a round:", averages)
	p.section("Head to head, in finished games:", rivals)
}

func average(a scoring.Average) float64 { return float64(a.Points) / float64(a.Rounds) }

func (p *Printer) section(heading string, t table) {
	if len(t.rows) > 0 {
		p.Blank()
		p.Line("%s", heading)
		p.table(t)
	}
}

// Evening prints the games won and the money over a session and those that it is a rematch of.
func (p *Printer) Evening(evening []saved.Session) {
	records, payments := scoring.Stats(saved.Sessions(evening), time.Time{})
	t := table{head: []string{"Player", "Won"}, left: []int{0}, keys: 1}
	played := slices.ContainsFunc(records, func(r scoring.PlayerRecord) bool { return r.Money != 0 })
	if played {
		t.head = append(t.head, "Money")
	}
	games := 0
	for _, r := range records {
		games = max(games, r.GamesPlayed)
		t.add("", []string{r.Name, strconv.Itoa(r.GamesWon), Signed(r.Money, houserules.Money.String)}[:len(t.head)]...)
	}
	if games < 2 {
		return
	}
	p.Blank()
	p.Line("Over all %d games:", games)
	p.table(t)
	p.payments("  ", payments, houserules.Money.String)
}

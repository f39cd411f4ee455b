package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

type seasonPage struct {
	Title, Subtitle, Verdict string
	Players                  []scoring.PlayerRecord
	HasMoney, HasGins        bool
	Rivals                   []rivalRow
	Averages                 []averageRow // in the columns of the rivals
	RivalsLeftOut            int
	Chart                    *drawing
	Rounds                   []roundRecords
	LongestRun               string
}

// IsCrowded reports whether the page must be set small to fit one sheet. A player has a row in two tables, and so has a game.
func (p seasonPage) IsCrowded() bool { return 2*len(p.Players)+len(p.Averages)+len(p.Rounds) > 12 }

// AnyEqualled reports whether the records need their footnote.
func (p seasonPage) AnyEqualled() bool {
	return slices.ContainsFunc(p.Rounds, func(r roundRecords) bool { return r.Best.IsEqualled() || r.Worst.IsEqualled() })
}

type roundRecords struct {
	Game        string
	Best, Worst feat
}

type feat scoring.Feat

// IsCommon is true of a score that many have made, such as the 0 of going out. It is nobody's record.
func (f feat) IsCommon() bool { return f.Times > 3 }

// IsEqualled reports whether a record has been made again since.
func (f feat) IsEqualled() bool { return f.Times > 1 && !f.IsCommon() }

// Season returns the league table, head to head, a chart of the wins and the records.
func Season(season recap.Season) ([]byte, error) {
	page := seasonPage{
		Title: seasonTitle(season), Subtitle: "Nothing has been played that fits.", Verdict: leaders(season),
		Players: season.Players, Rounds: roundRecordsOf(season.Extremes), LongestRun: longestRun(season),
		HasMoney: season.HasMoney(),
		HasGins:  slices.ContainsFunc(season.Players, func(r scoring.PlayerRecord) bool { return r.Gins+r.Undercuts > 0 }),
	}
	won := season.Won()
	if len(season.Games) > 0 {
		page.Subtitle = view.DaysInWords(season.Days()) + " · " + english.Plural(len(won), "finished game", "")
	}
	if len(won) > 0 {
		finishers := pie.Filter(season.Players, func(r scoring.PlayerRecord) bool { return r.GamesPlayed != 0 })
		page.Chart = chartOfWins(finishers, won)
	}
	inGrid := season.Players[:min(len(season.Players), maxRivals)]
	page.Rivals, page.Averages, page.RivalsLeftOut = headToHead(inGrid), averagesOf(inGrid), len(season.Players)-maxRivals
	return render("season.html", page, season.Cash)
}

// seasonTitle is "The season", or "The 2025 season · Gin" if that is what was asked for.
func seasonTitle(season recap.Season) string {
	title := "The season"
	if year, isFirstDay := strings.CutSuffix(string(season.From), "-01-01"); isFirstDay && string(season.Until) == year+"-12-31" {
		title = "The " + year + " season"
	}
	if season.Only != "" {
		title += " · " + season.Only
	}
	return title
}

// few lists up to three names, and for more says "5 players".
func few(names []string) string {
	if len(names) > 3 {
		return fmt.Sprint(len(names), " players")
	}
	return english.WordSeries(names, "and")
}

func leaders(season recap.Season) string {
	if season.IsByRating && len(season.Won()) > 0 {
		rating, names := season.Holders(func(r scoring.PlayerRecord) int { return r.Rating })
		return fmt.Sprintf("%s %s top, with a rating of %d.", few(names), english.PluralWord(len(names), "is", "are"), rating)
	}
	wins, names := season.Holders(func(r scoring.PlayerRecord) int { return r.GamesWon })
	switch {
	case wins == 0:
		return ""
	case len(names) == 1:
		return fmt.Sprintf("%s is top, with %s.", names[0], english.Plural(wins, "win", ""))
	}
	return fmt.Sprintf("%s are level at the top, with %s each.", few(names), english.Plural(wins, "win", ""))
}

func longestRun(season recap.Season) string {
	run, names := season.Holders(func(r scoring.PlayerRecord) int { return r.LongestRun })
	if run == 0 {
		return ""
	}
	return fmt.Sprintf("%s, by %s", english.Plural(run, "game", ""), few(names))
}

// roundRecordsOf names each game's best and worst round. A game that was scored both ways has two rows, one marked "highest wins".
func roundRecordsOf(all []scoring.Extremes) (records []roundRecords) {
	for _, e := range all {
		name := view.ShortTitle(e.Game, e.Preset)
		if e.HighestWins && slices.ContainsFunc(all, func(other scoring.Extremes) bool {
			return other.Game == e.Game && other.Preset == e.Preset && !other.HighestWins
		}) {
			name += ", highest wins"
		}
		records = append(records, roundRecords{name, feat(e.Best), feat(e.Worst)})
	}
	return records
}

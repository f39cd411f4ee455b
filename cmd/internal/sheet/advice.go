package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring"
)

// This file says what was passed over in a sheet, and which flags might read it better.

func (r *reader) noteColumnsLeft() {
	used := map[int]bool{}
	for _, c := range r.shape.taken() {
		used[c.at] = true
	}
	for _, c := range []*column{r.splits, r.gameNames} {
		if c != nil {
			used[c.at] = true
		}
	}
	if r.Dates != "" {
		used[r.dates.at] = true
	}
	for _, c := range r.table.where(func(c column) bool { return !used[c.at] }) {
		switch {
		case c.heading != "":
			r.Left = append(r.Left, fmt.Sprintf("%.40s", c.heading))
		case c.numbers+c.money > 0 || c.texts > len(r.totals):
			r.Left = append(r.Left, c.place()+" (no heading)")
		}
	}
	isInNoGame := func(name string) bool {
		return !slices.ContainsFunc(r.Games, func(g Game) bool { return slices.Contains(g.Players, name) })
	}
	for _, name := range pie.Filter(r.Players, isInNoGame) {
		r.Left = append(r.Left, name+" (no scores)")
	}
	r.Players = pie.FilterNot(r.Players, isInNoGame)
}

func (r *reader) advise() {
	r.noteColumnsLeft()
	r.warnOfSlips()
	r.warnOfOddOneOut()
	if !r.Options.Running && !r.Options.Games && lookLikeRunningTotals(r.rounds) {
		r.suggestFlag("The cells look like running totals, but were added up as each round's points. If they are totals, import it with --running.")
	}
	beyondASCII := func(name string) bool {
		return strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII })
	}
	if at := slices.IndexFunc(r.Players, beyondASCII); at >= 0 && r.grid.AssumedWindows1252 {
		r.suggestFlag("This file is not UTF-8, and was read as Windows-1252. "+
			"If %s is misspelt, import it with --encoding, as in --encoding windows-1250.", r.Players[at])
	}
	if r.Options.makesGames() {
		r.checkWinners()
	} else {
		r.hintAtGames()
	}
}

func (r *reader) suggestFlag(format string, args ...any) {
	r.Warn(format, args...)
	r.WantsFlags = true
}

func (r *reader) hint(format string, args ...any) {
	r.Hints, r.WantsFlags = append(r.Hints, fmt.Sprintf(format, args...)), true
}

// warnOfOddOneOut knows a game in which the players' points cancel out, and a column beside them, such as the value of the hand.
func (r *reader) warnOfOddOneOut() {
	players, isWide := r.shape.(playerColumns)
	if !isWide || len(players) < 3 || len(r.rounds) < enoughRows || r.Options.Players != nil {
		return
	}
	for seat, odd := range players {
		isUnbalanced := func(round round) bool { return round.sum() != pointsOf(round.points[seat]) }
		hasPoints := func(round round) bool { return pointsOf(round.points[seat]) != 0 }
		if !slices.ContainsFunc(r.rounds, isUnbalanced) && len(pie.Filter(r.rounds, hasPoints)) >= enoughRows {
			others := slices.Delete(slices.Clone(players), seat, seat+1)
			r.suggestFlag("Without %s, every row adds up to 0. If that is no player, import it with %s.", odd.heading, playersFlag(others))
			return
		}
	}
}

func (r round) sum() (sum int) {
	for _, points := range r.points {
		sum += pointsOf(points)
	}
	return sum
}

// checkWinners compares a column of winners with the scores, since a sheet does not say whether high or low is best.
func (r *reader) checkWinners() {
	winners := r.table.where(func(c column) bool { return c.role == winnerColumn && c.holdsNames() })
	if _, isWide := r.shape.(playerColumns); !isWide || len(winners) == 0 {
		return
	}
	if len(pie.Filter(r.rounds, func(round round) bool { return round.Cell(winners[0].at) != "" })) > len(r.Games) {
		return // they are the winners of the rounds
	}
	for _, game := range r.Games {
		last := game.rounds[len(game.rounds)-1]
		name, _, err := scoring.Match(last.Cell(winners[0].at), game.Players)
		if err != nil {
			continue
		}
		if best := game.leader(); game.total(slices.Index(game.Players, name)) != game.total(best) {
			r.suggestFlag("Row %d has %s as the winner, but %s wins here, by the rules of %s. If that is wrong, import it with another --game.",
				last.Number, name, game.Players[best], game.Rules.Game().Title())
		}
	}
}

func (g Game) total(seat int) (total int) {
	for _, row := range g.Rows {
		total += pointsOf(row[seat])
	}
	return total
}

func (g Game) leader() int {
	byTotal := func(a, b int) int { return g.total(a) - g.total(b) }
	if g.Rules.HighestWins() {
		return slices.MaxFunc(everyone(g.Players), byTotal)
	}
	return slices.MinFunc(everyone(g.Players), byTotal)
}

// hintAtGames names --split or --games where a column would part the sheet.
func (r *reader) hintAtGames() {
	candidates := r.table.where(func(c column) bool { return c.role == gameColumn })
	if r.dates != nil {
		candidates = append(candidates, *r.dates)
	}
	candidates = append(candidates, r.table.where(func(c column) bool { return c.role == periodColumn })...)
	hasRounds := slices.ContainsFunc(r.table.columns, func(c column) bool { return c.role == roundColumn })
	eachRow := false
	for _, c := range candidates {
		switch games := r.runsIn(c); {
		case games < 2:
		case games < len(r.rounds):
			r.hint("For a finished game each time that %.40s changes, %d in all, import it with --split %s.", c.heading, games, Quoted(c.heading))
		default:
			eachRow = !hasRounds
		}
		if len(r.Hints) > 0 {
			break
		}
	}
	if _, isHandsWon := r.shape.(handsWon); eachRow && !isHandsWon {
		r.hint("If these are the final scores of whole games, import it with --games.")
	}
}

// runsIn counts the games that splitting by a column would make.
func (r *reader) runsIn(c column) (games int) {
	if c.heading == "" {
		return 0
	}
	above := ""
	for _, round := range r.rounds {
		cell := round.Cell(c.at)
		if r.dates != nil && c.at == r.dates.at {
			cell = round.date
		}
		if cell != "" && cell != above {
			games, above = games+1, cell
		}
	}
	return games
}

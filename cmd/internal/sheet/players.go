package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file chooses the columns that are players.

var errTooManyPlayers = fmt.Errorf("the sheet is past the limit of %d players. Choose some with --players.", scoring.MaxPlayers)

// columnNamed finds a column by its heading or its first letters, for a flag.
func (t *table) columnNamed(flag, typed string) (column, error) {
	headed := t.where(func(c column) bool { return c.heading != "" })
	heading, _, err := scoring.Match(typed, headings(headed))
	if err != nil {
		return noColumn, fmt.Errorf("%s: %.50q is not the heading of one column. The columns are %s.",
			flag, typed, cmp.Or(english.WordSeries(headings(headed), "and"), "not headed"))
	}
	return headed[slices.Index(headings(headed), heading)], nil
}

func (t *table) columnToSplit(typed string) (column, error) {
	if typed == "" {
		return noColumn, nil
	}
	return t.columnNamed("--split", typed)
}

func columnsNamed(t *table, names []string) (shape, error) {
	var players []column
	for _, typed := range names {
		c, err := t.columnNamed("--players", typed)
		if err != nil {
			return nil, err
		}
		players = append(players, c)
	}
	return playerColumns(players), nil
}

// bareColumns gives the names to the columns of a sheet that has no headings. A first column that counts the rounds needs none.
func bareColumns(t *table, names []string) (shape, error) {
	namesFirstPlayer := func(row grid.Row) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool { return sameName(strings.TrimSuffix(cell, ":"), names[0]) })
	}
	if slices.ContainsFunc(t.rows, namesFirstPlayer) && count(t.rows, beginsWithName) == len(names) {
		return nil, errSideways
	}
	players := t.where(func(c column) bool { return c.numbers+c.money > 0 && !c.holdsNames() })
	if len(players) == len(names)+1 && t.countsRows(players[0]) {
		players = players[1:]
	}
	if len(players) != len(names) {
		return nil, doubt{fmt.Errorf("this sheet has no names, and %s of scores, but --players gives %d. Give a name for each, in order.",
			english.Plural(len(players), "column", ""), len(names))}
	}
	for i := range players {
		players[i].heading = strings.TrimSpace(names[i])
	}
	return playerColumns(players), nil
}

func findPlayerColumns(t *table, split string) (shape, error) {
	splits, _ := t.columnToSplit(split) // layOut reports one that is not there
	isFree := func(c column) bool { return c.numbers > 0 && c != splits }
	players := withoutOwnTotals(t.where(func(c column) bool { return isFree(c) && (c.role.couldBePlayer() || c.isThePlayer()) }))
	if len(players) < 2 && t.labelsMayBeNames(players) { // as in "Ann, Key"
		players = t.where(func(c column) bool { return c.isAmong(players) || isFree(c) && t.isLikelyName(c) })
	}
	switch err := cmp.Or(t.checkNoIDs(), t.checkNoNameInEachRow(), t.checkNoSharedColumn(players)); {
	case err != nil:
		return nil, err
	case len(players) < 2:
		return nil, cmp.Or(t.checkNoMoney(), fmt.Errorf(`row %d names fewer than two players with scores. %s If the names are in a column, `+
			`head that column Player, or Winner if only the winner scores, and their points Score.`, t.header.Number, usualShape))
	case len(players) > scoring.MaxPlayers:
		return nil, errTooManyPlayers
	}
	return playerColumns(players), t.checkAllArePlayers(players)
}

// labelsMayBeNames reports whether labels such as Key can make up two players, given the one or none that there are.
// They cannot in "GameID, Rank, Seat", in "Winner, Bonus, Deadwood" or in "Round, Score, Bonus, Deadwood".
func (t *table) labelsMayBeNames(players []column) bool {
	isHeading := func(cell string) bool { return hasHeading(t.columns, cell) }
	isCamelCase := func(c column) bool { return c.isProgramsLabel() && !strings.Contains(c.heading, "_") }
	namesOthers := func(c column) bool {
		return c.role == winnerColumn && c.holdsNames() && t.countCells(c, isHeading) == 0
	}
	mayNameRows := func(c column) bool { return c.holdsNames() && (c.role == unheaded || c.role.couldBePlayer()) }
	if len(players) == 0 {
		return !t.has(isCamelCase) && !t.has(namesOthers) && !t.hasOwnScores()
	}
	return !t.has(isCamelCase) && (!t.has(mayNameRows) || !t.hasOwnScores())
}

// plainPlayers returns the columns of numbers whose headings are names and nothing else.
func (t *table) plainPlayers() []column {
	return t.where(func(c column) bool { return c.numbers > 0 && c.role == plainName })
}

// isThePlayer reports whether a column is the first of "Player, Computer" or "Player score, Computer score".
func (c column) isThePlayer() bool {
	all := words(c.heading)
	return pie.First(all) == "player" && (len(all) == 1 || c.role == scoreColumn)
}

// owner returns whose column it is: ann for Ann's score, and 1 for Team1Score.
func owner(heading string) string {
	isOwn := func(word string) bool { return !isLabelWord(word) }
	return strings.TrimSuffix(strings.Join(pie.Filter(words(heading), isOwn), " "), " s")
}

// withoutOwnTotals drops Ann's total where she has a column of scores too.
func withoutOwnTotals(candidates []column) []column {
	scored := pie.Filter(candidates, func(c column) bool { return c.role != ownTotal })
	return pie.FilterNot(candidates, func(c column) bool { return c.role == ownTotal && len(scored) >= 2 && c.hasOwnerAmong(scored) })
}

func (c column) hasOwnerAmong(columns []column) bool {
	return slices.ContainsFunc(columns, func(other column) bool { return owner(other.heading) == owner(c.heading) })
}

// checkNames refuses a name that heads two columns, even if the two never meet in a game.
func (r *reader) checkNames() error {
	for i, name := range r.Players {
		if slices.ContainsFunc(r.Players[:i], func(earlier string) bool { return sameName(earlier, name) }) {
			return fmt.Errorf("%.40s is named twice. Give each player one column, and a name of their own.", name)
		}
	}
	return nil
}

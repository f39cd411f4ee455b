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

// This file chooses the columns that are players, and would rather refuse than take the wrong ones.

const howToRearrange = `Give each player a column, or a row for each game under the headings "Game,Player,Score".`

var errTooManyPlayers = fmt.Errorf("the sheet is past the limit of %d players. Choose some with --players.", scoring.MaxPlayers)

// columnNamed finds a column by its heading or its first letters, for a flag.
func (t *table) columnNamed(flag, typed string) (column, error) {
	headed := t.where(func(c column) bool { return c.heading != "" })
	if len(headed) == 0 {
		return column{}, fmt.Errorf("%s: this sheet has no headings. Put a row of them above the scores.", flag)
	}
	heading, _, err := scoring.Match(typed, headings(headed))
	if err != nil {
		return column{}, fmt.Errorf("%s: %.50q is not the heading of one column. The columns are %s.",
			flag, typed, english.WordSeries(headings(headed), "and"))
	}
	return headed[slices.Index(headings(headed), heading)], nil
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
	if slices.ContainsFunc(t.rows, namesFirstPlayer) && len(pie.Filter(t.rows, beginsWithName)) == len(names) {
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
	splitting, _ := t.columnNamed("--split", split) // the reader reports one that is not there
	isFree := func(c column) bool { return c.numbers > 0 && (split == "" || c.at != splitting.at) }
	players := withoutSideFigures(t.where(func(c column) bool { return isFree(c) && (c.role.couldBePlayer() || t.isThePlayer(c)) }))
	if err := cmp.Or(t.checkNoRowIsOnePlayers(), t.checkNamesAreAbove(players)); err != nil {
		return nil, err
	}
	if len(players) < 2 && t.labelsMayBeNames(players) { // as in "Ann, Key"
		players = t.where(func(c column) bool { return c.isAmong(players) || isFree(c) && t.mayBeName(c) })
	}
	switch {
	case len(players) < 2:
		return nil, t.tooFewPlayers()
	case len(players) > scoring.MaxPlayers:
		return nil, errTooManyPlayers
	}
	for _, c := range players {
		if why := t.whyNoPlayer(c, players); why != "" {
			return nil, doubt{fmt.Errorf("row %d, %s: this may be no player, as %s. Name the columns that are players with --players.",
				t.header.Number, c.place(), why)}
		}
	}
	return playerColumns(players), nil
}

// checkNoRowIsOnePlayers refuses a table in which each row says whose it is, and so the columns are not players.
func (t *table) checkNoRowIsOnePlayers() error {
	if ids := t.playerIDs(); len(ids) > 0 && t.hasOwnScores() && !t.isOneAgainstOthers() {
		return fmt.Errorf("this sheet has a row for each player, but %.40s gives no names, only numbers or codes. "+
			"Add a column headed Player, with each one's name.", ids[0].heading)
	}
	named := t.where(func(c column) bool {
		heading, _, _ := strings.Cut(c.heading, "(")
		all := pie.Filter(words(heading), func(word string) bool { return word != "first" && word != "last" })
		return c.holdsNames() && allIn(all, playerWords, teamWords, nameWords)
	})
	figures := t.figures()
	if len(named) != 1 || len(figures) < 2 || len(t.plainPlayers()) >= 2 {
		return nil
	}
	hasColumn := func(cell string) bool { // as under "First player", beside "Ann's points" and "Bob's points"
		first, _, _ := strings.Cut(owner(cell), " ")
		return first != "" && slices.ContainsFunc(figures, func(c column) bool { return strings.HasPrefix(owner(c.heading), first) })
	}
	if 2*t.countCells(named[0], hasColumn) >= named[0].texts {
		return nil
	}
	return noOneScore(named[0], figures)
}

// labelsMayBeNames is false of "GameID, Rank, Seat", of "Kto, Score, Bonus" and of "Winner, Bonus, Deadwood".
func (t *table) labelsMayBeNames(players []column) bool {
	return !t.hasOwnScores() && !slices.ContainsFunc(t.columns, func(c column) bool {
		isCamelCase := !c.role.couldBePlayer() && isIdentifier(c.heading) && !strings.Contains(c.heading, "_")
		return isCamelCase || c.role == winnerColumn && c.holdsNames() && len(players) == 0 && t.countCells(c, t.isHeading) == 0
	})
}

func (t *table) isHeading(cell string) bool {
	return cell != "" && slices.ContainsFunc(t.columns, func(c column) bool { return sameName(c.heading, cell) })
}

// plainPlayers returns the columns of numbers whose headings are names and nothing else.
func (t *table) plainPlayers() []column {
	return t.where(func(c column) bool { return c.numbers > 0 && c.role == plainName })
}

// isThePlayer knows the first of "Player, Computer" or "Player score, Computer score".
func (t *table) isThePlayer(c column) bool {
	all := words(c.heading)
	return len(all) > 0 && all[0] == "player" && (len(all) == 1 || c.role == scoreColumn)
}

func (t *table) isOneAgainstOthers() bool {
	return t.isThePlayer(t.playerIDs()[0]) && len(t.plainPlayers()) >= 2 && !t.isFromAProgram()
}

// owner returns whose column it is: ann for Ann's score, and 1 for Team1Score.
func owner(heading string) string {
	isOwn := func(word string) bool { return !isLabelWord(word) }
	return strings.TrimSuffix(strings.Join(pie.Filter(words(heading), isOwn), " "), " s")
}

// withoutSideFigures drops Ann's total where she has a column of scores too.
func withoutSideFigures(candidates []column) []column {
	scored := pie.Filter(candidates, func(c column) bool { return c.role != ownTotal })
	if len(scored) < 2 {
		return candidates
	}
	return pie.Filter(candidates, func(total column) bool {
		return total.role != ownTotal || !slices.ContainsFunc(scored, func(c column) bool { return owner(c.heading) == owner(total.heading) })
	})

}

// checkNamesAreAbove refuses "Player 1, Score 1, Player 2, Score 2", where one column has the scores of different people.
func (t *table) checkNamesAreAbove(candidates []column) error {
	for _, names := range t.where(column.holdsNames) {
		at := slices.IndexFunc(candidates, func(c column) bool {
			return c.role != plainName && owner(c.heading) != "" && owner(c.heading) == owner(names.heading)
		})
		if at >= 0 && allIn(append(pie.Filter(words(names.heading), isLabelWord), "name"), playerWords, teamWords, nameWords) && t.varies(names) {
			return fmt.Errorf("the scores under %.40s are those of different players, who are named under %.40s. %s",
				candidates[at].heading, names.heading, howToRearrange)
		}
	}
	return nil
}

func (t *table) varies(c column) bool {
	first := t.rows[slices.IndexFunc(t.rows, func(row grid.Row) bool { return isText(row.Cell(c.at)) })].Cell(c.at)
	return t.countCells(c, func(cell string) bool { return isText(cell) && !sameName(cell, first) }) > 0
}

func (t *table) tooFewPlayers() error {
	if money := t.where(func(c column) bool { return c.money > 0 && c.role.couldBePlayer() }); len(money) > 0 {
		at := slices.IndexFunc(t.rows, func(row grid.Row) bool { return grid.IsMoney(row.Cell(money[0].at)) })
		return badCell(t.rows[at], money[0], grid.ErrMoney)
	}
	return fmt.Errorf(`row %d names fewer than two players with scores. %s If the names are in a column, `+
		`head that column Player, or Winner if only the winner scores, and their points Score.`, t.header.Number, usualShape)
}

func playersFlag(columns []column) string { return Flag("players", headings(columns)...) }

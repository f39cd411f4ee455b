package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file chooses the columns that are players, and would rather refuse than take the wrong ones.

const howToRearrange = `Give each player a column, or a row for each game under the headings "Game,Player,Score".`

var errTooManyPlayers = errors.New("the sheet is past the limit of 100 players. Choose some with --players.")

// columnNamed finds a column by its heading or its first letters, for a flag.
func (t *table) columnNamed(flag, typed string) (column, error) {
	headed := t.where(func(c column) bool { return c.heading != "" })
	if len(headed) == 0 {
		return column{}, fmt.Errorf("%s: this sheet has no headings. Put a row of them above the scores.", flag)
	}
	heading, _, err := scoring.Match(typed, headings(headed))
	if err != nil {
		message := strings.NewReplacer("no player ", "no column ", "The players are", "The columns are").Replace(err.Error())
		return column{}, fmt.Errorf("%s: %s", flag, message)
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
	if ids, scores := t.playerIDs(), t.scoreColumns(); len(ids) > 0 && len(scores) > 0 && !t.isOneAgainstOthers() {
		return nil, fmt.Errorf("this sheet has a row for each player, but %.40s gives no names, only numbers or codes. "+
			"Add a column headed Player, with each one's name.", ids[0].heading)
	}
	splitting, _ := t.columnNamed("--split", split) // the reader reports one that is not there
	isCandidate := func(c column) bool {
		return c.numbers > 0 && (c.role.couldBePlayer() || t.isThePlayer(c)) && (split == "" || c.at != splitting.at)
	}
	candidates := withoutSideFigures(t.where(isCandidate))
	if len(candidates) < 2 {
		return nil, t.tooFewPlayers()
	}
	if err := t.checkNamesAreAbove(candidates); err != nil {
		return nil, err
	}
	if len(candidates) > maxPlayers {
		return nil, errTooManyPlayers
	}
	plain := pie.Filter(candidates, func(c column) bool { return t.whyDoubtful(c, candidates) == "" })
	if len(plain) == len(candidates) {
		return playerColumns(candidates), nil
	}
	odd := pie.Filter(candidates, func(c column) bool { return !slices.Contains(plain, c) })[0]
	advice := "If it is one, add " + playersFlag(candidates) + "."
	if len(plain) >= 2 {
		advice = "Add " + playersFlag(plain) + ", or if it is one, " + playersFlag(candidates) + "."
	}
	return nil, doubt{fmt.Errorf("row %d, column %.40s: this may be no player, as %s. %s",
		t.header.Number, odd.heading, t.whyDoubtful(odd, candidates), advice)}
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
func owner(c column) string {
	isOwn := func(word string) bool { return !isLabelWord(word) }
	return strings.TrimSuffix(strings.Join(pie.Filter(words(c.heading), isOwn), " "), " s")
}

// withoutSideFigures drops Ann's total where she has a column of scores too.
func withoutSideFigures(candidates []column) []column {
	scored := pie.Filter(candidates, func(c column) bool { return c.role != ownTotal })
	if len(scored) < 2 {
		return candidates
	}
	return pie.Filter(candidates, func(total column) bool {
		return total.role != ownTotal || !slices.ContainsFunc(scored, func(c column) bool { return owner(c) == owner(total) })
	})
}

// checkNamesAreAbove refuses "Player 1, Score 1, Player 2, Score 2", where one column has the scores of different people.
func (t *table) checkNamesAreAbove(candidates []column) error {
	for _, names := range t.where(column.holdsNames) {
		at := slices.IndexFunc(candidates, func(c column) bool { return c.role != plainName && owner(c) != "" && owner(c) == owner(names) })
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
	money := t.where(func(c column) bool { return c.money > 0 && c.role.couldBePlayer() })
	if len(money) > 0 {
		at := slices.IndexFunc(t.rows, func(row grid.Row) bool { return grid.IsMoney(row.Cell(money[0].at)) })
		return badCell(t.rows[at], money[0], grid.ErrMoney)
	}
	problem := fmt.Sprintf("row %d names fewer than two players with scores.", t.header.Number)
	unlabelled := t.where(func(c column) bool { return c.holdsNames() && c.role.couldBePlayer() })
	winners := t.where(func(c column) bool { return c.holdsNames() && c.role == winnerColumn })
	// One word that is a label here may be a nickname at the table, but an id or a rank is not.
	nicknames := t.where(func(c column) bool {
		return c.numbers > 0 && (c.role.couldBePlayer() || otherWords.has(strings.ToLower(c.heading)))
	})
	switch scores := t.scoreColumns(); {
	case len(scores) == 1 && len(unlabelled) > 0:
		return fmt.Errorf("%s If the names are under %.40s, head that column Player, or Winner if only the winner scores.",
			problem, unlabelled[0].heading)
	case len(scores) == 0 && len(winners) > 0 && len(nicknames) < 2:
		_, err := theScores(winners[0], nil)
		return err
	case len(scores) == 0 && len(nicknames) >= 2:
		return fmt.Errorf("%s If %s are players, add %s.", problem, english.WordSeries(headings(nicknames), "and"), playersFlag(nicknames))
	}
	return errors.New(problem + " " + usualShape)
}

// playersFlag returns the flag that takes just these columns, ready for a shell.
func playersFlag(columns []column) string {
	return "--players " + Quoted(strings.Join(headings(columns), ","))
}

// Quoted returns a flag's value ready for any shell.
func Quoted(text string) string {
	if text == "" || strings.ContainsAny(text, " '&()#;<>|*?[]") {
		return strconv.Quote(text)
	}
	return text
}

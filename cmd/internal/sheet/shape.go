package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file tells which shape a table has.

// A shape is one way of keeping scores in a table. Each has a file of its own.
type shape interface {
	// read finds the players and the rounds.
	read(r *reader) error
	// taken returns the columns that hold the players and their scores.
	taken() []column
	// String says what the shape is, after "Read as".
	String() string
}

var errSideways = errors.New("this sheet has a row for each player, and a column for each round. " +
	usualShape + " Transpose it in your spreadsheet.")

// A doubt is the refusal of a table that does hold scores, and needs only to be told more.
type doubt struct{ error }

func chooseShape(t *table, options Options) (shape, error) {
	if !t.hasHeader() {
		return bareColumns(t, options.Players)
	}
	if t.namesColumns(options.Players) {
		return columnsNamed(t, options.Players)
	}
	if t.isSideways() {
		return nil, errSideways
	}
	if names, found := t.columnOfNames(); found {
		return findPlayerRows(t, names)
	}
	if winners, found := t.columnOfWinners(); found {
		return findHandsWon(t, winners)
	}
	if options.Players != nil {
		return columnsNamed(t, options.Players)
	}
	return findPlayerColumns(t, options.Split)
}

// namesColumns reports whether each name is the whole heading of a column of numbers.
func (t *table) namesColumns(names []string) bool {
	isNoColumn := func(name string) bool {
		return !slices.ContainsFunc(t.columns, func(c column) bool { return c.numbers > 0 && sameName(c.heading, name) })
	}
	return len(names) > 0 && !slices.ContainsFunc(names, isNoColumn)
}

// isSideways knows a table with the names down its side, and rounds or dates along its top.
func (t *table) isSideways() bool {
	used := t.where(func(c column) bool { return !c.isEmpty() })
	numeric := t.where(func(c column) bool { return c.numbers > 0 && !c.holdsNames() })
	rounds := len(pie.Filter(numeric, func(c column) bool { return isRoundsName(c.heading) }))
	if rounds == 0 {
		return false
	}
	if _, found := t.columnOfNames(); found && rounds >= 2 {
		return true
	}
	side := used[0]
	return (side.role.couldBePlayer() || side.role == unheaded || side.role == playerColumn || side.role == teamColumn) &&
		2*len(pie.Filter(t.rows, beginsWithName)) >= max(len(t.rows), 2) &&
		!slices.ContainsFunc(numeric, func(c column) bool { return c.role.couldBePlayer() && !isRoundsName(c.heading) })
}

// isRoundsName knows 1, R2, Hand 3, Jan, Friday and 8 May.
func isRoundsName(heading string) bool {
	const calendar vocabulary = " jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october " +
		"nov november dec december mon monday tue tues tuesday wed wednesday thu thurs thursday fri friday sat saturday sun sunday "
	all := words(heading)
	letters := pie.Filter(all, func(word string) bool { return !grid.LooksNumeric(word) })
	isNumbered := len(letters) < len(all)
	return allIn(letters, calendar) || isNumbered && (len(letters) == 0 || allIn(letters, roundWords, gameWords, periodWords, " r g h # "))
}

// columnOfNames finds a column that says whose each row is. Player beats Name, which may be a game's, and both beat Team.
func (t *table) columnOfNames() (column, bool) {
	named := t.where(func(c column) bool { return c.role == playerColumn && c.holdsNames() && !t.standsAside(c) })
	for _, fits := range []func(all []string) bool{
		func(all []string) bool {
			return slices.ContainsFunc(all, playerWords.has) && !slices.ContainsFunc(all, idWords.has) && !slices.Contains(all, "username")
		},
		func(all []string) bool { return !slices.ContainsFunc(all, idWords.has) },
		func([]string) bool { return true },
	} {
		at := slices.IndexFunc(named, func(c column) bool { return fits(words(c.heading)) && !t.listsNames(c) && !t.holdsCodes(c) })
		if at >= 0 {
			return named[at], true
		}
	}
	teams := t.where(func(c column) bool { return c.role == teamColumn && c.holdsNames() })
	if len(teams) == 1 && len(t.playerIDs()) == 0 && len(t.scoreColumns()) == 1 && len(t.plainPlayers()) < 2 {
		return teams[0], true
	}
	return column{}, false
}

// standsAside knows a little table of totals beside the players' own columns: it is short, or its names are their headings.
func (t *table) standsAside(names column) bool {
	players := t.plainPlayers()
	isHeading := func(cell string) bool {
		return slices.ContainsFunc(players, func(c column) bool { return sameName(c.heading, cell) })
	}
	return len(players) >= 2 && (2*names.texts < len(t.rows) || 2*t.countCells(names, isHeading) > names.texts)
}

// listsNames knows a column headed Players, with everyone who played in each cell.
func (t *table) listsNames(c column) bool {
	isList := func(cell string) bool { return strings.ContainsAny(cell, ",;|/") }
	return sameName(c.heading, "players") && 2*t.countCells(c, isList) > c.texts
}

// holdsCodes knows a column of ids such as 5f3a9c1e, which are no one's names.
func (t *table) holdsCodes(c column) bool {
	isCode := func(cell string) bool { return isText(cell) && hasDigit(cell) }
	return slices.ContainsFunc(words(c.heading), idWords.has) && 2*t.countCells(c, isCode) > c.texts
}

func (t *table) countCells(c column, counts func(cell string) bool) int {
	return len(pie.Filter(t.rows, func(row grid.Row) bool { return counts(row.Cell(c.at)) }))
}

// playerIDs returns the columns that say whose each row is, but by a number or a code.
func (t *table) playerIDs() []column {
	return t.where(func(c column) bool {
		isCount := slices.Contains(words(c.heading), "players")
		return c.role == playerColumn && !isCount && (c.numbers > 0 || t.holdsCodes(c))
	})
}

// columnOfWinners finds who won each hand, unless the winners have columns of their own.
func (t *table) columnOfWinners() (column, bool) {
	winners := t.where(func(c column) bool {
		return (c.role == winnerColumn || sameName(c.heading, "won")) && c.holdsNames() && !t.holdsCodes(c)
	})
	if len(winners) == 0 || len(t.scoreColumns()) == 0 || len(t.playerIDs()) > 0 {
		return column{}, false
	}
	const flags vocabulary = " true false yes no y n x w l "
	if t.countCells(winners[0], func(cell string) bool { return flags.has(strings.ToLower(cell)) }) == winners[0].texts {
		return column{}, false
	}
	players := t.where(func(c column) bool { return c.role.couldBePlayer() && c.numbers > 0 })
	hasColumn := func(cell string) bool {
		return cell != "" && slices.ContainsFunc(players, func(c column) bool { return strings.HasPrefix(scoring.NameKey(c.heading), scoring.NameKey(cell)) })
	}
	// One letter could begin any heading, so it takes most of the winners to show that the columns are theirs.
	return winners[0], len(players) < 2 || 2*t.countCells(winners[0], hasColumn) < winners[0].texts && len(t.plainPlayers()) < 2
}

// scoreColumns returns the columns headed Score or Points.
func (t *table) scoreColumns() []column {
	return t.where(func(c column) bool { return c.role == scoreColumn && c.numbers+c.money > 0 })
}

// figures returns the columns of numbers that do not say which round a row is of.
func (t *table) figures() []column {
	return t.where(func(c column) bool {
		return c.numbers > 0 && !c.holdsNames() && !c.role.tellsRounds() && !allIn(words(c.heading), usualLabels)
	})
}

// theScores returns the one column that goes with a column of names. Hand Points, beside Meld Points, is only a part.
func (t *table) theScores(names column, scores []column) (column, error) {
	points := t.where(func(c column) bool {
		return c.numbers > 0 && c.role != totalColumn && slices.ContainsFunc(words(c.heading), scoreWords.has)
	})
	switch {
	case len(scores) == 0:
		return column{}, noOneScore(names, t.figures())
	case len(scores) > 1:
		return column{}, doubt{noOneScore(names, scores)}
	case len(points) > 1 && slices.Contains(words(scores[0].heading), "hand"):
		return column{}, doubt{noOneScore(names, points)}
	}
	return scores[0], nil
}

func noOneScore(names column, figures []column) error {
	if len(figures) < 2 {
		return fmt.Errorf("this sheet has names under %.40s, but no column of their points. Head that column Score.", names.heading)
	}
	return fmt.Errorf("each row names one player, under %.40s, and their points could be under %s. "+
		"Add them up in one column headed Score, with the names under Player, and remove the others.",
		names.heading, english.WordSeries(headings(figures), "or"))
}

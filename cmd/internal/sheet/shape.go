package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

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

// A doubt is the refusal of a table that does hold scores. Such a table counts when a workbook's sheet is chosen.
type doubt struct{ error }

func chooseShape(t *table, options Options) (shape, error) {
	switch names, winners := t.columnOfNames(), t.columnOfWinners(); {
	case !t.hasHeader():
		return bareColumns(t, options.Players)
	case t.namesColumns(options.Players):
		return columnsNamed(t, options.Players)
	case t.isSideways(names != noColumn):
		return nil, errSideways
	case names != noColumn:
		return findPlayerRows(t, names)
	case winners != noColumn:
		return findHandsWon(t, winners)
	case options.Players != nil:
		return columnsNamed(t, options.Players)
	}
	return findPlayerColumns(t, options.Split)
}

// namesColumns reports whether each name is the whole heading of a column of numbers.
func (t *table) namesColumns(names []string) bool {
	numeric := t.where(func(c column) bool { return c.numbers > 0 })
	return names != nil && pie.All(names, func(name string) bool { return hasHeading(numeric, name) })
}

// isSideways reports whether the names go down the side of the table, and rounds or dates along its top.
func (t *table) isSideways(hasColumnOfNames bool) bool {
	numeric := t.where(func(c column) bool { return c.numbers > 0 && !c.holdsNames() })
	rounds := count(numeric, func(c column) bool { return isRoundsName(c.heading) })
	players := count(numeric, func(c column) bool { return c.role.couldBePlayer() && !isRoundsName(c.heading) })
	side := pie.First(t.where(func(c column) bool { return !c.isEmpty() })).role
	couldHeadNames := side == unheaded || side.couldBePlayer() || side == playerColumn || side == teamColumn
	return rounds >= 2 && hasColumnOfNames || rounds >= 1 && players == 0 && couldHeadNames && mostlyBeginWithNames(t.rows)
}

// isRoundsName is true of 1, R2, Hand 3, Jan, Friday and 8 May.
func isRoundsName(heading string) bool {
	const calendar vocabulary = " jan january feb february mar march apr april may jun june jul july aug august sep sept september oct october " +
		"nov november dec december mon monday tue tues tuesday wed wednesday thu thurs thursday fri friday sat saturday sun sunday "
	all := words(heading)
	letters := pie.Filter(all, func(word string) bool { return !grid.LooksNumeric(word) })
	isNumbered := len(letters) < len(all)
	return allIn(letters, calendar) || isNumbered && (len(letters) == 0 || allIn(letters, roundWords+gameWords+periodWords+" r g h # "))
}

// columnOfNames returns the column that says whose each row is, or noColumn.
// It prefers Player to Name, which may be a game's, and both to an id or to Team.
func (t *table) columnOfNames() column {
	hasNames := func(c column) bool {
		return c.role == playerColumn && c.holdsNames() && !t.holdsCodes(c) && !t.namesSeveral(c)
	}
	names := t.find(
		func(c column) bool {
			return c.mentions(playerWords) && !c.mentions(idWords+" username ") && hasNames(c)
		},
		func(c column) bool { return !c.mentions(idWords) && hasNames(c) },
		hasNames,
	)
	teams := t.where(func(c column) bool { return c.role == teamColumn && c.holdsNames() })
	if names == noColumn && len(teams) == 1 && len(t.playerIDs()) == 0 && len(t.scoreColumns()) == 1 && len(t.plainPlayers()) < 2 {
		return teams[0]
	}
	return names
}

// namesSeveral reports whether a column of names is about the players as a group, and says nothing of whose a row is.
// It may list everyone in each cell, or belong to a little table of totals beside the players' own columns.
func (t *table) namesSeveral(c column) bool {
	players := t.plainPlayers()
	isList := func(cell string) bool { return strings.ContainsAny(cell, ",;|/") && sameName(c.heading, "players") }
	isHeading := func(cell string) bool { return hasHeading(players, cell) }
	return 2*t.countCells(c, isList) > c.texts || len(players) >= 2 && (2*c.texts < len(t.rows) || 2*t.countCells(c, isHeading) > c.texts)
}

// holdsCodes reports whether a column has ids such as 5f3a9c1e, and not names.
func (t *table) holdsCodes(c column) bool {
	isCode := func(cell string) bool { return isText(cell) && hasDigit(cell) }
	return c.mentions(idWords) && 2*t.countCells(c, isCode) > c.texts
}

// playerIDs returns the columns that say whose each row is, but by a number or a code. A number under Players only counts them.
func (t *table) playerIDs() []column {
	return t.where(func(c column) bool {
		return c.role == playerColumn && !c.mentions(" players ") && (c.numbers > 0 || t.holdsCodes(c))
	})
}

// columnOfWinners returns the column that says who won each hand. It returns noColumn if the winners have columns of their own.
func (t *table) columnOfWinners() column {
	winners := t.find(func(c column) bool {
		return (c.role == winnerColumn || sameName(c.heading, "won")) && c.holdsNames() && !t.holdsCodes(c)
	})
	isYesOrNo := func(cell string) bool { return vocabulary(" true false yes no y n x w l ").has(strings.ToLower(cell)) }
	if winners == noColumn || len(t.scoreColumns()) == 0 || len(t.playerIDs()) > 0 || t.countCells(winners, isYesOrNo) == winners.texts {
		return noColumn
	}
	players := t.where(func(c column) bool { return c.role.couldBePlayer() && c.numbers > 0 })
	hasColumn := func(cell string) bool {
		return cell != "" && slices.ContainsFunc(players, func(c column) bool { return strings.HasPrefix(scoring.NameKey(c.heading), scoring.NameKey(cell)) })
	}
	// A winner written as one letter could begin any heading, so half of the winners must match.
	if len(t.plainPlayers()) >= 2 || len(players) >= 2 && 2*t.countCells(winners, hasColumn) >= winners.texts {
		return noColumn
	}
	return winners
}

// scoreColumns returns the columns headed Score or Points.
func (t *table) scoreColumns() []column {
	return t.where(func(c column) bool { return c.role == scoreColumn && c.numbers+c.money > 0 })
}

// theScores returns the one column of points that goes with a column of names. Hand Points, beside Meld Points, is only a part.
func (t *table) theScores(names column, scores []column) (column, error) {
	points := t.where(func(c column) bool { return c.numbers > 0 && c.role != totalColumn && c.mentions(scoreWords) })
	switch {
	case len(scores) == 0:
		return noColumn, cmp.Or(t.checkNoMoney(), noOneScore(names))
	case len(scores) > 1, len(points) > 1 && scores[0].mentions(" hand "):
		return noColumn, doubt{noOneScore(names)}
	}
	return scores[0], nil
}

func noOneScore(names column) error {
	return fmt.Errorf("each row names one player, under %.40s, but no one column has their points. "+
		"Add them up in one column headed Score, with the names under Player, and remove the others.", names.heading)
}

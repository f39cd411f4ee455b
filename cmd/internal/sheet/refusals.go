package sheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// This file refuses the tables whose columns of numbers look like players, and are not.

// checkNoIDs refuses a table with a row for each player, who is known only by an id.
// Beside two people's names, a heading such as Member or Player is taken for a third person's.
func (t *table) checkNoIDs() error {
	for _, id := range t.playerIDs() {
		isPerson := len(t.plainPlayers()) >= 2 && !t.isFromAProgram() && (id.isThePlayer() || t.mayBeName(id) && !beginsInLowerCase(id.heading))
		if !isPerson && t.hasOwnScores() {
			return fmt.Errorf("this sheet has a row for each player, but %.40s gives no names, only numbers or codes. "+
				"Add a column headed Player, with each one's name.", id.heading)
		}
	}
	return nil
}

// checkNoNameInEachRow refuses "Team name, Canasta points, Red three points", where the columns are parts of one player's score.
func (t *table) checkNoNameInEachRow() error {
	named := t.where(func(c column) bool {
		heading, _, _ := strings.Cut(c.heading, "(")
		all := pie.Filter(words(heading), func(word string) bool { return word != "first" && word != "last" })
		return c.holdsNames() && allIn(all, playerWords+teamWords+nameWords)
	})
	figures := t.where(func(c column) bool {
		return c.numbers > 0 && !c.holdsNames() && !c.role.tellsRounds() && !c.saysOnly(usualLabels)
	})
	hasColumn := func(cell string) bool { // as under "First player", beside "Ann's points" and "Bob's points"
		first, _, _ := strings.Cut(owner(cell), " ")
		return first != "" && slices.ContainsFunc(figures, func(c column) bool { return strings.HasPrefix(owner(c.heading), first) })
	}
	if len(named) == 1 && len(figures) >= 2 && len(t.plainPlayers()) < 2 && 2*t.countCells(named[0], hasColumn) < named[0].texts {
		return noOneScore(named[0])
	}
	return nil
}

// checkNoSharedColumn refuses "Player 1, Score 1, Player 2, Score 2", unless each column of names has the same name throughout.
func (t *table) checkNoSharedColumn(players []column) error {
	for _, names := range t.where(column.holdsNames) {
		at := slices.IndexFunc(players, func(c column) bool {
			return c.role != plainName && owner(c.heading) != "" && owner(c.heading) == owner(names.heading)
		})
		if at < 0 || !pie.All(pie.Filter(words(names.heading), isLabelWord), (playerWords+teamWords+nameWords).has) {
			continue
		}
		cells := pie.Filter(pie.Map(t.rows, func(row grid.Row) string { return row.Cell(names.at) }), isText)
		if len(slices.CompactFunc(cells, sameName)) > 1 {
			return sharedColumn(players[at])
		}
	}
	return nil
}

func sharedColumn(c column) error {
	return fmt.Errorf("the scores under %.40s are those of different players. "+
		`Give each player a column, or a row for each game under the headings "Game,Player,Score".`, c.heading)
}

// checkAllArePlayers refuses a column that is more likely a figure than a player. A lesser doubt only gets a warning.
func (t *table) checkAllArePlayers(players []column) error {
	isRank := func(c column) bool { return c.numbers > 0 && c.saysOnly(" rank place placement position seat order ") }
	isOnePlayersRow := len(t.scoreColumns()) == 1 && t.has(isRank) && t.hasOwnScores()
	scores := pie.Filter(players, func(c column) bool { return c.role == ownScore || c.role == ownTotal || c.role == scoreColumn })
	for _, c := range players {
		var why string
		switch {
		case isOnePlayersRow:
			why = "each row has a score and a rank or a seat, as if it were one player's"
		case !c.isAmong(scores) && (c.hasOwnerAmong(scores) || t.isFromAProgram() && len(scores) >= 2):
			why = "other columns are headed as scores"
		case c.role == doubtful && isIdentifier(c.heading) && t.isFromAProgram():
			why = readsLikeALabel
		default:
			continue
		}
		return doubt{fmt.Errorf("row %d, %s: this may be no player, as %s. Name the columns that are players with --players.",
			t.header.Number, c.place(), why)}
	}
	return nil
}

// checkNoMoney refuses a column of money. It is asked only of a table in which no points were found.
func (t *table) checkNoMoney() error {
	money := t.find(func(c column) bool { return c.money > c.numbers })
	if money == noColumn {
		return nil
	}
	at := slices.IndexFunc(t.rows, func(row grid.Row) bool { return grid.IsMoney(row.Cell(money.at)) })
	return badCell(t.rows[at], money, grid.ErrMoney)
}

// hasOwnScores reports whether there is a column headed Score that is more than the sum of the players' columns.
func (t *table) hasOwnScores() bool {
	players := t.where(func(c column) bool { return c.role.couldBePlayer() || t.isLikelyName(c) })
	return slices.ContainsFunc(t.scoreColumns(), func(c column) bool { return len(players) < 2 || !t.isSumOf(c, players) })
}

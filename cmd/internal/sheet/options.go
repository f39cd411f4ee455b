package sheet

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strings"

	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

// Options say how to read a file.
type Options struct {
	Path string // for messages, and for the name of the sessions
	Flags
	Sheet string // the workbook's sheet to read, if several have scores

	Game  string // the game of the rows that name none, if not Rummy
	Rules Catalogue
	Today scoring.Day
}

// A Catalogue knows the games and the presets.
type Catalogue interface {
	// Has reports whether there is one of this name.
	Has(name string) bool
	// Setup returns its rules, and the name of the preset if it is one.
	Setup(name string) (scoring.Setup, error)
}

// Flags are the options that decide which scores a sheet holds.
type Flags struct {
	Players  []string  // the players to take, if not all
	Running  bool      // the cells are running totals
	Split    string    // the column that parts the sheet into finished games
	Games    bool      // each round is a finished game
	Dates    DateOrder // for dates that do not show their order
	Encoding string    // for text that is neither Unicode nor Windows-1252
}

func (f Flags) makesGames() bool { return f.Games || f.Split != "" }

func (f Flags) check() error {
	switch {
	case f.Games && f.Split != "":
		return errors.New("--games makes a game of each row, and --split a game of several. Give only one.")
	case f.Dates != "" && f.Dates != DayFirst && f.Dates != MonthFirst:
		return fmt.Errorf("--dates takes day-first or month-first, not %.30q.", f.Dates)
	case f.Players != nil && len(f.Players) < 2:
		return errors.New("--players takes two names or more, with commas between them, as in --players Ann,Bob.")
	case len(f.Players) > scoring.MaxPlayers:
		return fmt.Errorf("--players is past the limit of %d players.", scoring.MaxPlayers)
	}
	return nil
}

// Flag returns a flag and its values as they are typed at the shell.
func Flag(name string, values ...string) string {
	value := values[0]
	if name == "players" { // a list is read as a row of CSV, in which "Lee, Jr." is one name
		var row strings.Builder
		_ = csv.NewWriter(&row).WriteAll([][]string{values}) // a builder takes all that it is given
		value = strings.TrimSuffix(row.String(), "\n")
	}
	return typed.ForShell([]string{"--" + name, value})
}

// Package sheet reads scores that were kept elsewhere, and writes a session's as CSV.
//
// Package grid makes cells of a file. Here the table is found in them (header.go), and its shape (shape.go). Each shape has a
// file that turns rows into rounds; players.go, refusals.go and doubts.go say which columns are players. The rounds are dated
// (dates.go) and parted into games (games.go). Package merge then compares the games with those that came in before.
package sheet

import (
	"fmt"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

// Reading is what a file holds, and how it was read.
type Reading struct {
	Options Options
	Games   []Game

	Sheet    string   // the workbook's sheet that was read
	Shape    string   // its shape, in words
	Players  []string // the players of all its games
	Nameless bool     // the sheet itself has no names
	Left     []string // the columns that were not used
	Dates    string   // from when to when, if any round is dated
	Hints    []string // other ways to read it that would fit
	grid.Warnings
	WantsFlags bool // a warning or a hint names a flag, with which the sheet could be read again

	data []byte
	grid grid.Grid
}

// Read reads a CSV or TSV file, a table typed in a note, or a workbook.
func Read(data []byte, options Options) (*Reading, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	r := &reader{Reading: Reading{Options: options, data: data}}
	if err := inTurn(r.openGrid, r.layOut, r.readRounds, r.checkNames, r.makeGames, r.giveRules); err != nil {
		return nil, r.InFile(err)
	}
	r.advise()
	return new(r.Reading), nil // a copy, so that the rest of the reader can be freed
}

// With returns the games, without rules, that the same sheet gives with other flags. It returns none if those flags fail.
func (r *Reading) With(flags Flags) []Game {
	again := &reader{Reading: Reading{Options: Options{Flags: flags}, grid: r.grid}}
	if flags.Encoding != r.Options.Encoding {
		grids, err := grid.Read(r.data, flags.Encoding)
		if err != nil || r.Sheet != "" {
			return nil
		}
		again.grid = grids[0]
	}
	if inTurn(again.layOut, again.readRounds, again.makeGames) != nil {
		return nil
	}
	return again.Games
}

func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// InFile makes an error say which file it is in, and which of a workbook's sheets.
func (r *Reading) InFile(err error) error {
	if r.Sheet != "" {
		return fmt.Errorf("%s, sheet %.40q: %w", r.Options.Path, r.Sheet, err)
	}
	return fmt.Errorf("%s: %w", r.Options.Path, err)
}

// Suggest adds a warning that names a flag.
func (r *Reading) Suggest(format string, args ...any) {
	r.Warn(format, args...)
	r.WantsFlags = true
}

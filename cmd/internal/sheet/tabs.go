package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/scoring"
)

// This file chooses which of a workbook's sheets to read.

func (r *reader) openGrid() error {
	grids, err := grid.Read(r.data, r.Options.Encoding)
	if err != nil {
		return err
	}
	r.grid, err = chooseGrid(grids, r.Options)
	r.Sheet, r.Warnings = r.grid.Name, r.grid.Warnings
	return err
}

func chooseGrid(grids []grid.Grid, options Options) (grid.Grid, error) {
	switch {
	case options.Sheet != "" && grids[0].Name == "":
		return grid.Grid{}, errors.New("this is no workbook, and so has only one sheet. Leave out --sheet.")
	case options.Sheet != "":
		return gridNamed(grids, options.Sheet)
	case len(grids) == 1:
		return grids[0], nil
	}
	byHolding := pie.GroupBy(grids, func(g grid.Grid) holding { return whatItHolds(g, options) })
	most := pie.Max(pie.Keys(byHolding))
	switch best := byHolding[most]; {
	case len(best) == 1:
		return best[0], nil
	case most <= someNumbers:
		return grid.Grid{}, fmt.Errorf("no scores can be read in %s. To see why, add %s.", sheetNames(best, "or"), Flag("sheet", best[0].Name))
	default:
		return grid.Grid{}, fmt.Errorf("this workbook has scores in %s. Import one at a time, as with %s.",
			sheetNames(best, "and"), Flag("sheet", best[0].Name))
	}
}

func gridNamed(grids []grid.Grid, typed string) (grid.Grid, error) {
	names := pie.Map(grids, func(g grid.Grid) string { return g.Name })
	name, _, err := scoring.Match(typed, names)
	if err != nil {
		return grid.Grid{}, fmt.Errorf("there is no sheet %.40q. This workbook has %s.", typed, sheetNames(grids, "and"))
	}
	return grids[slices.Index(names, name)], nil
}

func sheetNames(grids []grid.Grid, conjunction string) string {
	return english.WordSeries(pie.Map(grids, func(g grid.Grid) string { return strconv.Quote(g.Name) }), conjunction)
}

// A holding is what a workbook's sheet holds. The sheet with the highest is the one that is read.
type holding int

const (
	noNumbers holding = iota
	someNumbers
	aSummary // a list of names and points, or a sheet that is hidden
	scores
)

func whatItHolds(g grid.Grid, options Options) holding {
	if !slices.ContainsFunc(g.Rows, grid.Row.HasNumber) && g.Err == nil {
		return noNumbers
	}
	t, err := findTable(g.Rows, options.Players != nil)
	var found shape
	if err == nil {
		found, err = chooseShape(t, options)
	}
	rows, isPlayerRows := found.(playerRows)
	switch {
	case err != nil && g.Err == nil && !errors.As(err, new(doubt)):
		return someNumbers
	case g.Hidden, isPlayerRows && len(rows.keys) == 0:
		return aSummary
	}
	return scores
}

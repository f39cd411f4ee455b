package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	r.Sheet = r.grid.Name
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
	var best []grid.Grid
	most := noNumbers
	for _, g := range grids {
		switch holds := whatItHolds(g, options); {
		case holds > most:
			best, most = []grid.Grid{g}, holds
		case holds == most:
			best = append(best, g)
		}
	}
	switch {
	case len(best) == 1:
		return best[0], nil
	case most == noNumbers:
		return grid.Grid{}, fmt.Errorf("there are no scores in %s. %s", sheetNames(best, "or"), usualShape)
	case most == someNumbers:
		return grid.Grid{}, fmt.Errorf("neither %s can be read as scores. To see why, add %s.",
			sheetNames(best, "nor"), Flag("sheet", best[0].Name))
	}
	return grid.Grid{}, fmt.Errorf("this workbook has scores in %s. Import one at a time, as with %s.",
		sheetNames(best, "and"), Flag("sheet", best[0].Name))
}

func gridNamed(grids []grid.Grid, typed string) (grid.Grid, error) {
	found := pie.Filter(grids, func(g grid.Grid) bool { return sameName(g.Name, typed) })
	if len(found) == 0 {
		found = pie.Filter(grids, func(g grid.Grid) bool { return strings.HasPrefix(scoring.NameKey(g.Name), scoring.NameKey(typed)) })
	}
	if len(found) != 1 {
		return grid.Grid{}, fmt.Errorf("there is no sheet %.40q. This workbook has %s.", typed, sheetNames(grids, "and"))
	}
	return found[0], nil
}

func sheetNames(grids []grid.Grid, conjunction string) string {
	var names []string
	for _, g := range grids {
		names = append(names, strconv.Quote(g.Name))
	}
	return english.WordSeries(names, conjunction)
}

// A holding says how likely a workbook's sheet is to be the one that is meant.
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

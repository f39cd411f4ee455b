package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/backup"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/textfile"
)

// sheetFlags are the flags that only a sheet takes, and an export refuses.
var sheetFlags = []string{"game", "players", "running", "split", "games", "sheet", "dates", "encoding", "set", "target", "ace-high"}

func (p *program) importCommand() *cobra.Command {
	var options sheet.Options
	var dryRun bool
	c := &cobra.Command{
		Use:   "import FILE",
		Short: "Bring in a score sheet, a workbook or an export",
		Long: `A sheet is a CSV or TSV file, a table from a chat, or an .xlsx workbook. It may have a column for each player,
a row for each player and round (Round, Player, Score), or a row for each hand won (Winner, Points).
An empty cell is a player away, and 0 is a score. A column of dates gives the rounds their days.
An import says how it read the file, is all or nothing, and counts nothing twice.`,
		Example: `rummy import summer.csv --dry-run
rummy import club.xlsx --sheet 2019 --game 500 --split Date
rummy import nights.csv --games --dates day-first
rummy import scores.json`,
		Args: takes(1, 1), ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
		RunE: func(c *cobra.Command, args []string) error {
			file, err := textfile.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			if !backup.IsExport(file.Beginning()) {
				return p.importSheet(c, file, options, dryRun)
			}
			for _, flag := range sheetFlags {
				if c.Flags().Changed(flag) {
					return fmt.Errorf("%s: this is an export, which comes in whole. Leave out --%s, which is for a score sheet.", args[0], flag)
				}
			}
			return p.importExport(file, dryRun)
		},
	}
	flags := c.Flags()
	flags.StringVar(&options.Game, "game", "", "the sheet's `GAME` or preset, if not rummy")
	flags.StringSliceVar(&options.Players, "players", nil, "take only these players, or name bare columns: `A,B,…`")
	flags.BoolVar(&options.Running, "running", false, "the cells are running totals")
	flags.StringVar(&options.Split, "split", "", "make a finished game of each run of equal values in `COLUMN`")
	flags.BoolVar(&options.Games, "games", false, "each row is a finished game's final scores")
	flags.StringVar(&options.Sheet, "sheet", "", "the `NAME` of the workbook's sheet to read")
	flags.StringVar((*string)(&options.Dates), "dates", "", "the `ORDER` in 3/4/21: day-first or month-first")
	flags.StringVar(&options.Encoding, "encoding", "", "the `NAME` of the file's encoding, such as windows-1250")
	flags.BoolVar(&dryRun, "dry-run", false, "say what would come in, and save nothing")
	p.completeFlag(c, "game", p.games)
	p.completeFlag(c, "dates", oneOf(string(sheet.DayFirst), string(sheet.MonthFirst)))
	return p.addRuleFlags(c)
}

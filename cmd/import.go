package cmd

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/backup"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

const maxImportMiB = 64

// An importer brings one file in.
type importer struct {
	*program
	game     string
	options  sheet.Options
	progress *view.Progress
	report   view.Import
}

func (p *program) importCommand() *cobra.Command {
	i := &importer{program: p}
	c := &cobra.Command{
		Use:   "import FILE",
		Short: "Bring in an export, or a CSV or TSV score sheet",
		Long: `A sheet has a column for each player and a row for each round. An empty cell is a player away, and 0 is a score.
An import is all or nothing, never overwrites, and adds nothing the second time.`,
		Example: `rummy import scores.json
rummy import summer.csv --dry-run
rummy import club.csv --game 500 --players Ann,Bob --running`,
		Args: takes(1, 1), ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault),
		RunE: func(c *cobra.Command, args []string) error {
			file, err := textfile.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			if !backup.IsExport(file.Beginning()) {
				return i.importSheet(c, file)
			}
			for _, flag := range []string{"game", "players", "running", "set", "target", "ace-high"} {
				if c.Flags().Changed(flag) {
					return fmt.Errorf("%s: this is an export, which comes in whole. Leave out --%s, which is for a score sheet.", args[0], flag)
				}
			}
			return p.importExport(file, i.report.DryRun)
		},
	}
	c.Flags().StringVar(&i.game, "game", "", "the sheet's `GAME` or preset, if not rummy")
	c.Flags().StringSliceVar(&i.options.Players, "players", nil, "take only these columns: `A,B,…`")
	c.Flags().BoolVar(&i.options.Running, "running", false, "the cells are running totals")
	c.Flags().BoolVar(&i.report.DryRun, "dry-run", false, "say what would come in, and save nothing")
	p.completeFlag(c, "game", p.games)
	return p.addRuleFlags(c)
}

func (i *importer) importSheet(c *cobra.Command, file *textfile.File) error {
	i.progress = view.StartProgress(i.stderr)
	err := i.bringIn(c, file)
	i.progress.Stop()
	switch {
	case err != nil:
		return err
	case i.json:
		return i.out.JSON(i.report.JSON())
	}
	i.out.Import(i.report)
	return nil
}

func (i *importer) bringIn(c *cobra.Command, file *textfile.File) error {
	path := file.Path()
	data, err := file.Bytes(maxImportMiB)
	if err != nil {
		return err
	}
	if err := sheet.CheckKind(data); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	sessions, err := i.readSheet(c, filepath.Base(path), textfile.Decode(data))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	fromSheet := i.report.Players != nil
	options := ledger.ImportOptions{Trial: i.report.DryRun, Resume: fromSheet, Done: i.progress.Counter("saved")}
	results, err := i.app.Ledger.Import(sessions, i.report.Shown, options)
	for _, r := range results {
		i.report.Results = append(i.report.Results, view.Imported{Stored: r.Stored, Outcome: r.Outcome, From: r.From})
	}
	if err != nil || options.Trial {
		return err
	}
	i.app.NoteSaved()
	if fromSheet {
		i.app.MadeCurrent(results[0].Stored)
	}
	return nil
}

func (i *importer) readSheet(c *cobra.Command, name, text string) ([]saved.Session, error) {
	game := cmp.Or(i.game, string(houserules.Rummy))
	rules, err := i.rulesFor(c, game)
	if err != nil {
		return nil, err
	}
	scores, err := sheet.Read(text, i.options)
	if err != nil {
		return nil, err
	}
	i.report.Players, i.report.Left, i.report.Warnings = scores.Players, scores.Left, scores.Warnings
	setup := scoring.Setup{Rules: rules.Rules, Players: scores.Players, Name: name, Preset: rules.Preset()}
	session, err := scoring.FromSheet(app.Stamp, setup, scores.Sheet)
	return []saved.Session{{Session: session}}, err
}

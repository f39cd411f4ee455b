package cmd

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/cmd/internal/sheet/merge"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// importSheet brings in a sheet, all or nothing, and says how it was read.
func (p *program) importSheet(c *cobra.Command, file *textfile.File, options sheet.Options, dryRun bool) error {
	rulesFile, err := p.app.RulesFile()
	if err != nil {
		return err
	}
	set, err := flagged(c)
	if err != nil {
		return err
	}
	options.Path, options.Rules = file.Path(), sheetRules{p.app, rulesFile, set}
	options.Today = scoring.DayOf(time.Now())
	progress := view.StartProgress(p.stderr)
	report, err := p.mergeSheet(file, options, dryRun, progress.Counter("saved"))
	progress.Stop()
	if err != nil {
		return err
	}
	if p.json {
		return p.out.JSON(report.JSON())
	}
	p.out.Import(report)
	return nil
}

func (p *program) mergeSheet(file *textfile.File, options sheet.Options, dryRun bool, count func()) (view.Import, error) {
	report := view.Import{DryRun: dryRun}
	data, err := file.Bytes(grid.MaxMiB)
	if err != nil {
		return report, err
	}
	report.Reading, err = sheet.Read(data, options)
	if err != nil {
		return report, err
	}
	// Finished games are history, and leave alone a game that is going on.
	becomesCurrent := !report.Games[0].Finished || !p.isGameGoingOn()
	err = p.app.Ledger.Importing(dryRun, func(in *ledger.Intake) (err error) {
		merger := merge.Merger{Reading: report.Reading, Stamp: app.Stamp, Typed: app.CommandLine, Done: count}
		report.Result, err = merger.Into(in)
		if err != nil || !becomesCurrent {
			return err
		}
		return in.MakeCurrent(report.Last.Number)
	})
	if err != nil || dryRun {
		return report, err
	}
	p.app.NoteSaved()
	if becomesCurrent {
		p.app.MadeCurrent(report.Last)
	}
	return report, nil
}

func (p *program) isGameGoingOn() bool {
	current, err := p.app.Ledger.Load(ledger.Current)
	return err == nil && !current.Standings().Finished
}

// sheetRules gives a sheet's games their rules, from the rules file and the flags.
type sheetRules struct {
	app   *app.App
	file  *config.File
	flags []houserules.Setting
}

func (r sheetRules) Has(name string) bool {
	return slices.ContainsFunc(r.file.Choices(), func(c config.Choice) bool { return c.Name == r.file.Name(name) })
}

func (r sheetRules) Setup(name string) (scoring.Setup, error) {
	rules, err := r.app.GameRules(name, r.flags)
	return scoring.Setup{Rules: rules.Rules, Preset: rules.Preset()}, err
}

package cmd

import (
	"errors"
	"io"

	"github.com/example/rummy/cmd/internal/backup"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/view"
)

// importExport brings in an export, a session at a time and all or nothing, and says what became of it.
func (p *program) importExport(file *textfile.File, dryRun bool) error {
	export, err := backup.NewReader(file.Stream(), file.Path())
	if err != nil {
		return err
	}
	report := &view.Restored{DryRun: dryRun}
	progress := view.StartProgress(p.stderr)
	err = p.app.Ledger.Importing(dryRun, func(in *ledger.Intake) error {
		return mergeAll(in, export, report, progress.Counter("read"))
	})
	progress.Stop()
	if err != nil {
		return err
	}
	if !dryRun {
		p.app.NoteSaved()
		p.adoptPresets(export, report)
	}
	if p.json {
		return p.out.JSON(report.JSON())
	}
	p.out.Restored(report)
	return nil
}

// mergeAll merges every session. The export's current one, or else its last, is shown, and becomes current if none is.
func mergeAll(in *ledger.Intake, export *backup.Reader, report *view.Restored, count func()) error {
	foundCurrent := false
	for {
		s, isCurrent, err := export.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		merged, err := in.Merge(s)
		if err != nil {
			return err
		}
		report.Add(merged)
		if !foundCurrent {
			report.Shown, foundCurrent = merged.Stored, isCurrent
		}
		count()
	}
	if report.Shown.Session == nil {
		return nil
	}
	return in.MakeCurrentIfNoneIs(report.Shown.Number)
}

// adoptPresets writes the export's presets to a new rules file. A failure is only a warning, as the sessions are saved by now.
func (p *program) adoptPresets(export *backup.Reader, report *view.Restored) {
	adopted, err := config.Adopt(p.app.Paths.Rules, export.Presets())
	if err != nil {
		report.Warnings = append(report.Warnings, "The export's presets were not written. "+err.Error())
		return
	}
	report.Presets, report.Notes = adopted.Written, adopted.Notes
}

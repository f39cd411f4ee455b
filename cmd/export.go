package cmd

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/backup"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
)

func (p *program) exportCommand() *cobra.Command {
	var flags outputFlags
	c := &cobra.Command{
		Use:   "export",
		Short: "Write every session, and the table's own presets, as JSON",
		Example: `rummy export --output scores.json
rummy export --session 3 --output final.json`,
		Args: takes(0, 0),
		RunE: func(c *cobra.Command, _ []string) error {
			to, err := p.destination(flags, "the export")
			if err != nil {
				return err
			}
			if c.Flags().Changed("session") {
				return p.exportOne(to)
			}
			return p.exportAll(to)
		},
	}
	p.addOutputFlags(c, &flags)
	return c
}

func (p *program) exportOne(to destination) error {
	s, err := p.app.Load()
	if err != nil {
		return err
	}
	return p.deliverFrom(to, func(out io.Writer) error {
		export := backup.NewWriter(out, p.ownPresets())
		if err := export.Add(s, true); err != nil {
			return err
		}
		return export.Close()
	})
}

// exportAll writes every session that can be read, and fails if any cannot. In that case it does not replace
// an existing file, which may be the only sound copy of the missing sessions.
func (p *program) exportAll(to destination) error {
	var leftOut []error
	err := p.deliverFrom(to, func(out io.Writer) (err error) {
		leftOut, err = p.writeSessions(backup.NewWriter(out, p.ownPresets()))
		if err == nil && leftOut != nil && wouldBeReplaced(to.file) {
			return fmt.Errorf("%w\n%s is left as it is, for it may hold what this export would lack. Name a new file.",
				errors.Join(leftOut...), to.file)
		}
		return err
	})
	if err != nil || leftOut == nil {
		return err
	}
	p.notify(errors.Join(leftOut...).Error() + "\nEvery other session is in the export.")
	return reported(exitScoreFile)
}

func (p *program) writeSessions(export *backup.Writer) (leftOut []error, err error) {
	var tooLarge []error
	unreadable, err := p.app.Ledger.Each(func(s saved.Session, isCurrent bool) error {
		err := export.Add(s, isCurrent)
		if errors.Is(err, backup.ErrTooLarge) {
			tooLarge = append(tooLarge, err)
			return nil
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return append(unreadable, tooLarge...), export.Close()
}

func wouldBeReplaced(path string) bool {
	info, err := os.Stat(path)
	_, isStream := textfile.Descriptor(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0 && !isStream
}

// ownPresets returns the table's own presets. A mistake in the rules file is only a warning, so that the sessions are still exported.
func (p *program) ownPresets() (presets []houserules.Preset) {
	file, err := p.app.RulesFile()
	if err == nil {
		presets, err = file.OwnPresets()
	}
	if err != nil {
		p.notify("The table's own presets are not in this export. " + err.Error())
		return nil
	}
	return presets
}

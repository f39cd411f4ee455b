package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/backup"
)

func (p *program) exportCommand() *cobra.Command {
	var output string
	c := &cobra.Command{
		Use:   "export",
		Short: "Write every session as JSON, whole",
		Example: `rummy export --output scores.json
rummy export --session 3 --output final.json`,
		Args: takes(0, 0),
		RunE: func(c *cobra.Command, _ []string) error {
			all, current, err := p.allOrNamed(c)
			if err != nil {
				return err
			}
			sessions := make([]backup.Exported, len(all))
			for i, s := range all {
				sessions[i] = backup.Exported{ID: s.UID, Origin: s.Origin, Current: s.Number == current, Session: s.Session}
			}
			data, err := backup.Export(sessions)
			if err != nil {
				return err
			}
			return p.deliver(data, output, "the export")
		},
	}
	c.Flags().StringVar(&output, "output", "", "write to this `FILE`")
	return c
}

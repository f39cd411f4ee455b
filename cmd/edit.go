package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) editCommand() *cobra.Command {
	var flags roundFlags
	return p.addPlayFlags(&flags, &cobra.Command{
		Use:   "edit N ENTRY…",
		Short: "Correct entries in an earlier round",
		Long:  "The round is scored again under the rules that it was played by, and all that followed is replayed.",
		Example: `rummy edit 2 Bob: K 9
rummy edit 2 bob out ann 12
rummy edit 3 --dead
rummy edit 3 --cut Q
rummy edit 3 --date 2025-03-07`,
		Args: takes(1, many), ValidArgsFunction: p.complete(many, p.entryNames),
		RunE: func(c *cobra.Command, args []string) error {
			label, entries, _ := strings.Cut(strings.TrimSpace(strings.Join(args, " ")), " ")
			number, err := wholeNumber(label, "a round")
			if err != nil {
				return misused(c, "Only a round can be edited, by its number; strike removes a penalty, a bonus or a rebuy.")
			}
			edit := func(s *scoring.Session, at scoring.Stamp, play scoring.Play) (*scoring.Session, error) {
				return s.Edit(at, number, play)
			}
			return p.score(c, flags, entries, (*scoring.Session).NamedEntries, edit)
		},
	})
}

package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/dialogue"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) deleteCommand() *cobra.Command {
	var sure bool
	c := &cobra.Command{
		Use: "delete ID", Short: "Remove a session, for good", Example: "rummy delete 3\nrummy delete 3 --yes",
		Args: takes(1, 1), ValidArgsFunction: p.complete(1, p.sessionIDs),
		RunE: func(_ *cobra.Command, args []string) error {
			number, err := sessionNumber(args[0])
			switch {
			case err != nil:
				return err
			case sure:
				return p.delete(number)
			}
			return p.deleteIfSure(number)
		},
	}
	c.Flags().BoolVar(&sure, "yes", false, "do not ask")
	return c
}

func (p *program) deleteIfSure(number int) error {
	s, err := p.app.Ledger.Load(number)
	if err != nil {
		return err
	}
	if !p.atPrompts && (p.json || !prompt.IsTyped(p.stdin)) {
		return fmt.Errorf("Deleting session %d cannot be undone. Add --yes if you mean it.", number)
	}
	p.out.Title(s)
	doubt := &dialogue.Unconfirmed{
		Question: "Delete it for good?",
		Help:     "No undo brings a deleted session back.",
		IfNot:    fmt.Sprintf("Session %d is kept.", number),
	}
	if p.atPrompts {
		return doubt
	}
	sure, err := dialogue.Confirm(p.streams(), doubt)
	if sure {
		return p.delete(number)
	}
	p.out.Line("%s", doubt.IfNot)
	return err
}

func (p *program) delete(number int) error {
	if err := p.app.Delete(number); err != nil {
		return err
	}
	if p.json {
		return p.out.JSON(view.DeletedJSON{Session: number, Deleted: true})
	}
	p.out.Line("Session %d is deleted.", number)
	return nil
}

package cmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/dialogue"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) deleteCommand() *cobra.Command {
	var sure bool
	c := &cobra.Command{
		Use:   "delete ID…",
		Short: "Remove sessions, for good",
		Example: `rummy delete 3
rummy delete 3 5-9 --yes`,
		Args: takes(1, many), ValidArgsFunction: p.complete(many, p.sessionIDs),
		RunE: func(_ *cobra.Command, args []string) error {
			sessions, err := p.sessionsNamed(args)
			switch {
			case err != nil:
				return err
			case sure || p.sure:
				return p.delete(sessions)
			}
			return p.deleteIfSure(sessions)
		},
	}
	c.Flags().BoolVar(&sure, "yes", false, "do not ask")
	return c
}

// sessionsNamed reads numbers and ranges. A range may have gaps, but not be empty.
func (p *program) sessionsNamed(args []string) ([]saved.Summary, error) {
	all, err := p.app.Ledger.List()
	if err != nil {
		return nil, err
	}
	named := map[int]bool{}
	for _, arg := range args {
		first, last, err := sessionRange(arg)
		if err != nil {
			return nil, err
		}
		found := false
		for _, s := range all {
			if s.Number >= first && s.Number <= last {
				named[s.Number], found = true, true
			}
		}
		if !found {
			return nil, fmt.Errorf(`There is no session %s. "rummy sessions" lists them.`, strings.TrimSpace(arg))
		}
	}
	return pie.Filter(all, func(s saved.Summary) bool { return named[s.Number] }), nil
}

func sessionRange(text string) (first, last int, err error) {
	from, to, isRange := strings.Cut(strings.TrimSpace(text), "-")
	if !isRange || from == "" || to == "" {
		first, err = sessionNumber(text)
		return first, first, err
	}
	first, errFrom := sessionNumber(from)
	last, errTo := sessionNumber(to)
	return first, last, cmp.Or(errFrom, errTo)
}

func (p *program) deleteIfSure(sessions []saved.Summary) error {
	these, question := fmt.Sprint(len(sessions), " sessions"), fmt.Sprintf("Delete these %d for good?", len(sessions))
	if len(sessions) == 1 {
		these, question = fmt.Sprint("session ", sessions[0].Number), "Delete it for good?"
	}
	if !p.atPrompts && (p.json || !prompt.IsTyped(p.stdin)) {
		return fmt.Errorf("Deleting %s cannot be undone. Add --yes if you mean it.", these)
	}
	p.out.Sessions(sessions)
	doubt := &dialogue.Unconfirmed{Question: question, Help: "No undo brings a deleted session back.", IfNot: fate(sessions, "kept")}
	if p.atPrompts {
		return doubt
	}
	sure, err := dialogue.Confirm(p.streams(), doubt)
	if sure {
		return p.delete(sessions)
	}
	p.out.Line("%s", doubt.IfNot)
	return err
}

func (p *program) delete(sessions []saved.Summary) error {
	numbers := pie.Sort(pie.Map(sessions, func(s saved.Summary) int { return s.Number }))
	if err := p.app.Delete(numbers...); err != nil {
		return err
	}
	if p.json {
		return p.out.JSON(view.DeletedJSON{Session: numbers[0], Sessions: numbers, Deleted: true})
	}
	p.out.Line("%s", fate(sessions, "deleted"))
	return nil
}

func fate(sessions []saved.Summary, what string) string {
	if len(sessions) == 1 {
		return fmt.Sprintf("Session %d is %s.", sessions[0].Number, what)
	}
	return fmt.Sprintf("%d sessions are %s.", len(sessions), what)
}

package cmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
)

func (a *app) sessionsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "sessions", Short: "List past and open games; * is the current one", Example: "rummy sessions", Args: takes(0, 0),
		RunE: func(*cobra.Command, []string) error {
			sessions, err := a.ledger.List()
			switch {
			case err != nil:
				return err
			case a.json:
				return a.out.JSON(view.SessionList(sessions))
			}
			a.out.Sessions(sessions)
			return nil
		},
	}
}

func (a *app) resumeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "resume ID", Short: "Make a session the current one", Example: "rummy resume 3",
		Args: takes(1, 1), ValidArgsFunction: a.complete(1, a.sessionIDs),
		RunE: func(_ *cobra.Command, args []string) error {
			number, err := sessionNumber(args[0])
			if err != nil {
				return err
			}
			s, err := a.ledger.Resume(number)
			if err != nil {
				return err
			}
			a.madeCurrent(s)
			return a.showStandings(s, standingsFlags{})
		},
	}
}

func (a *app) deleteCommand() *cobra.Command {
	var sure bool
	c := &cobra.Command{
		Use: "delete ID", Short: "Remove a session, for good", Example: "rummy delete 3\nrummy delete 3 --yes",
		Args: takes(1, 1), ValidArgsFunction: a.complete(1, a.sessionIDs),
		RunE: func(_ *cobra.Command, args []string) error {
			number, err := sessionNumber(args[0])
			if err == nil && !sure {
				sure, err = a.confirmDelete(number)
			}
			switch {
			case err != nil:
				return err
			case !sure:
				a.out.Line("Session %d is kept.", number)
				return nil
			}
			return a.delete(number)
		},
	}
	c.Flags().BoolVar(&sure, "yes", false, "do not ask")
	return c
}

func (a *app) confirmDelete(number int) (bool, error) {
	s, err := a.ledger.Load(number)
	if err != nil {
		return false, err
	}
	talk := a.talk
	if talk == nil && (a.json || !prompt.IsTyped(a.stdin)) {
		return false, fmt.Errorf("Deleting session %d cannot be undone. Add --yes if you mean it.", number)
	}
	if talk == nil {
		talk = a.newDialogue()
		defer talk.prompter.Close()
	}
	a.out.Title(s)
	return talk.confirm("Delete it for good?", "No undo brings a deleted session back.")
}

func (a *app) delete(number int) error {
	if err := a.ledger.Delete(number); err != nil {
		return err
	}
	if a.noteSaved(); a.talk != nil && a.talk.session == number {
		a.talk.startAfresh()
	}
	if a.json {
		return a.out.JSON(view.DeletedJSON{Session: number, Deleted: true})
	}
	a.out.Line("Session %d is deleted.", number)
	return nil
}

// allOrNamed returns every session, or only the one that --session names, and the number of the one that is current among them.
func (a *app) allOrNamed(c *cobra.Command) ([]ledger.Stored, int, error) {
	if !c.Flags().Changed("session") {
		return a.ledger.All()
	}
	s, err := a.ledger.Load(a.session)
	return []ledger.Stored{s}, s.Number, err
}

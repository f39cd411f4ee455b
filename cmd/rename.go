package cmd

import (
	"errors"
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

func (p *program) renameCommand() *cobra.Command {
	var everywhere bool
	c := &cobra.Command{
		Use:   "rename OLD NEW",
		Short: "Change a player's name, in this game or in all",
		Long:  "With --everywhere, a new name that is already someone's makes the two one person, unless they sat in one game.",
		Example: `rummy rename Bbo Bob
rummy rename Bbo Bob --everywhere`,
		Args: takes(2, 2), ValidArgsFunction: p.complete(1, p.players),
		RunE: func(c *cobra.Command, args []string) error {
			switch {
			case everywhere && c.Flags().Changed("session"):
				return errors.New("--everywhere is every session, and --session is one. Leave one of them out.")
			case everywhere:
				return p.renameEverywhere(args[0], args[1])
			}
			return p.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
				return s.Rename(at, args[0], args[1])
			})
		},
	}
	c.Flags().BoolVar(&everywhere, "everywhere", false, "in every session, or in none if one refuses")
	return c
}

func (p *program) renameEverywhere(typedName, to string) error {
	from, err := p.app.FindPlayer(typedName)
	if err != nil {
		return err
	}
	if from == "" {
		return ledger.ErrNoSession
	}
	changed, err := p.app.CommitAll("", "", func(s saved.Session, at scoring.Stamp) (*scoring.Session, error) {
		return renameIn(s, at, from, to)
	})
	if err != nil {
		return err
	}
	if len(changed) == 0 {
		return refused(fmt.Sprintf("%s is spelt so in every session already.", to))
	}
	p.sayRenamed(from, to, changed)
	return nil
}

// renameIn renames a player in one session. It leaves alone a session that the player is not in, or that has the new name already.
func renameIn(s saved.Session, at scoring.Stamp, from, to string) (*scoring.Session, error) {
	players := app.Players(s.Session)
	player, namesake := app.Spelling(from, players), app.Spelling(to, players)
	switch {
	case player == "" || player == to:
		return s.Session, nil
	case namesake != "" && namesake != player:
		return nil, refused(fmt.Sprintf("%s and %s both played in session %d, so they cannot be one person, and nothing is renamed. "+
			"Choose another name, or rename one session at a time with --session.", player, namesake, s.Number))
	}
	renamed, err := s.Rename(at, player, to)
	if err != nil {
		return nil, fmt.Errorf("Nothing is renamed, because of session %d. %w", s.Number, err)
	}
	return renamed, nil
}

func (p *program) sayRenamed(from, to string, changed []saved.Session) {
	numbers := saved.Numbers(pie.Map(changed, func(s saved.Session) int { return s.Number }))
	if p.json {
		answer := view.RenamedJSON{Renamed: numbers}
		if current, err := p.app.Load(); err == nil && slices.Contains(numbers, current.Number) {
			answer.StandingsJSON = new(view.Changed(current, false))
		}
		_ = p.out.JSON(answer) // the flush reports a failure
		return
	}
	to = app.Spelling(to, app.Players(changed[0].Session))
	p.out.Line("%s is now %s in %s.", from, to, numbers)
	others := slices.DeleteFunc(p.app.OtherSessionsOf(to, ledger.None), func(n int) bool { return slices.Contains(numbers, n) })
	if len(others) > 0 {
		p.out.Line("That makes one person with the %s of %s.", to, others)
	}
	p.out.Line(`"rummy undo" takes this back in one session only: the current one, or the one that --session names.`)
}

// mentionNamesakes says, after a rename in one session or its undo, that the old name is still in other sessions.
func (p *program) mentionNamesakes(before, after saved.Session) {
	kind, was, now := after.Last().Kind, app.Players(before.Session), app.Players(after.Session)
	if len(was) != len(now) || !slices.Contains([]scoring.Kind{scoring.KindRename, scoring.KindUndo, scoring.KindRedo}, kind) {
		return
	}
	for seat, gone := range was {
		if slices.Contains(now, gone) {
			continue
		}
		switch others := p.app.OtherSessionsOf(gone, after.Number); {
		case len(others) == 0:
		case kind == scoring.KindRename:
			p.out.Blank()
			p.out.Message("", fmt.Sprintf("That is in this session only, and %s is also in %s. To change them all, type:\n  %s",
				gone, others, typed.ForShell([]string{"rummy", "rename", gone, now[seat], "--everywhere"})))
		default:
			p.out.Blank()
			p.out.Line("That is in this session only: the name is still %s in %s.", gone, others)
		}
	}
}

package cmd

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

func (p *program) eveningCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "evening [DATE]",
		Short: "Sum up the night for a group chat: who won, and who pays whom",
		Long:  "All the day's finished games are netted into one list of payments. With no date, it is the last day, up to today, on which anything was played.",
		Example: `rummy evening
rummy evening yesterday
rummy evening 2026-05-01`,
		Args: takes(0, many), ValidArgsFunction: p.complete(1, dayWords),
		RunE: func(c *cobra.Command, args []string) error {
			day, err := p.eveningMeant(c, args)
			if err != nil {
				return err
			}
			return p.evening(day)
		},
	}
}

// eveningMeant returns the date that was typed; or else the last on which any session, or the one named, was played.
func (p *program) eveningMeant(c *cobra.Command, args []string) (scoring.Day, error) {
	if len(args) > 0 {
		return typed.Day(typed.Join(args), time.Now())
	}
	if !c.Flags().Changed("session") {
		return p.app.LastEvening()
	}
	s, err := p.app.Load()
	if err != nil {
		return "", err
	}
	return scoring.LastEvening([]*scoring.Session{s.Session}), nil
}

func (p *program) evening(day scoring.Day) error {
	if day == "" {
		return refused(`Nothing has been played yet, or only with no date or a future one. "rummy play" starts a game, and "rummy stats" counts every game.`)
	}
	evening, err := p.app.Evening(day)
	switch {
	case err != nil:
		return err
	case len(evening.Games) == 0:
		return refused(fmt.Sprintf(`Nothing was played on %s. Type "rummy evening" for the last day on which anything was.`, view.DaysInWords(day, day)))
	case p.json:
		return p.out.JSON(view.Evening(evening))
	}
	p.warnOfCopies(evening)
	p.out.Evening(evening, scoring.DayOf(time.Now()))
	return nil
}

func (p *program) warnOfCopies(season recap.Season) {
	for _, warning := range view.Warnings(season) {
		p.notify("! " + warning)
	}
}

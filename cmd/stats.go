package cmd

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

func (p *program) statsCommand() *cobra.Command {
	var since string
	c := &cobra.Command{
		Use:   "stats [PLAYER]",
		Short: "Show wins, averages, head to head and money, over all sessions",
		Long:  "Games and money count once a game is finished. A day begins at 05:00, so that an evening is not cut at midnight.",
		Example: `rummy stats
rummy stats Ann --game gin
rummy stats --since today`,
		ValidArgsFunction: p.complete(1, p.everyPlayer),
		RunE: func(c *cobra.Command, args []string) error {
			from, err := startOfDay(since, time.Now())
			if err != nil {
				return err
			}
			records, err := p.records(c, from, typed.Join(args))
			switch {
			case err != nil:
				return err
			case p.json:
				return p.out.JSON(view.Stats(records))
			}
			p.out.Stats(records)
			return nil
		},
	}
	c.Flags().String("game", "", "count only this `GAME` or preset")
	c.Flags().StringVar(&since, "since", "", "count from this `DATE` on: 2026-05-01, today or yesterday")
	p.completeFlag(c, "game", p.games)
	p.completeFlag(c, "since", oneOf("today", "yesterday"))
	return c
}

const dayBegins = 5 // o'clock

func startOfDay(text string, now time.Time) (time.Time, error) {
	day := now
	if now.Hour() < dayBegins {
		day = now.AddDate(0, 0, -1)
	}
	switch text = strings.ToLower(strings.TrimSpace(text)); text {
	case "":
		return time.Time{}, nil
	case "today":
	case "yesterday":
		day = day.AddDate(0, 0, -1)
	default:
		var err error
		if day, err = time.Parse("2006-1-2", text); err != nil {
			return day, fmt.Errorf("%.30q is not a date. Type year-month-day, as in %s, or today.", text, now.Format(time.DateOnly))
		}
	}
	return time.Date(day.Year(), day.Month(), day.Day(), dayBegins, 0, 0, 0, now.Location()), nil
}

// records returns everyone's, or one player's. A player is looked for in all sessions, so that a quiet day is no error.
func (p *program) records(c *cobra.Command, since time.Time, player string) ([]scoring.PlayerRecord, error) {
	all, _, err := p.allOrNamed(c)
	if err != nil {
		return nil, err
	}
	counted, err := p.ofGame(c, all)
	if err != nil {
		return nil, err
	}
	records, _ := scoring.Stats(saved.Sessions(counted), since)
	if player == "" {
		return records, nil
	}
	everyone, _ := scoring.Stats(saved.Sessions(all), time.Time{})
	if len(everyone) == 0 {
		return nil, fmt.Errorf("There is no player %.50q, as nothing has been played yet.", player)
	}
	var names []string
	for _, r := range everyone {
		names = append(names, r.Name)
	}
	name, _, err := scoring.Match(player, names)
	return slices.DeleteFunc(records, func(r scoring.PlayerRecord) bool {
		same, _, _ := scoring.Match(r.Name, names)
		return same != name
	}), err
}

func (p *program) ofGame(c *cobra.Command, all []saved.Session) ([]saved.Session, error) {
	game := c.Flags().Lookup("game")
	if !game.Changed {
		return all, nil
	}
	rules, err := p.rulesFor(c, game.Value.String())
	preset := rules.Preset()
	return slices.DeleteFunc(slices.Clone(all), func(s saved.Session) bool {
		return s.Rules().Game() != rules.Game() || preset != "" && s.About().Preset != preset
	}), err
}

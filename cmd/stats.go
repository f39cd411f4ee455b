package cmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

type statsFlags struct {
	outputFlags
	since, until, by string
}

func (p *program) statsCommand() *cobra.Command {
	var flags statsFlags
	c := &cobra.Command{
		Use:   "stats [PLAYER]",
		Short: "Show the league table and who owes whom, one player's record, or a page to print",
		Long: "Games and money count once a game is finished. A day begins at 05:00, so that an evening is not cut at midnight. " +
			"A rating starts the period on 1500, and gains most for finishing ahead of good players.",
		Example: `rummy stats
rummy stats Ann --game gin
rummy stats --since today
rummy stats --by rating
rummy stats --since 2025 --until 2025 --open`,
		ValidArgsFunction: p.complete(1, p.everyPlayer),
		RunE:              func(c *cobra.Command, args []string) error { return p.stats(c, flags, typed.Join(args)) },
	}
	c.Flags().String("game", "", "count only this `GAME` or preset")
	c.Flags().StringVar(&flags.since, "since", "", "count from this `DATE` on: 2026-05-01, 2026-05, 2026, today or yesterday")
	c.Flags().StringVar(&flags.until, "until", "", "count to the end of this `DATE`, month or year")
	c.Flags().StringVar(&flags.by, "by", "wins", "the `ORDER` of the places: wins or rating")
	p.addOutputFlags(c, &flags.outputFlags, formatText, formatCSV, formatHTML)
	p.completeFlag(c, "by", oneOf("wins", "rating"))
	p.completeFlag(c, "game", p.games)
	p.completeFlag(c, "since", dayWords)
	p.completeFlag(c, "until", dayWords)
	return c
}

func (p *program) stats(c *cobra.Command, flags statsFlags, player string) error {
	to, err := p.destination(flags.outputFlags, "the statistics")
	if err != nil {
		return err
	}
	if player != "" && to.format == formatHTML {
		return fmt.Errorf("The page is of all the players. Leave out %.50q.", player)
	}
	byRating := strings.EqualFold(flags.by, "rating")
	if !byRating && !strings.EqualFold(flags.by, "wins") {
		return fmt.Errorf("The places cannot go by %.40q. Type --by wins or --by rating.", flags.by)
	}
	season, err := p.season(c, flags)
	if byRating {
		season = season.ByRating()
	}
	if err == nil && player != "" {
		player, err = p.playerMeant(season, player)
		season = season.Of(player)
	}
	if err != nil {
		return err
	}
	if to.format == formatJSON {
		return p.deliverJSON(to, view.Stats(season))
	}
	p.warnOfCopies(season)
	switch to.format {
	case formatCSV:
		return p.deliver(to, view.StatsCSV(season))
	case formatHTML:
		html, err := page.Season(season)
		if err != nil {
			return err
		}
		return p.deliver(to, html)
	}
	return p.deliverText(to, func(out *view.Printer) { out.Stats(season) })
}

// season sums up the days, the game and the session that the flags ask for.
func (p *program) season(c *cobra.Command, flags statsFlags) (recap.Season, error) {
	from, until, err := flags.period(time.Now())
	if err != nil {
		return recap.Season{}, err
	}
	only, isWanted, err := p.gameCounted(c)
	if err != nil {
		return recap.Season{}, err
	}
	season, err := p.app.Season(from, until, c.Flags().Changed("session"), isWanted)
	season.Only = only
	return season, err
}

// gameCounted returns the name of the game or preset that --game asks for, if any, and the test of a session.
func (p *program) gameCounted(c *cobra.Command) (name string, isWanted func(saved.Session) bool, err error) {
	game := c.Flag("game")
	if !game.Changed {
		return "", func(saved.Session) bool { return true }, nil
	}
	rules, err := p.rulesFor(c, game.Value.String())
	if err != nil {
		return "", nil, err
	}
	preset := rules.Preset()
	return cmp.Or(preset, rules.Game().Title()), func(s saved.Session) bool {
		return s.Rules().Game() == rules.Game() && (preset == "" || s.About().Preset == preset)
	}, nil
}

func (f statsFlags) period(now time.Time) (from, until scoring.Day, err error) {
	var errSince, errUntil error
	if strings.TrimSpace(f.since) != "" {
		from, _, errSince = typed.Days(f.since, now)
	}
	if strings.TrimSpace(f.until) != "" {
		_, until, errUntil = typed.Days(f.until, now)
	}
	if until != "" && until < from {
		return "", "", fmt.Errorf("--since %s is after --until %s. Give the earlier one to --since.", f.since, f.until)
	}
	return from, until, cmp.Or(errSince, errUntil)
}

// playerMeant looks through all sessions for a name that the season does not have whole, so that a quiet day is no error.
func (p *program) playerMeant(season recap.Season, typedName string) (string, error) {
	if slices.ContainsFunc(season.Players, func(r scoring.PlayerRecord) bool { return scoring.SameName(r.Name, typedName) }) {
		return typedName, nil
	}
	player, err := p.app.FindPlayer(typedName)
	if err == nil && player == "" {
		return "", fmt.Errorf("There is no player %.50q, as nothing has been played yet.", typedName)
	}
	return player, err
}

package cmd

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

type statsFlags struct {
	outputFlags
	since, until string
}

func (p *program) statsCommand() *cobra.Command {
	var flags statsFlags
	c := &cobra.Command{
		Use:   "stats [PLAYER]",
		Short: "Show the league table, averages, head to head and money, or a page to print",
		Long:  "Games and money count once a game is finished. A day begins at 05:00, so that an evening is not cut at midnight.",
		Example: `rummy stats
rummy stats Ann --game gin
rummy stats --since today
rummy stats --since 2025 --until 2025 --open`,
		ValidArgsFunction: p.complete(1, p.everyPlayer),
		RunE:              func(c *cobra.Command, args []string) error { return p.stats(c, flags, typed.Join(args)) },
	}
	c.Flags().String("game", "", "count only this `GAME` or preset")
	c.Flags().StringVar(&flags.since, "since", "", "count from this `DATE` on: 2026-05-01, 2026-05, 2026, today or yesterday")
	c.Flags().StringVar(&flags.until, "until", "", "count to the end of this `DATE`, month or year")
	p.addOutputFlags(c, &flags.outputFlags, formatText, formatCSV, formatHTML)
	p.completeFlag(c, "game", p.games)
	p.completeFlag(c, "since", oneOf("today", "yesterday"))
	p.completeFlag(c, "until", oneOf("today", "yesterday"))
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
	defer pauseCollector()()
	season, err := p.season(c, flags)
	if err == nil && player != "" {
		season, err = p.ofPlayer(season, player)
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

// pauseCollector is for while years of sessions are summed up. They are all kept, so the garbage collector would go over
// them again and again. The garbage is about as much as what is kept, which is what it allows anyway.
func pauseCollector() (resume func()) {
	const off = -1
	usual := debug.SetGCPercent(off)
	if usual == off {
		return func() {} // whoever paused it will resume it
	}
	return func() { debug.SetGCPercent(usual) }
}

// season sums up the days and the game that the flags ask for.
func (p *program) season(c *cobra.Command, flags statsFlags) (season saved.Season, err error) {
	season.From, season.Until, err = flags.period(time.Now())
	if err != nil {
		return season, err
	}
	season.Among, err = p.betweenOrNamed(c, season.From, season.Until)
	if err != nil {
		return season, err
	}
	if game := c.Flag("game"); game.Changed {
		rules, err := p.rulesFor(c, game.Value.String())
		if err != nil {
			return season, err
		}
		preset := rules.Preset()
		season.Only = cmp.Or(preset, rules.Game().Title())
		season.Among = slices.DeleteFunc(season.Among, func(s saved.Session) bool {
			return s.Rules().Game() != rules.Game() || preset != "" && s.About().Preset != preset
		})
	}
	season.Season = scoring.SeasonOf(saved.Sessions(season.Among), season.From, season.Until)
	return season, nil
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

// betweenOrNamed returns the sessions that could count in a period, or only the one that --session names.
func (p *program) betweenOrNamed(c *cobra.Command, from, until scoring.Day) ([]saved.Session, error) {
	if !c.Flags().Changed("session") {
		return p.app.Ledger.Between(from, until)
	}
	s, err := p.app.Load()
	return []saved.Session{s}, err
}

// ofPlayer keeps one player's record and payments.
func (p *program) ofPlayer(season saved.Season, typedName string) (saved.Season, error) {
	player, err := p.playerMeant(season, typedName)
	isOther := func(name string) bool { return !scoring.SameName(name, player) }
	season.Players = slices.DeleteFunc(season.Players, func(r scoring.PlayerRecord) bool { return isOther(r.Name) })
	season.Payments = slices.DeleteFunc(season.Payments, func(pay scoring.Payment) bool { return isOther(pay.From) && isOther(pay.To) })
	return season, err
}

// playerMeant looks through all sessions for a name that the season does not have whole, so that a quiet day is no error.
func (p *program) playerMeant(season saved.Season, typedName string) (string, error) {
	if slices.ContainsFunc(season.Players, func(r scoring.PlayerRecord) bool { return scoring.SameName(r.Name, typedName) }) {
		return typedName, nil
	}
	player, err := p.app.FindPlayer(typedName)
	if err == nil && player == "" {
		return "", fmt.Errorf("There is no player %.50q, as nothing has been played yet.", typedName)
	}
	return player, err
}

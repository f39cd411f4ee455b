package cmd

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

func (p *program) roundCommand() *cobra.Command {
	var flags roundFlags
	return flags.addTo(&cobra.Command{
		Use:   "round ENTRY…",
		Short: "Score a round, and save it",
		Long: `An entry is NAME: [call] [hand] [melded hand], and every player still in needs one.
A hand is points (23), ranks (K 9 4), or cards with suits, with / between melds as they lie.
The calls are out, rummy, knock, gin, big-gin and rumino, each in its games, and away for one who sat out.`,
		Example: `rummy round Ann: out Bob: K 9 4 Cy: 24
rummy round Ann: knock 5s 6s 7s / 9c Tc Jc / Ks Kc Kd / 4d Bob: 23
rummy round Ann: out melded A A A / 4 5 6 Bob: K 3 melded 45
rummy round --dead
rummy round --points Ann: 40 Bob: -25`,
		ValidArgsFunction: p.complete(many, p.entryNames),
		RunE:              func(_ *cobra.Command, args []string) error { return p.score(flags, args, (*scoring.Session).Record) },
	})
}

type roundFlags struct {
	play   scoring.Play
	dryRun bool
}

func (f *roundFlags) addTo(c *cobra.Command) *cobra.Command {
	c.Flags().StringVar(&f.play.Upcard, "upcard", "", "the first `CARD` turned up, where the rules need it")
	c.Flags().BoolVar(&f.play.Dead, "dead", false, "nobody scores")
	c.Flags().BoolVar(&f.play.Final, "points", false, "the entries are final points, and no rule applies")
	c.Flags().BoolVar(&f.dryRun, "dry-run", false, "show the working, and save nothing")
	return c
}

// score reads the entries against the session as it is when the change is made.
func (p *program) score(flags roundFlags, args []string, judge func(*scoring.Session, scoring.Stamp, scoring.Play) (*scoring.Session, error)) error {
	apply := func(s *scoring.Session, at scoring.Stamp) (_ *scoring.Session, err error) {
		if flags.play.Entries, err = s.Entries(strings.Join(args, " ")); err != nil {
			return nil, withAdviceOnDead(err, args)
		}
		after, err := judge(s, at, flags.play)
		return after, withAdviceOnRound(err, flags.play, func(play scoring.Play) error {
			_, err := judge(s, at, play)
			return err
		})
	}
	if flags.dryRun {
		return p.rehearse(apply)
	}
	return p.save(apply)
}

func withAdviceOnDead(err error, args []string) error {
	if strings.EqualFold(typed.Join(args), "dead") {
		return errors.New("For a dead round, type --dead.")
	}
	return err
}

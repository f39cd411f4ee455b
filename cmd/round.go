package cmd

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (a *app) roundCommand() *cobra.Command {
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
		ValidArgsFunction: a.complete(many, a.entryNames),
		RunE:              func(_ *cobra.Command, args []string) error { return a.score(flags, args, (*scoring.Session).Record) },
	})
}

func (a *app) editCommand() *cobra.Command {
	var flags roundFlags
	return flags.addTo(&cobra.Command{
		Use:   "edit N ENTRY…",
		Short: "Correct entries in an earlier round",
		Long:  "The round is scored again under the rules that it was played by, and all that followed is replayed.",
		Example: `rummy edit 2 Bob: K 9
rummy edit 2 Bob: out Ann: 12
rummy edit 3 --dead`,
		Args: takes(1, many), ValidArgsFunction: a.complete(many, a.entryNames),
		RunE: func(c *cobra.Command, args []string) error {
			label, entries, _ := strings.Cut(strings.TrimSpace(strings.Join(args, " ")), " ")
			number, err := wholeNumber(label, "a round")
			if err != nil {
				return misused(c, "Only a round can be edited, by its number; strike removes a penalty, a bonus or a rebuy.")
			}
			return a.score(flags, []string{entries}, func(s *scoring.Session, at scoring.Stamp, play scoring.Play) (*scoring.Session, error) {
				return s.Edit(at, number, play)
			})
		},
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
func (a *app) score(flags roundFlags, args []string, judge func(*scoring.Session, scoring.Stamp, scoring.Play) (*scoring.Session, error)) error {
	apply := func(s *scoring.Session, at scoring.Stamp) (_ *scoring.Session, err error) {
		if flags.play.Entries, err = s.Entries(strings.Join(args, " ")); err != nil {
			return nil, withAdviceOnDead(err, args)
		}
		return judge(s, at, flags.play)
	}
	if flags.dryRun {
		return a.rehearse(apply)
	}
	return a.save(apply)
}

func withAdviceOnDead(err error, args []string) error {
	if strings.EqualFold(words(args), "dead") {
		return errors.New("For a dead round, type --dead.")
	}
	return err
}

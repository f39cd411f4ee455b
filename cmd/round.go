package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/scoring"
)

func (p *program) roundCommand() *cobra.Command {
	var flags roundFlags
	return p.addPlayFlags(&flags, &cobra.Command{
		Use:   "round ENTRY…",
		Short: "Score a round, and save it",
		Long: `An entry is NAME: [call] [hand] [melded hand], and everyone who plays needs one. Or give a row of scores, in seat order.
The colons may be left out where every name is whole, and is no card or call.
A hand is points (23), ranks (K 9 4), or cards with suits, with / between melds as they lie.
The calls are out, rummy, knock, gin, big-gin, rumino, show, drop, middle-drop, wrong-show, down, concealed, tonk and dealt, each in its games; away sits a round out.
In Canasta an entry is a side's: its score, or the counts after natural, mixed, red, melded and held.`,
		Example: `rummy round Ann: out Bob: K 9 4 Cy: 24
rummy round ann out bob k 9 4 cy 24
rummy round 0 23 24
rummy round Ann: knock 5s 6s 7s / 9c Tc Jc / Ks Kc Kd / 4d Bob: 23
rummy round Ann: out melded A A A / 4 5 6 Bob: K 3 melded 45
rummy round Ann: out natural 1 red 2 melded 225 held 25 Bob: 95
rummy round --cut 9 Asha: show Bala: drop Chitra: K Q 9 4
rummy round --dead
rummy round --points Ann: 40 Bob: -25`,
		ValidArgsFunction: p.complete(many, p.entryNames),
		RunE: func(c *cobra.Command, args []string) error {
			return p.score(c, flags, strings.Join(args, " "), (*scoring.Session).Entries, (*scoring.Session).Record)
		},
	})
}

type roundFlags struct {
	play   scoring.Play
	dryRun bool
}

func (p *program) addPlayFlags(f *roundFlags, c *cobra.Command) *cobra.Command {
	c.Flags().StringVar(&f.play.Upcard, "upcard", "", "the first `CARD` turned up, where the rules need it")
	c.Flags().StringVar(&f.play.Cut, "cut", "", "the `CARD`, or just the rank, that was cut to be wild")
	c.Flags().BoolVar(&f.play.Dead, "dead", false, "nobody scores")
	c.Flags().BoolVar(&f.play.Final, "points", false, "the entries are final points, and no rule applies")
	c.Flags().BoolVar(&f.dryRun, "dry-run", false, "show the working, and save nothing")
	p.addDateFlag(c, "the `DATE` on which the round was played")
	return c
}

// A splitter shares a line among the players.
type splitter func(*scoring.Session, string) ([]scoring.Entry, error)

// A scorer puts a play in a session: as the next round, or in place of an earlier one.
type scorer func(*scoring.Session, scoring.Stamp, scoring.Play) (*scoring.Session, error)

// score reads the entries against the session as it is when the change is made.
func (p *program) score(c *cobra.Command, flags roundFlags, line string, split splitter, judge scorer) (err error) {
	play := flags.play
	play.Date, err = p.dateGiven(c)
	if err != nil {
		return err
	}
	apply := func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
		entries, err := split(s, line)
		if err != nil {
			return nil, withAdviceOnDead(err, line)
		}
		play.Entries = entries
		after, err := judge(s, at, play)
		return after, withAdviceOnRound(err, play, func(other scoring.Play) error {
			_, err := judge(s, at, other)
			return err
		})
	}
	if flags.dryRun {
		return p.rehearse(apply)
	}
	return p.save(apply)
}

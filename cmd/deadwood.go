package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) deadwoodCommand() *cobra.Command {
	var discard bool
	c := &cobra.Command{
		Use:   "deadwood CARDS [onto MELD [/ MELD…]]",
		Short: "Find a hand's best layout, and its count",
		Long: "Melds and lay-offs are chosen together, and the count is the lowest there is. In Indian it is the count under the " +
			"pure-run condition, before the cap. With - for the cards, it reads one hand a line.",
		Example: `rummy deadwood 3h 4h 5h 6h 7h 6s 6c
rummy deadwood 8s 9s Kc Kd Kh 2h onto 5s 6s 7s
rummy deadwood --game gin --discard 4s 5s 6s 7s 9c Tc Jc Kh Kc Kd 2d
rummy deadwood --game indian --cut 9 2h 3h 4h 5s 9c 7s Ks Kd Kc Qd 6c 2d Ac
rummy deadwood --json - < hands.txt`,
		Args: takes(1, many),
		RunE: func(c *cobra.Command, args []string) error {
			rules, err := p.rulesOfRound(c)
			if err != nil {
				return err
			}
			t := tally{p, rules, claim.NewCounter(rules, discard)}
			if typed.Join(args) == "-" {
				return t.eachLine()
			}
			err = t.count(typed.Join(args))
			if err == nil && !p.json {
				p.credit(rules)
			}
			return err
		},
	}
	c.Flags().BoolVar(&discard, "discard", false, "count the hand after its best discard")
	return p.addRoundFlags(p.addGameFlags(c))
}

// A tally counts hands under one set of rules.
type tally struct {
	*program
	rules   app.Rules
	counter claim.Counter
}

func (t tally) count(text string) error {
	best, err := t.counter.Count(text)
	switch {
	case err != nil:
		return err
	case t.json:
		return t.out.JSON(view.DeadwoodJSONOf(best, t.rules.Whose))
	}
	t.out.Deadwood(best)
	return nil
}

// eachLine goes on after a bad line, and ends with the gravest exit code. Each answer is sent before the next line is waited for.
func (t tally) eachLine() error {
	if t.atPrompts {
		return errors.New("At the prompts, type the cards themselves, as in deadwood 3h 4h 5h 6s.")
	}
	gravest := exitDone
	for lines := prompt.NewLines(t.stdin); ; {
		line, err := lines.Next()
		switch {
		case errors.Is(err, io.EOF):
			if !t.json {
				t.credit(t.rules)
			}
			return reported(gravest)
		case err == nil:
			err = t.count(line)
		case !errors.Is(err, prompt.ErrLongLine):
			return fmt.Errorf("Cannot read the hands: %w.", err)
		}
		if err != nil {
			gravest = max(gravest, exitCode(err))
			t.complain(prompt.BadLine{Number: lines.Number(), Cause: err})
		}
		if err != nil || !lines.Waiting() {
			if err := cmp.Or(t.out.Flush(), t.errs.Flush()); err != nil {
				return fmt.Errorf("Cannot write the output: %w.", err)
			}
		}
	}
}

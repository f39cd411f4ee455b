package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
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
			t := tally{p, rules, rules.Referee(rules.Table.Seated), discard}
			if typed.Join(args) == "-" {
				return t.eachLine()
			}
			err = t.count(typed.Join(args))
			if err == nil && !p.json {
				p.credit(rules.Rules)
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
	rules   roundRules
	referee *referee.Rules
	discard bool
}

func (t tally) count(text string) error {
	shown, err := readCards(text, t.referee)
	if err != nil {
		return err
	}
	if shown.swapsAlone {
		return errors.New("A swap is a question for check, as in check 7s swap 5s 6s joker 8s.")
	}
	best, err := t.arrange(t.referee, shown)
	if faultKind(err) == referee.TooHard && len(shown.groups) > 1 {
		best, err = t.arrangeAroundGroups(shown)
	}
	switch {
	case t.rules.lacksCut && (err == nil && (best.Deadwood > 0 || shown.hasJoker()) || faultKind(err) == referee.NotAMeld):
		return errNoCut
	case referee.IsRuling(err):
		return t.withWhatAllows(err, shown)
	case err != nil:
		return err
	}
	best.Notes = append(best.Notes, t.notesOn(shown, best.Layout)...)
	if t.json {
		return t.out.JSON(best.JSON(t.rules.Whose))
	}
	t.out.Deadwood(best)
	return nil
}

func (t tally) arrange(r *referee.Rules, shown cardsShown) (best view.Deadwood, err error) {
	best = view.Deadwood{Onto: shown.onto, Notes: shown.notes}
	if !t.discard {
		best.Layout, err = r.Arrange(shown.cards(), shown.onto...)
		return best, err
	}
	discard, layout, err := r.Discard(shown.cards(), shown.onto...)
	best.Discard, best.Layout = &discard, layout
	return best, err
}

// arrangeAroundGroups lets the groups that are melds stand, and arranges only the rest.
func (t tally) arrangeAroundGroups(shown cardsShown) (view.Deadwood, error) {
	lying, err := t.referee.AsItLies(shown.groups...)
	if err != nil {
		return view.Deadwood{}, err
	}
	if t.discard && len(lying.Unmelded) == 0 {
		return view.Deadwood{}, errors.New("Every card is in a meld. Put the discard in a group of its own.")
	}
	rest := *t.referee
	if len(lying.Melds) > 0 && lying.Remark == "" {
		rest.PureRun = 0 // the melds that stand have met the condition
	}
	shown.groups = [][]card.Card{lying.Unmelded}
	best, err := t.arrange(&rest, shown)
	best.Melds = append(lying.Melds, best.Melds...)
	best.Notes = append(best.Notes, "The melds stand as you grouped them, as there are too many layouts to try. A lower count may exist.")
	return best, err
}

// notesOn says what a player might not expect of a count.
func (t tally) notesOn(shown cardsShown, best referee.Layout) (notes []string) {
	switch {
	case shown.onto == nil || t.referee.LayOffs:
	case t.rules.Has(houserules.LayOffOnGin):
		notes = append(notes, houserules.Explain("Nothing is laid off at this table.", "lay-offs=yes"))
	default:
		notes = append(notes, fmt.Sprintf("Nothing is laid off in %s.", t.rules.Game().Title()))
	}
	if best.Remark != "" && best.Deadwood > 0 {
		notes = append(notes, best.Remark)
	}
	if shown.grouped && t.referee.PureRun != 0 && !t.discard {
		if lying, err := t.referee.AsItLies(shown.groups...); err == nil && lying.Deadwood > best.Deadwood {
			notes = append(notes, fmt.Sprintf("As you grouped them, the cards count %d.", lying.Deadwood))
		}
	}
	if most, capped := t.rules.Limit(houserules.HandCap); capped && best.Deadwood > most {
		notes = append(notes, fmt.Sprintf("No hand scores more than %d (hand-cap).", most))
	}
	return notes
}

// reworded is an error in other words, with the same exit code.
type reworded struct {
	cause   error
	message string
}

func (r reworded) Error() string { return r.message }
func (r reworded) Unwrap() error { return r.cause }

func (t tally) withWhatAllows(no error, shown cardsShown) error {
	return reworded{no, houserules.Explain(no.Error(), t.rules.AllowedBy(t.rules.Table.Seated, func(r *referee.Rules) error {
		_, err := t.arrange(r, shown)
		return err
	})...)}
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
				t.credit(t.rules.Rules)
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

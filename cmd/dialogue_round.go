package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// A draft is a round that is being entered.
type draft struct {
	*dialogue
	plays []scoring.Play // as it stood after each answer, so that < can go back
	echo  view.Echo
}

func (r *draft) play() scoring.Play { return r.plays[len(r.plays)-1] }
func (r *draft) goBack()            { r.plays = r.plays[:len(r.plays)-1] }

// askRound asks for what the round needs, until it is saved or the game has moved on without it.
func (d *dialogue) askRound() error {
	r := &draft{dialogue: d, plays: []scoring.Play{{}}}
	for {
		before := d.seen
		if d.halfway = ""; len(r.plays) > 1 {
			d.halfway = fmt.Sprint("round ", d.seen.Standings().Next.Number)
		}
		switch err := r.step(); {
		case errors.Is(err, errBack):
			r.goBack()
		case errors.Is(err, errMoved) && !r.outlives(before):
			d.halfway = ""
			return nil
		case err != nil && !errors.Is(err, errMoved):
			return err
		}
	}
}

// step asks for what the draft lacks. A command may since have made it whole, or made its last answer wrong.
func (r *draft) step() error {
	var need *scoring.Need
	switch _, err := r.seen.Record(stamp(), r.play()); {
	case err == nil:
		return r.saveRound(r.play())
	case errors.As(err, &need):
	case len(r.plays) == 1: // a club's sheet has more players than can play a round
		need = &scoring.Need{Opening: true, Question: "Entries:", Help: "Type a line of entries, with away for those who sat out."}
	case r.typed:
		r.explain(err)
		return errBack
	default:
		return badLine{r.prompter.Line(), err}
	}
	return r.ask(r.question(need))
}

// outlives reports whether the draft still belongs to the next round, and follows a change of name.
func (r *draft) outlives(before ledger.Stored) bool {
	if len(r.plays) == 1 {
		return false
	}
	if r.seen.Number != before.Number || r.seen.Standings().Finished || r.seen.Standings().Next.Number != before.Standings().Next.Number {
		r.out.Line("The game has moved on, so what was entered of %s is dropped.", r.halfway)
		return false
	}
	if was, now := playerNames(before.Session), playerNames(r.seen.Session); len(was) == len(now) {
		for _, play := range r.plays {
			for i, entry := range play.Entries {
				if seat := slices.Index(was, entry.Player); seat >= 0 && !slices.Contains(now, entry.Player) {
					play.Entries[i].Player = now[seat]
				}
			}
		}
	}
	return true
}

func (r *draft) question(need *scoring.Need) question {
	q := question{Question: prompt.Question{Label: need.Question}, help: need.Help, first: len(r.plays) == 1, opening: need.Opening}
	if need.Choices == nil {
		r.echo.Show(r.out, need.SoFar)
	}
	for i, choice := range need.Choices {
		r.out.Line("  %d: %s", i+1, choice)
	}
	if need.Opening {
		q.help += "\nOr type a whole line of entries, or any command, such as check, ask, standings or undo. Enter alone opens a menu."
		q.Complete = func(line string) []string { return r.completeOpening(need, line) }
	}
	q.accept = func(answer string) error {
		switch {
		case need.Opening:
			return r.open(need, answer)
		case hasEntries(answer):
			return r.addEntries(need, answer)
		}
		return r.try(need, need.Answer(r.play(), answer))
	}
	return q
}

func hasEntries(answer string) bool { return strings.ContainsAny(answer, ":=：＝") }

func (r *draft) addEntries(need *scoring.Need, line string) error {
	if strings.Contains(line, " --") {
		return r.command("round " + line)
	}
	entries, err := r.seen.Entries(line)
	if err != nil {
		return err
	}
	play := r.play()
	play.Entries = slices.DeleteFunc(slices.Clone(play.Entries), func(old scoring.Entry) bool {
		return slices.ContainsFunc(entries, func(e scoring.Entry) bool { return e.Player == old.Player })
	})
	play.Entries = append(play.Entries, entries...)
	return r.try(need, play)
}

// try keeps an answer that brings the round nearer, and saves the round once it is whole.
func (r *draft) try(asked *scoring.Need, play scoring.Play) error {
	var need *scoring.Need
	_, err := r.seen.Record(stamp(), play)
	switch {
	case err == nil:
		return r.saveRound(play)
	case !errors.As(err, &need):
		return err
	case need.Question == asked.Question && !asked.Opening:
		return errors.New(asked.Help)
	}
	r.plays = append(r.plays, play)
	return nil
}

func (r *draft) saveRound(play scoring.Play) error {
	before, after, err := r.commit(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Record(at, play) })
	if err != nil && !errors.Is(err, errMoved) {
		return err
	}
	if r.plays = r.plays[:1]; err == nil {
		err = r.showChange(before, after, &r.echo)
	}
	return errors.Join(err, errMoved)
}

package dialogue

import (
	"errors"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

// This file asks for one thing that a round needs, and takes the answer.

func (r *draft) question(need *scoring.Need) question {
	q := question{Question: prompt.Question{Label: need.Question}, help: need.Help, first: !r.isBegun(), opening: need.Opening}
	if len(need.SoFar.Hands) > 0 && need.Choices == nil {
		r.echo.Show(r.out, need.SoFar)
	}
	r.showChoices(need.Choices)
	if need.Opening {
		r.showKept(need)
		q.help += "\nOr type a row of scores in seat order, a line of entries, or a command such as check or undo. Enter alone opens a menu."
		q.owns = r.isForAPlayer
		q.Complete = func(line string) []string { return r.completeOpening(need, line) }
	} else {
		next, err := r.lacks(need.Answer(r.play(), ""))
		q.takesNothing = err == nil && (next == nil || !isSame(next, need))
	}
	q.accept = func(answer string) (outcome, error) {
		came, mistake := r.accept(need, answer)
		if mistake == nil || wasUnderstood(mistake) || typed.HasEntries(answer) {
			return came, mistake
		}
		return r.addSpoken(need, answer, mistake)
	}
	return q
}

func (r *draft) accept(need *scoring.Need, answer string) (outcome, error) {
	switch {
	case need.Opening:
		return r.open(need, answer)
	case typed.HasEntries(answer):
		return r.addEntries(need, answer)
	}
	return r.try(need, need.Answer(r.play(), answer))
}

// addSpoken takes entries with no colons. It is tried last, so that "ann jack 4" is Ann's hand even when Jack is playing.
func (r *draft) addSpoken(need *scoring.Need, line string, mistake error) (outcome, error) {
	entries, err := r.seen.NamedEntries(line)
	switch {
	case len(entries) > 1, len(entries) == 1 && !need.Opening:
		return r.addEntries(need, line)
	case err != nil && r.beginsWithName(line) && len(pie.Filter(strings.Fields(line), r.beginsWithName)) > 1:
		return again, err
	}
	return again, mistake
}

// showKept lists the entries typed so far, when the first question is asked again because none of them ended the round.
// It prints nothing if the echo has shown them all, as it does drops.
func (r *draft) showKept(need *scoring.Need) {
	if entries := r.play().Entries; r.atTable && len(entries) > len(need.SoFar.Hands) {
		kept := pie.Map(entries, func(e scoring.Entry) string { return e.Player + " " + e.Text })
		r.out.Line("  So far: %s.", strings.Join(kept, ", "))
	}
}

func (r *draft) showChoices(choices []string) {
	if len(choices) == 1 {
		r.out.Line("  %s", choices[0])
		return
	}
	for i, choice := range choices {
		r.out.Line("  %d: %s", i+1, choice)
	}
}

func (r *draft) addEntries(need *scoring.Need, line string) (outcome, error) {
	if strings.Contains(line, " --") {
		return r.command("round " + line)
	}
	entries, err := r.seen.Entries(line)
	if err != nil {
		return again, err
	}
	play := r.play()
	play.Entries = pie.FilterNot(play.Entries, func(old scoring.Entry) bool {
		return slices.ContainsFunc(entries, func(e scoring.Entry) bool { return e.Player == old.Player })
	})
	play.Entries = append(play.Entries, entries...)
	return r.try(need, play)
}

// try saves the round if the play is whole. Otherwise it keeps the play, unless that still lacks just what was asked for.
func (r *draft) try(asked *scoring.Need, play scoring.Play) (outcome, error) {
	need, err := r.lacks(play)
	switch {
	case err != nil:
		return again, err
	case need == nil:
		return r.saveRound(play)
	case !asked.Opening && isSame(need, asked):
		return again, errors.New(asked.Help)
	}
	r.plays = append(r.plays, play)
	return answered, nil
}

// isSame reports whether two needs are one question. Needs about one hand with different choices are two.
func isSame(need, asked *scoring.Need) bool {
	return need.For == asked.For && slices.Equal(need.Choices, asked.Choices)
}

func (r *draft) saveRound(play scoring.Play) (outcome, error) {
	came, err := r.save(func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Record(at, play) }, &r.echo)
	if came == moved {
		r.plays = r.plays[:1]
	}
	return came, err
}

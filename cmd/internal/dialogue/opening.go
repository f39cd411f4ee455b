package dialogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file reads the answer to a round's first question: who went out?

func (r *draft) open(need *scoring.Need, answer string) (outcome, error) {
	play, isName := r.play(), r.beginsWithName(answer)
	switch {
	case answer == "":
		return r.menu(), nil
	case typed.HasEntries(answer):
		return r.addEntries(need, answer)
	case !isName && says("dead-round", answer):
		return r.try(need, scoring.Play{Dead: true})
	case !isName && strings.EqualFold(answer, "nobody"):
		play.Nobody = true
		if next, _ := r.lacks(play); next != nil && next.Opening {
			return again, errors.New("In this game somebody ends every round that is scored. Type a name, or dead if nobody scores.")
		}
		return r.try(need, play)
	}
	name, rest, err := r.splitName(answer)
	if err != nil {
		return r.openWithRow(need, answer, err)
	}
	var caller scoring.Entry
	play.Entries = slices.Clone(play.Entries)
	if at := slices.IndexFunc(play.Entries, func(e scoring.Entry) bool { return e.Player == name }); at >= 0 {
		caller = play.Entries[at]
		play.Entries = slices.Delete(play.Entries, at, at+1)
	}
	caller.Player, caller.Text, caller.Caller = name, strings.TrimSpace(rest+" "+caller.Text), true
	play.Entries = append(play.Entries, caller)
	return r.try(need, play)
}

// openWithRow reads an answer that names nobody as a row of scores in seat order. If it is no row either, the error is noName.
func (r *draft) openWithRow(need *scoring.Need, answer string, noName error) (outcome, error) {
	_, noRow := r.seen.Entries(answer)
	first := strings.ToLower(strings.Fields(answer)[0])
	beginsAsRow := beginsWithNumber(answer) || slices.Contains(need.Calls, first) && first != strings.ToLower(answer)
	switch {
	case noRow != nil && !beginsAsRow:
		return again, r.withNearCommand(noName, answer)
	case noRow == nil && r.isBegun() && !r.atTable: // it would silently take the place of the row before
		return again, fmt.Errorf("The round before this row is not finished. Put its answer to %q first.", need.Question)
	}
	return r.addEntries(need, answer)
}

func beginsWithNumber(answer string) bool {
	return strings.IndexFunc(strings.TrimLeft(answer, "-−+"), unicode.IsDigit) == 0
}

func (d *dialogue) withNearCommand(err error, answer string) error {
	first := strings.ToLower(strings.Fields(answer)[0])
	if says("regret", answer) {
		return fmt.Errorf("%w To take back the last change, type undo.", err)
	}
	near := houserules.Nearest(first, slices.Concat(d.program.Commands, []string{"dead", "quit"}))
	if near != "" && len(first) > 2 && !d.isSentence(answer) {
		return fmt.Errorf("%w Did you mean %q?", err, near)
	}
	return fmt.Errorf("%w Type help for the commands.", err)
}

// beginsWithName reports whether an answer's first words are a player's whole name, which beats a command.
func (d *dialogue) beginsWithName(answer string) bool {
	_, _, found := cutName(answer, app.Players(d.seen.Session), true)
	return found
}

// isForAPlayer reports whether an answer begins with a name, though it may look like a command.
func (d *dialogue) isForAPlayer(answer string) bool {
	if !d.isLaterCommand(answer) {
		return d.beginsWithName(answer)
	}
	_, _, noName := d.splitName(answer)
	return noName == nil
}

// beginsWithHashName reports whether a line that looks like a comment begins with a player's name, such as #1.
func (d *dialogue) beginsWithHashName(line string) bool {
	if d.seen.Session == nil || strings.Fields(line)[0] == "#" {
		return false
	}
	if colon := strings.IndexAny(line, typed.Colons); colon >= 0 {
		line = line[:colon]
	}
	return d.beginsWithName(line)
}

// cutName splits an answer after the longest run of its first words that names one player.
func cutName(answer string, names []string, mustBeWhole bool) (name, rest string, found bool) {
	const mostWords = 20
	all := strings.Fields(answer)
	for n := min(len(all), mostWords); n > 0; n-- {
		if name, whole, err := scoring.Match(typed.Join(all[:n]), names); err == nil && (whole || !mustBeWhole) {
			return name, typed.Join(all[n:]), true
		}
	}
	return "", "", false
}

// splitName reads "mary ann gin", "b 7" and "b7". First letters need only fit one of those who are still in.
func (d *dialogue) splitName(answer string) (name, rest string, err error) {
	everyone, in := app.Players(d.seen.Session), d.stillIn()
	if name, rest, found := cutName(answer, everyone, true); found {
		return name, rest, nil
	}
	if name, rest, found := cutName(answer, in, false); found {
		return name, rest, nil
	}
	first := strings.Fields(answer)[0]
	if digit := strings.IndexFunc(first, unicode.IsDigit); digit > 0 {
		if name, _, err := scoring.Match(first[:digit], in); err == nil {
			return name, answer[digit:], nil
		}
	}
	name, _, err = scoring.Match(first, everyone)
	return name, answer[len(first):], err
}

func (d *dialogue) stillIn() (names []string) {
	for _, player := range d.seen.Standings().Players {
		if player.Status == scoring.In {
			names = append(names, player.Name)
		}
	}
	return names
}

func (r *draft) completeOpening(need *scoring.Need, line string) []string {
	at := strings.LastIndex(line, " ") + 1
	if names := typed.BeginningWith(line, append(r.stillIn(), "dead", "quit")); len(names) > 0 || at == 0 {
		return names
	}
	if _, _, found := cutName(line[:at], r.stillIn(), false); found && !r.isCommand(line) {
		return completeFrom(at, line, need.Calls)
	}
	return nil
}

// opensRound reports whether an answer was meant for a round's first question.
func (d *dialogue) opensRound(answer string) bool {
	if answer == "" {
		return false
	}
	_, _, noName := d.splitName(answer)
	_, noRow := d.seen.Entries(answer)
	return noName == nil || noRow == nil || beginsWithNumber(answer) || typed.HasEntries(answer) || says("dead-round", answer)
}

package dialogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring"
)

// This file puts what a person asks in their own words to the ask command. A pipe gets an error, so that a script never goes astray.

// answerOrAsk tries a line as an answer or a command. If it is neither, but is a sentence, it is put to ask, or gets advice on what to type.
func (d *dialogue) answerOrAsk(q question, line string) (outcome, error) {
	if !d.atTable || d.program.Run == nil {
		return d.answer(q, line)
	}
	isSentence, isAsked := d.isSentence(line), strings.HasSuffix(line, "?")
	if isSentence && isAsked && !isForTheReferee(line) { // before commands, or "rematch if we tie?" would start a rematch
		return d.putToAsk(line)
	}
	came, mistake := d.answer(q, line)
	if mistake == nil || wasUnderstood(mistake) {
		return came, mistake
	}
	switch command := d.commandMeant(line); {
	case command != "" && q.opening:
		return came, fmt.Errorf("Nothing has changed. For that, type: %s", command)
	case command != "" && isSentence:
		return came, fmt.Errorf("Nothing has changed. For that, type: /%s", command)
	case !isSentence, q.inWords && !beginsAsQuestion(line), (isForTheReferee(line) || advisesAlready(line)) && !isAsked:
		return came, mistake
	case !isAsked && (d.isCommand(line) || d.isForNoRuling(line)): // "split a run in two"
		return came, fmt.Errorf("%w\nTo ask that as a question, end it with ?", mistake)
	}
	if _, noRuling := d.putToAsk(line); noRuling != nil {
		return again, fmt.Errorf("No ruling fits that, and it is no answer either. %w", mistake)
	}
	if d.mayBeAnEntry(q, line) {
		return again, errors.New("Nothing is entered. If that was a score, type ? for how to give it.")
	}
	return again, nil
}

// isForTheReferee reports whether a line is a command that may well end in a question mark.
func isForTheReferee(line string) bool {
	return slices.Contains([]string{"ask", "check", "deadwood"}, commandWord(line))
}

// advisesAlready reports whether a line is a command whose own error says what to type for a sentence.
func advisesAlready(line string) bool {
	return slices.Contains([]string{"rules", "paid"}, commandWord(line))
}

func (d *dialogue) putToAsk(sentence string) (outcome, error) {
	words := []string{"ask"}
	if d.agreed != nil && d.agreed.Rules.Game() != "" { // no session has these rules yet
		name, changed := d.changesIn(*d.agreed)
		words = append(words, "--game", name)
		for _, setting := range changed {
			words = append(words, "--set="+setting.Key+"="+setting.Value)
		}
	}
	return d.run(append(words, "--", sentence)...)
}

// wasUnderstood reports whether an answer was read, and then refused by the rules or by the score file.
func wasUnderstood(mistake error) bool {
	return errors.As(mistake, new(*scoring.Refusal)) || errors.As(mistake, new(*app.NotSaved)) || referee.IsRuling(mistake)
}

// isSentence tells "can I lay off on a joker" from a hand with a slip in it, such as "Bob king nine fuor".
func (d *dialogue) isSentence(line string) bool {
	if line == "" || typed.HasEntries(line) || strings.ContainsAny(line[:1], "/#") {
		return false
	}
	if says("short-question", line) {
		return true
	}
	if d.seen.Session == nil {
		rules, _ := houserules.New(houserules.Games()[0]) // any game will do, as no hand is being asked for
		return claim.IsSentence(line, rules.Referee(2), func(string) bool { return false })
	}
	if entries, _ := d.seen.NamedEntries(line); len(entries) > 1 && d.isEachAnEntry(entries) {
		return false
	}
	isName := func(word string) bool { return d.beginsWithName(word) && !beginsAsQuestion(word) } // "will" and "may" open a question, even if Will or May is playing
	return claim.IsSentence(line, d.referee(), isName)
}

// isEachAnEntry tells "sam drop bob drop ann shwo" from "ann knocked with 9 and bob only has 4", by what follows each name.
func (d *dialogue) isEachAnEntry(entries []scoring.Entry) bool {
	return !slices.ContainsFunc(entries, func(e scoring.Entry) bool { return claim.IsSentence(e.Text, d.referee(), d.beginsWithName) })
}

func (d *dialogue) referee() *referee.Rules {
	return d.seen.Rules().Referee(d.seen.Standings().Next.Table.Seated)
}

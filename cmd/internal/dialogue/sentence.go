package dialogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file puts what a person asks in their own words to the ask command. A pipe gets an error, so that a script never goes astray.

// answerOrAsk takes a sentence for a point of play, if it is no answer and no command.
func (d *dialogue) answerOrAsk(q question, line string) (outcome, error) {
	if !d.atTable || d.program.Run == nil || !d.isSentence(line) {
		return d.answer(q, line)
	}
	isAsked, isCommand := strings.HasSuffix(line, "?"), d.isCommand(line)
	if isAsked && !isForTheReferee(line) { // even where any words would do, as in "rematch if we tie?"
		return d.putToAsk(line)
	}
	came, mistake := d.answer(q, line)
	if mistake == nil || wasUnderstood(mistake) || isCommand && !isAsked || q.inWords && !beginsAsQuestion(line) {
		return came, mistake
	}
	if _, noRuling := d.putToAsk(line); noRuling != nil {
		return again, fmt.Errorf("No ruling fits that, and it is no answer either. %w", mistake)
	}
	return again, nil
}

func beginsAsQuestion(line string) bool {
	const openers = "am are can could did do does how is may must should what whats what's when where which who whos who's whose why will would"
	return slices.Contains(strings.Fields(openers), strings.ToLower(strings.Fields(line)[0]))
}

// isForTheReferee reports whether a line is a command that may well end in a question mark.
func isForTheReferee(line string) bool {
	return slices.Contains([]string{"ask", "check", "deadwood"}, withoutProgram(strings.Fields(line))[0])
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

func wasUnderstood(mistake error) bool {
	return errors.As(mistake, new(*scoring.Refusal)) || errors.As(mistake, new(*app.NotSaved)) || referee.IsRuling(mistake)
}

// isSentence tells "can I lay off on a joker" from a hand with a slip in it, such as "Bob king nine fuor", by how
// many of its words are neither cards nor names.
func (d *dialogue) isSentence(line string) bool {
	words := strings.Fields(line)
	if len(words) == 0 || typed.HasEntries(line) || strings.ContainsAny(line[:1], "/#") {
		return false
	}
	plain := 0
	for _, word := range words {
		if d.isPlainWord(strings.TrimRight(word, "?!.,")) {
			plain++
		}
	}
	if strings.HasSuffix(line, "?") || len(words) > 1 && beginsAsQuestion(line) {
		return plain >= 1
	}
	return plain >= 2 && len(words) >= 3 && 2*plain >= len(words)
}

func (d *dialogue) isPlainWord(word string) bool {
	if utf8.RuneCountInString(word) < 2 || strings.ContainsFunc(word, unicode.IsDigit) || !strings.ContainsFunc(word, unicode.IsLetter) {
		return false
	}
	if _, err := card.Parse(word, card.NoJokers); err == nil {
		return false
	}
	return d.seen.Session == nil || !d.beginsWithName(word)
}

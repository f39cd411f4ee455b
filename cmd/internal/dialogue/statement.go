package dialogue

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/cue"
	asking "github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/cmd/internal/typed"
)

// This file tells a question from a statement, which may have been meant as a score or a command.

//go:embed cues.txt
var cuesFile string

var cues = sync.OnceValue(func() cue.Lists { return cue.Parse(cuesFile) })

func says(list, line string) bool { return cues().Has(list, wordsOf(line)) }

func wordsOf(line string) []string {
	return strings.Fields(strings.ToLower(strings.ReplaceAll(line, ",", " ")))
}

func beginsAsQuestion(line string) bool { return says("begins-question", line) }

// isQuestion reports whether a line asks something, even if it does not begin as a question: "the stock ran out, what now", "so do we deal again".
func isQuestion(line string) bool { return strings.HasSuffix(line, "?") || says("question", line) }

// commandMeant returns what to type for a statement such as "Aunty Sue is joining", or nothing.
func (d *dialogue) commandMeant(line string) string {
	if d.seen.Session == nil || beginsAsQuestion(line) || strings.HasSuffix(line, "?") {
		return ""
	}
	words := wordsOf(line)
	name, rest, isNamed := cutName(line, app.Players(d.seen.Session), true)
	round := slices.Index(words, "round") + 1
	switch {
	case !isNamed && typed.IsHouseRules(d.seen.Rules(), line) && len(words[0]) > 1: // "k 5" is a slip in a name
		return "rules set " + line
	case isQuestion(line), d.isCommand(line), typed.HasEntries(line):
	case isNamed && round > 0 && round < len(words) && beginsWithNumber(words[round]):
		return "edit " + words[round] + " " + name + " " + pointsMeant(slices.Concat(words[:round], words[round+1:]))
	case says("joins", line):
		return "join NAME"
	case isNamed && says("leaves", rest):
		return "leave " + name
	}
	return ""
}

// pointsMeant returns the 25 of "had 25 not 3", or of "not 3 but 25". With no one clear number, it returns "POINTS".
func pointsMeant(words []string) string {
	var numbers []string
	for i, word := range words {
		if beginsWithNumber(word) && (i == 0 || words[i-1] != "not") {
			numbers = append(numbers, word)
		}
	}
	if len(numbers) != 1 {
		return "POINTS"
	}
	return numbers[0]
}

// mayBeAnEntry reports whether a line is a statement in the middle of a round, or one with a player or a number in it.
func (d *dialogue) mayBeAnEntry(q question, line string) bool {
	return d.seen.Session != nil && !isQuestion(line) && (!q.opening || d.beginsWithName(line) || strings.ContainsFunc(line, unicode.IsDigit))
}

// isForNoRuling reports whether a statement should be kept from ask, because it reads as a score or no ruling surely fits it.
func (d *dialogue) isForNoRuling(line string) bool {
	if d.seen.Session == nil || isQuestion(line) {
		return false
	}
	words := wordsOf(line)
	rules, _ := app.SessionRules(d.seen)
	reply, err := asking.Ask(line, rules)
	switch {
	case err != nil, slices.ContainsFunc(words, beginsWithNumber) && says("part-of-score", line):
		return true
	case reply.Answer != nil:
		return false
	}
	return beginsWithNumber(words[len(words)-1]) || !reply.Rulings[0].Sure && !says("about-cards", line)
}

// Package question replies to what a player asks in their own words: with the answer to their case, and the ruling behind it.
package question

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/houserules"
)

// The reasons for giving no reply.
var (
	ErrNoRuling = errors.New("No ruling fits")
	ErrTooLong  = errors.New("The question is past the limit of 4 KiB a line. Ask it in a sentence.")
)

// Reply is all that there is to say to a question.
type Reply struct {
	Answer  *Answer             // to the case, if the question has one
	Verdict *claim.Verdict      // if that is a ruling on cards
	Rulings []houserules.Answer // one that is sure, or the nearest
	Notes   []string
	Whose   string
}

// Ask replies to a question about the round being played, under the rules and the session that [app.App.RulesInForce] gives.
// It changes nothing.
func Ask(text string, rules app.Rules) (Reply, error) {
	if len(text) > claim.MaxLine {
		return Reply{}, ErrTooLong
	}
	return Read(strings.TrimSpace(text), &config.File{}).Reply(rules.WithCut(0))
}

// A Question is what was asked, and the game that it names.
type Question struct {
	Game       string // or preset, if any
	text, rest string // with that name, and without it
}

// Read looks in a question for the name of a game, or of one of the file's presets.
func Read(text string, file *config.File) Question {
	isOwn := map[string]bool{}
	for _, choice := range file.Choices() {
		isOwn[choice.Name] = choice.Own
	}
	game, rest := Game(text, func(typed string) (string, bool) {
		name := file.Name(typed)
		if own, found := isOwn[name]; found {
			return name, own
		}
		return "", false
	})
	return Question{game, text, rest}
}

// Reply replies under the rules of one round, as [app.Rules.WithCut] gives them.
func (q Question) Reply(rules app.Rules) (Reply, error) {
	if slices.Contains(rules.Topics(), houserules.Normalise(strings.TrimRight(q.text, "?"))) {
		q.rest = q.text // a table's own topic may have a game in its name
	}
	reply := Reply{Rulings: rules.Answers(q.rest, rules.Table), Whose: rules.Whose}
	isSure := reply.Rulings != nil && reply.Rulings[0].Sure
	reading := read(q.rest, rules)
	if q.Game == string(houserules.Contract) { // "contract: 3-6 clubs" asks about the contract
		reading.text = q.text
	}
	if isSure {
		reading.sureTopic = reply.Rulings[0].Topic
	}
	reply.Answer = reading.answer()
	switch {
	case reply.Answer == nil && reply.Rulings == nil:
		return Reply{}, fmt.Errorf("%w %.60q.", ErrNoRuling, q.text)
	case reply.Answer == nil:
		return reply, nil
	case !isSure: // the case says what the question is most likely about
		behind := rules.Answers(reply.Answer.topic, rules.Table)
		if reply.Rulings == nil || slices.ContainsFunc(reply.Rulings, func(a houserules.Answer) bool { return a.Topic == reply.Answer.topic }) {
			behind[0].Sure = false
			reply.Rulings = behind
		}
	}
	reply.Verdict = reply.Answer.verdict
	return reply, nil
}

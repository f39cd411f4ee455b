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
	"github.com/example/rummy/cmd/internal/textfile"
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
	Rulings []houserules.Answer // one that is sure, or the nearest; there may be none beside an answer
	Notes   []string
	Whose   string
}

// Ask replies to a question about the round being played, under the rules and the session that [app.App.RulesInForce] gives.
// It changes nothing.
func Ask(text string, rules app.Rules) (Reply, error) {
	if len(text) > textfile.MaxLine {
		return Reply{}, ErrTooLong
	}
	return Read(strings.TrimSpace(text), &config.File{}).Reply(rules.WithCut(0), "")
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

// IsOfAnotherGame reports whether the question names a game that these are not the rules of. They cannot answer its case.
func (q Question) IsOfAnotherGame(rules app.Rules) bool {
	return q.Game != "" && q.Game != rules.Name && q.Game != string(rules.Game())
}

// Reply replies under the rules of one round, as [app.Rules.WithCut] gives them. The player is whose opening or phase is meant, if anyone's.
func (q Question) Reply(rules app.Rules, player string) (Reply, error) {
	if _, err := claim.Whom(rules, player, nil); err != nil {
		return Reply{}, err
	}
	if slices.Contains(rules.Topics(), houserules.Normalise(strings.TrimRight(q.text, "?"))) {
		q.rest = q.text // a table's own topic may have a game in its name
	}
	reply := Reply{Rulings: rules.Answers(q.rest, rules.Table), Whose: rules.Whose}
	reading := read(q.rest, rules, player)
	if q.Game == string(houserules.Contract) { // "contract: 3-6 clubs" asks about the contract
		reading.text = q.text
	}
	if reply.Rulings != nil && reply.Rulings[0].Sure {
		reading.sureTopic = reply.Rulings[0].Topic
	}
	if !q.IsOfAnotherGame(rules) {
		reply.Answer = reading.answer()
	}
	if reply.Answer == nil && reply.Rulings == nil {
		return Reply{}, fmt.Errorf("%w %.60q.", ErrNoRuling, q.text)
	}
	if reply.Answer != nil {
		reply.Verdict, reply.Rulings = reply.Answer.verdict, rulingsBehind(reply.Answer, reply.Rulings, rules)
	}
	return reply, nil
}

// rulingsBehind narrows the nearest rulings to the answer's own, if that is among them. It takes their place if there are none,
// or if the answer is a verdict on more than melds and the rulebook is sure of nothing else. It makes none sure.
func rulingsBehind(answer *Answer, nearest []houserules.Answer, rules app.Rules) []houserules.Answer {
	if at := slices.IndexFunc(nearest, func(a houserules.Answer) bool { return a.Topic == answer.topic }); at >= 0 {
		nearest[at].Also = ""
		return nearest[at : at+1]
	}
	isPlay := answer.verdict != nil && answer.topic != "melds"
	if (nearest == nil || isPlay && (!nearest[0].Sure || nearest[0].Topic == "melds")) && slices.Contains(rules.Topics(), answer.topic) {
		nearest = rules.Answers(answer.topic, rules.Table)
		nearest[0].Sure = false
	}
	return nearest
}

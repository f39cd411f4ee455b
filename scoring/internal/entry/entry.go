// Package entry turns typed text into typed entries: whose each is, its call, and its cards or points.
// It counts nothing, and knows a game only by its [Form].
package entry

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// A Reader reads the entries of one round.
type Reader struct {
	Form
	Title    string // the game's name
	Players  []string
	Notation card.Notation
	Final    bool // the entries are final points
}

// Typed is all that has been said of one player: [call] [hand] [melded hand], and the answers to any questions on it.
type Typed struct {
	Text   string
	Caller bool   // they ended the round, by the usual call unless the text has another
	Hand   string // an answer that stands in place of all but the text's call
	Melded string // an answer that is the melded part
}

// Read returns the entry.
func (r Reader) Read(typed Typed) (event.Said, error) {
	if len(typed.Text)+len(typed.Hand)+len(typed.Melded) > event.MaxLine {
		return event.Said{}, errors.New("the entry is past the limit of 4 KiB a line.")
	}
	e, err := r.readText(typed.Text)
	if err == nil && typed.Hand != "" {
		e, err = r.withHand(e, typed.Hand)
	}
	if err == nil && typed.Melded != "" {
		e.Text = join(e.Text, "melded", typed.Melded)
		e.Melded, err = r.readMelded(r.withoutThousands(card.Fold(typed.Melded)))
	}
	if typed.Caller && e.Call == "" {
		e.Call, e.Text = r.Usual().Word, join(string(r.Usual().Word), e.Text)
	}
	return e, r.blameStranger(err, cmp.Or(typed.Hand, typed.Text))
}

func (r Reader) withHand(before event.Said, hand string) (event.Said, error) {
	e, err := r.readText(hand)
	if e.Call == "" {
		e.Call, e.Text = before.Call, join(string(before.Call), e.Text)
	}
	return e, err
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func (r Reader) readText(text string) (e event.Said, err error) {
	e.Text = strings.TrimSpace(text)
	e.Call, text, err = r.readCall(r.withoutThousands(card.Fold(e.Text)))
	held, melded, hasMelded := cutMelded(text)
	switch {
	case err != nil:
		return e, err
	case r.Meaning(e.Call).Effect == Leaves && text != "":
		return e, fmt.Errorf("a player who %s has no hand. Type %s alone, or only the hand.", r.Meaning(e.Call).Did, e.Call)
	case r.Final && e.Text != "" && !IsPointsOrAway(e.Text):
		return e, fmt.Errorf("%.30q is not points. Final points are a whole number, like 40 or -25.", e.Text)
	case r.Counts != nil && r.IsInParts(text):
		err = r.readParts(&e, text)
		return e, err
	case hasMelded && !r.Melded:
		return e, fmt.Errorf("melded cards score nothing in %s. Leave out the word melded.", r.Title)
	case !hasMelded && (r.Final || r.Melded):
		e.Held, err = r.readScore(held)
		return e, err
	}
	e.Held, err = r.readCards(held)
	if err == nil && hasMelded {
		e.Melded, err = r.readMelded(melded)
	}
	return e, err
}

func (r Reader) readMelded(text string) (*event.Holding, error) {
	melded, err := r.readCards(text)
	if err == nil && melded == nil {
		return nil, errors.New("nothing follows melded. Type the cards or their points, as in melded 45.")
	}
	return melded, err
}

// readCall takes the call from the front of the text. After the usual call, another makes it more exact: "knock gin".
// One that moves a player on may also come last: "15 down".
func (r Reader) readCall(text string) (call event.Call, rest string, err error) {
	for call == "" || call == r.Usual().Word {
		next, after := r.cutCall(text)
		if next == "" {
			break
		}
		if r.Meaning(next).Effect == 0 {
			return "", "", fmt.Errorf("%s is no call in %s. Type %s.", next, r.Title, cmp.Or(english.WordSeries(r.Words(Ends, Leaves), "or"), "only the points"))
		}
		call, text = next, after
	}
	if last := strings.LastIndex(text, " "); call == "" && last > 0 {
		if next := r.callNamed(strings.ToLower(text[last+1:])); r.Meaning(next).Effect == Advances {
			call, text = next, text[:last]
		}
	}
	text = pointsWord.ReplaceAllString(strings.TrimSpace(text), "$1")
	if call != "" {
		text = r.withoutLeadIn(text, "with", "on", "for")
	}
	return call, r.withoutLeadIn(text, "nothing but", "just", "only", "has got", "has", "had", "got"), nil
}

// pointsWord matches the end of "on 15 points". After several numbers it stays, as they would then be read as cards.
var pointsWord = regexp.MustCompile(`(?i)^((?:[a-z]{2,} )*[-+]?\d+) ?(?:points?|pts)$`)

// withoutLeadIn reads "on 14" as 14. Before cards the lead-in becomes "with", so that "just a 3" is still read as words, with no ace in it.
func (f Form) withoutLeadIn(text string, leadIns ...string) string {
	for _, words := range leadIns {
		switch rest, found := cutWords(text, words); {
		case found && f.IsPoints(rest):
			return rest
		case found && rest != "":
			return "with " + rest
		}
	}
	return text
}

var meldedWord = regexp.MustCompile(`(?i)(?:^|[\s,;])(?:melded|m)(?:[\s,;]+|$)|(?:^|[\s,;\d])m(\d+)`)

// cutMelded splits the text at "melded" or "m", which may also run into points: "13m45".
func cutMelded(text string) (held, melded string, found bool) {
	at := meldedWord.FindStringSubmatchIndex(text)
	switch {
	case at == nil:
		return text, "", false
	case at[2] >= 0:
		return text[:at[2]-1], text[at[2]:], true
	}
	return text[:at[0]], text[at[1]:], true
}

// Melded returns the melded part of an answer that is about nothing else: "m 45" and "45" are both 45.
func Melded(answer string) string {
	if held, melded, found := cutMelded(answer); found && strings.TrimSpace(held) == "" {
		return melded
	}
	return answer
}

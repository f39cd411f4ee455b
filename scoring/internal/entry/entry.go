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

// A Form is what an entry may hold in one game.
type Form struct {
	Calls  []event.Call          // that end a round, the usual one first
	Drops  []event.Call          // that leave one, beside away
	Short  map[string]event.Call // other words for them; one of a single letter must stand alone
	Melded bool                  // an entry has a melded part, and a number alone is the net score
}

// A Reader reads the entries of one round.
type Reader struct {
	Form
	Title string // of the game
	Pack  card.Pack
	Final bool // the entries are final points
}

// Typed is all that has been said of one player: [call] [hand] [melded hand], and the answers to any questions on it.
type Typed struct {
	Text   string
	Caller bool   // they ended the round, by the usual call unless the text has another
	Hand   string // an answer that stands in place of all but the text's call
	Melded string // an answer that is the melded part
}

// Read returns the entry.
func (r Reader) Read(typed Typed) (event.Entry, error) {
	if len(typed.Text)+len(typed.Hand)+len(typed.Melded) > event.MaxLine {
		return event.Entry{}, errors.New("the entry is past the limit of 4 KiB a line.")
	}
	e, err := r.readText(typed.Text)
	if err == nil && typed.Hand != "" {
		e, err = r.withHand(e, typed.Hand)
	}
	if err == nil && typed.Melded != "" {
		e.Text = join(e.Text, "melded", typed.Melded)
		e.Melded, err = r.readMelded(card.Fold(typed.Melded))
	}
	if typed.Caller && e.Call == "" {
		e.Call, e.Text = r.Calls[0], join(string(r.Calls[0]), e.Text)
	}
	return e, err
}

func (r Reader) withHand(before event.Entry, hand string) (event.Entry, error) {
	e, err := r.readText(hand)
	if e.Call == "" {
		e.Call, e.Text = before.Call, join(string(before.Call), e.Text)
	}
	return e, err
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

func (r Reader) readText(text string) (e event.Entry, err error) {
	e.Text = strings.TrimSpace(text)
	e.Call, text, err = r.readCall(card.Fold(e.Text))
	held, melded, hasMelded := cutMelded(text)
	switch {
	case err != nil:
		return e, err
	case e.Call.Leaves() && text != "":
		return e, fmt.Errorf("a player who %s has no hand. Type %s alone, or only the hand.", e.Call.Did(), e.Call)
	case r.Final && e.Text != "" && !IsPointsOrAway(e.Text):
		return e, fmt.Errorf("%.30q is not points. Final points are a whole number, like 40 or -25.", e.Text)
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
func (r Reader) readCall(text string) (call event.Call, rest string, err error) {
	for call == "" || call == r.Calls[0] {
		next, after := r.cutCall(text)
		if next == "" {
			break
		}
		if known := slices.Concat(r.Calls, r.Drops); next != event.Away && !slices.Contains(known, next) {
			return "", "", fmt.Errorf("%s is no call in %s. Type %s.", next, r.Title, english.WordSeries(event.Words(known), "or"))
		}
		call, text = next, after
	}
	return call, strings.TrimSpace(text), nil
}

var callWord = regexp.MustCompile(`^(?i)[\s,;]*(?:went )?(?:(big|first|middle|wrong)[-_ ]?)?([a-z]+?)(?:p?ed|s)?\b[\s,;]*`)

// cutCall returns the call, of any game, that the text begins with, if it does: "knocked", "went big gin".
func (f Form) cutCall(text string) (call event.Call, rest string) {
	if call, isShort := f.Short[strings.ToLower(strings.TrimSpace(text))]; isShort {
		return call, ""
	}
	found := callWord.FindStringSubmatch(text)
	if found == nil || len(found[2]) == 1 {
		return "", text
	}
	word := strings.ToLower(strings.TrimPrefix(found[1]+"-"+found[2], "-"))
	call = cmp.Or(f.Short[word], event.Call(word))
	if call.Did() == "" {
		return "", text
	}
	return call, text[len(found[0]):]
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

// HasMelded reports whether a text says which part of it was melded.
func HasMelded(text string) bool { return meldedWord.MatchString(card.Fold(text)) }

// Melded returns the melded part of an answer that is about nothing else: "m 45" and "45" are both 45.
func Melded(answer string) string {
	if held, melded, found := cutMelded(answer); found && strings.TrimSpace(held) == "" {
		return melded
	}
	return answer
}

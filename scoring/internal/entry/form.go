package entry

import (
	"regexp"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/event"
)

// A Form is what an entry may hold in one game.
type Form struct {
	Calls     []Call // the usual way to end a round first; away needs no place here
	Counts    []Count
	Melded    bool // an entry has a melded part, and a number alone is the net score
	MostCards int  // in an entry, if that is not the usual 60
}

// A Call is something that a player may say of a round.
type Call struct {
	Word   event.Call
	Did    string // in a sentence about the player: "went out"
	Effect Effect
	Also   []string // other words for it; one of a single letter must stand alone
	IsRare bool     // the score sheet notes it, though it does not end the round
}

// An Effect is what a call does.
type Effect int

// The effects.
const (
	Ends     Effect = iota + 1 // ends the round
	Leaves                     // takes the player out of the round, with no hand to count
	Advances                   // moves the player on to their next contract
)

// A Count is a thing of which an entry gives the number, as in "natural 2".
type Count struct {
	Word string
	Also []string
}

var away = Call{Word: event.Away, Did: "sat out", Effect: Leaves}

// Meaning returns the call that the word stands for in this game, or the zero Call.
func (f Form) Meaning(word event.Call) Call {
	if word == event.Away {
		return away
	}
	if i := slices.IndexFunc(f.Calls, func(c Call) bool { return c.Word == word }); i >= 0 {
		return f.Calls[i]
	}
	return Call{}
}

// MadeContract reports whether a hand went out or was down.
func (f Form) MadeContract(h *event.Hand) bool {
	effect := f.Meaning(h.Proved()).Effect
	return effect == Ends || effect == Advances
}

// Usual returns the usual way to end a round, or the zero Call in a game that has none.
func (f Form) Usual() Call { return pie.First(f.Calls) }

// Words returns the game's calls that have any of the effects, as they are typed.
func (f Form) Words(effects ...Effect) (words []string) {
	for _, c := range f.Calls {
		if slices.Contains(effects, c.Effect) {
			words = append(words, string(c.Word))
		}
	}
	return words
}

// Lacks returns a call or a count in a stored hand that the game does not have, or nothing.
func (f Form) Lacks(h *event.Hand) string {
	for _, word := range []event.Call{h.Call, h.Made} {
		if word != "" && f.Meaning(word).Effect == 0 {
			return string(word)
		}
	}
	for word := range h.Counts {
		if !slices.ContainsFunc(f.Counts, func(c Count) bool { return c.Word == word }) {
			return word
		}
	}
	return ""
}

// wellKnown are the calls that a player may bring from another game, so that they are refused as calls, and not as cards.
var wellKnown = []string{"away", "out", "rummy", "knock", "gin", "big-gin", "rumino", "show", "drop", "middle-drop", "wrong-show", "tonk", "concealed"}

var callWord = regexp.MustCompile(`^(?i)[\s,;]*(?:went |is |was |has )?(?:(big|first|middle|wrong)[-_ ]?)?([a-z]+?)(p?ed|s)?\b[\s,;]*`)

// cutCall returns the call that the text begins with, if it does: "knocked", "went big gin". It may be another game's.
func (f Form) cutCall(text string) (call event.Call, rest string) {
	if call := f.callNamed(strings.ToLower(strings.TrimSpace(text))); call != "" {
		return call, ""
	}
	for _, c := range f.Calls {
		for _, words := range c.Also {
			if rest, found := cutWords(text, words); found && strings.Contains(words, " ") {
				return c.Word, rest
			}
		}
	}
	found := callWord.FindStringSubmatch(strings.ToLower(text))
	if found == nil || len(found[2]) == 1 {
		return "", text
	}
	stem := strings.TrimPrefix(found[1]+"-"+found[2], "-")
	for _, word := range []string{stem, stem + found[3]} {
		if call := f.callNamed(word); call != "" {
			return call, text[len(callWord.FindString(text)):]
		}
	}
	return "", text
}

func (f Form) callNamed(word string) event.Call {
	for _, c := range f.Calls {
		if string(c.Word) == word || slices.Contains(c.Also, word) {
			return c.Word
		}
	}
	if slices.Contains(wellKnown, word) {
		return event.Call(word)
	}
	return ""
}

// cutWords takes whole words from the front of a text, in any letter case.
func cutWords(text, words string) (rest string, found bool) {
	if len(text) < len(words) || !strings.EqualFold((text + " ")[:len(words)+1], words+" ") {
		return text, false
	}
	return strings.TrimSpace(text[len(words):]), true
}

package scoring

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/judge"
)

// Need is what a round still lacks. A command prints it as an error; a dialogue asks its question.
type Need struct {
	For      Want
	Question string
	Help     string
	Choices  []string // if it is one of a few: a layout as an entry's text, or a reading in words
	Opening  bool     // it is who ended the round, and the answer is a name
	Calls    []string // what the caller may say, the usual call first
	SoFar    Ruling   // on the hands that have been entered

	need judge.Need
	form entry.Form
}

// Want is a need's identity. If a play has the same one after an answer, the answer was no help.
type Want struct {
	Kind   WantKind
	Player string // whose hand it is about, if anyone's
	part   string // of a side's score
}

// WantKind is the sort of thing that a round lacks.
type WantKind int

// What a round can lack.
const (
	WantCaller  = WantKind(judge.WantCaller)  // who ended it
	WantHand    = WantKind(judge.WantHand)    // a player's cards or points
	WantUpcard  = WantKind(judge.WantUpcard)  // the first upcard
	WantCut     = WantKind(judge.WantCut)     // the card that was cut to be wild
	WantLayout  = WantKind(judge.WantLayout)  // which way the knocker's melds lie
	WantReading = WantKind(judge.WantReading) // what an entry meant
	WantMelds   = WantKind(judge.WantMelds)   // what a player melded
	WantPart    = WantKind(judge.WantPart)    // one part of a side's score
	WantDown    = WantKind(judge.WantDown)    // whether a player laid their contract down
)

func (s *Session) needOf(n *judge.Need, at Stamp) *Need {
	form := s.board.Game.Form
	need := &Need{For: Want{WantKind(n.Want), n.Player, n.Part}, Question: n.Question, Help: n.Help, need: *n, form: form}
	if n.Want == judge.WantCaller {
		need.Opening, need.Calls = true, form.Words(entry.Ends)
	}
	for _, choice := range n.Choices {
		need.Choices = append(need.Choices, choice.Shown)
	}
	if n.SoFar != nil {
		need.SoFar = s.withHint(s.ruling(n.SoFar), n.SoFar, at.Time)
	}
	return need
}

// Error says what is missing, and what to type.
func (n *Need) Error() string { return n.need.Message }

// Answer returns the play with the answer to the question in it. A choice may be given by its number.
// The play's entries must have whole names, as [Session.Entries] gives them.
func (n *Need) Answer(play Play, answer string) Play {
	if n.offersParts() && strings.TrimSpace(answer) == "" {
		play.entryFor(n.For.Player).byParts = true
		return play
	}
	switch n.For.Kind {
	case WantPart:
		n.answerPart(play.entryFor(n.For.Player), strings.TrimSpace(answer))
	case WantDown:
		n.answerDown(play.entryFor(n.For.Player), answer)
	case WantUpcard:
		play.Upcard = answer
	case WantCut:
		play.Cut = answer
	case WantCaller:
		play.entryFor(answer).Caller = true
	case WantHand:
		play.entryFor(n.For.Player).Hand = answer
	case WantMelds:
		n.answerMelds(play.entryFor(n.For.Player), strings.TrimSpace(answer))
	case WantLayout, WantReading:
		n.answerChoice(play.entryFor(n.For.Player), strings.TrimSpace(answer))
	}
	return play
}

func (n *Need) offersParts() bool {
	return n.form.Counts != nil && !n.need.HoldsCards && (n.For.Kind == WantHand || n.For.Kind == WantMelds)
}

// answerPart leaves a count unsaid at Enter alone, so that the cards may still make it.
func (n *Need) answerPart(e *Entry, answer string) {
	if answer == "" && n.For.part != entry.MeldedPart {
		e.skipped += " " + n.For.part
		return
	}
	e.Hand = strings.TrimSpace(e.Hand + " " + n.For.part + " " + cmp.Or(answer, "0"))
}

// answerDown leaves the entry as it is, so that the need stands, if the answer is neither yes nor no.
func (n *Need) answerDown(e *Entry, answer string) {
	switch strings.ToLower(strings.TrimSpace(answer)) {
	case "y", "yes", string(event.Down):
		e.Hand = string(event.Down) + " " + n.need.Hand
	case "", "n", "no":
		e.notDown = true
	}
}

// entryFor returns the player's entry, in a list that no other play shares.
func (p *Play) entryFor(name string) *Entry {
	p.Entries = slices.Clone(p.Entries)
	if at := slices.IndexFunc(p.Entries, func(e Entry) bool { return e.Player == name }); at >= 0 {
		return &p.Entries[at]
	}
	p.Entries = append(p.Entries, Entry{Player: name})
	return &p.Entries[len(p.Entries)-1]
}

// answerMelds takes a number from a player who went out for their net score, as they hold nothing.
func (n *Need) answerMelds(e *Entry, answer string) {
	switch {
	case n.need.HoldsCards:
		e.Melded = cmp.Or(entry.Melded(answer), "0")
	case n.form.IsPoints(answer) || n.form.IsInParts(answer):
		e.Hand = answer
	default:
		e.Melded = answer
	}
}

// answerChoice leaves the entry as it is, so that the need stands, if the answer is no choice and no hand.
func (n *Need) answerChoice(e *Entry, answer string) {
	switch strings.ToLower(answer) {
	case "n", "no":
		return
	case "y", "yes":
		e.Sure = len(n.Choices) == 1
		return
	}
	number, err := strconv.Atoi(answer)
	switch isChoice := err == nil && number >= 1 && number <= len(n.Choices); {
	case isChoice && n.need.Choices[number-1].Hand == "":
		e.Sure = true
	case isChoice:
		e.Hand = n.need.Choices[number-1].Hand
	case n.For.Kind == WantLayout && strings.Contains(answer, "/"):
		e.Hand = answer
	case n.For.Kind == WantReading && answer != "" && (err != nil || number > 9): // a digit is a choice that there is not
		e.Hand = answer
	}
}

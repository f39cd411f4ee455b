package scoring

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// Need is what a round still lacks. A command prints it as an error; a dialogue asks its question.
type Need struct {
	Question string
	Help     string
	Choices  []string // if it is one of a few layouts: each, as an entry's text
	Opening  bool     // it is who ended the round, and the answer is a name
	Calls    []string // what the caller may say, the usual call first
	SoFar    Ruling   // on the hands that have been entered

	message string
	player  string // whose hand is needed, if anyone's
	melded  bool   // cards in the answer can only be melded ones
}

// Error says what is missing, and what to type.
func (n *Need) Error() string { return n.message }

// Answer returns the play with the answer to the question in it. A choice may be given by its number.
// The play's entries must have whole names, as [Session.Entries] gives them.
func (n *Need) Answer(play Play, answer string) Play {
	player := n.player
	switch {
	case n.Opening:
		player = answer
	case player == "":
		play.Upcard = answer
		return play
	}
	play.Entries = slices.Clone(play.Entries)
	at := slices.IndexFunc(play.Entries, func(e Entry) bool { return e.Player == player })
	if at < 0 {
		at, play.Entries = len(play.Entries), append(play.Entries, Entry{Player: player})
	}
	entry := &play.Entries[at]
	switch choice, err := strconv.Atoi(answer); {
	case n.Opening:
		entry.Caller = true
	case n.Choices != nil && err == nil && choice >= 1 && choice <= len(n.Choices):
		entry.Text = n.Choices[choice-1]
	case n.Choices != nil && strings.Contains(answer, "/"):
		entry.Text, entry.Caller = answer, true
	case n.Choices != nil: // no choice was made, so the need stands
	case n.melded && !sum.MatchString(answer) && !meldedWord.MatchString(answer):
		entry.Text += " melded " + answer
	default:
		entry.Text += " " + answer
	}
	return play
}

func (j *judge) needCaller() *Need {
	usual, first := j.game.calls[0], j.name(j.playing()[0])
	need := &Need{
		Opening: true, Calls: j.game.callNames(), Question: "Who " + did[usual] + "?",
		message: fmt.Sprintf("Nobody %s. Say who did, as in %s: %s, or use --dead for a dead round.", did[usual], first, usual),
		Help:    "Type a name or its first letters",
	}
	if len(need.Calls) > 1 {
		need.Help += ", with " + english.WordSeries(need.Calls[1:], "or") + " after it if that was the call"
	}
	need.Help += ". Type dead for a dead round"
	if j.game.mayRunDry {
		need.Help += ", or nobody if the stock ran out"
	}
	need.Help += "."
	return need
}

func (j *judge) needUpcard() *Need {
	return &Need{
		Question: "Upcard:", Help: "Type the card that was turned up after the deal, like 7s.",
		message: "These rules need the first upcard. Add it, as in --upcard 7s.",
	}
}

// needHands names all the hands that are missing, and asks for the first.
func (j *judge) needHands(missing []*hand) *Need {
	var names []string
	for _, h := range missing {
		names = append(names, j.name(h))
	}
	what, example, help := j.wanted(missing[0])
	if missing[0].Call == "" {
		help += " Type away if they sat out."
	}
	return &Need{
		Question: names[0] + "'s " + what + ":", Help: help, SoFar: j.roster.ruling(j.round),
		player: names[0], melded: j.game.scoresMelds && missing[0] == j.caller,
		message: fmt.Sprintf("There is no hand for %s. Add each, as in %s: %s, or away for one who sat out.",
			english.WordSeries(names, "or"), names[0], strings.TrimSpace(string(missing[0].Call)+" "+example)),
	}
}

// wanted words the question for a hand.
func (j *judge) wanted(h *hand) (what, example, help string) {
	switch {
	case j.Final:
		return "points", "25", "Type the final points, like 25 or -10."
	case j.game.scoresMelds && h == j.caller:
		return "melds", "melded 45", "Type the melded cards with / between the melds (A A A / 4 5 6), or the net score (85)."
	case j.game.scoresMelds:
		return "score", "K 3 melded 45", "Type the net score (85, -20), or what is held and what was melded (k3 m 45)."
	case slices.Contains(j.game.calls, callKnock):
		return "deadwood", "7", "Type the points (7), the unmelded cards (4 2 A), or the whole hand with suits, with / between the melds if you like."
	}
	return "cards", "K 9 4", "Type the cards still in hand (k94, or Kh 9c 4d), or their points (23)."
}

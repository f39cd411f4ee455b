package judge

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
)

// A Want is the sort of thing that a round lacks.
type Want int

// What a round can lack.
const (
	WantCaller  Want = iota + 1 // who ended it
	WantHand                    // a player's cards or points
	WantUpcard                  // the first upcard
	WantCut                     // the card cut for the wild rank
	WantLayout                  // which way the knocker's melds lie
	WantReading                 // which of two things an entry meant
	WantMelds                   // what a player melded
	WantPart                    // one part of a side's score
	WantDown                    // whether a player laid their contract down
)

// A Need is what a round still lacks, and the question that would get it.
type Need struct {
	Want       Want
	Player     string // whose hand it is about, if anyone's
	Part       string // the word for the part that is wanted
	Hand       string // the entry that a yes or a no is about
	Question   string
	Help       string
	Message    string // for when nobody can be asked
	Choices    []Choice
	HoldsCards bool         // the player whose melds are wanted did not go out
	SoFar      *event.Round // with the hands that have been counted, or nil
}

// A Choice is one of a few answers.
type Choice struct {
	Shown string
	Hand  string // the hand, as it could have been typed, or nothing to confirm the one that was
}

func (n *Need) Error() string { return n.Message }

func (j *judge) needCaller() *Need {
	calls, usual := j.game.Form.Words(entry.Ends), j.game.Form.Usual()
	help := "Type a name or its first letters"
	if len(calls) > 1 {
		help += ", with " + english.WordSeries(calls[1:], "or") + " after it if that was the call"
	}
	help += ". Type dead for a dead round"
	if when := j.game.Ended.WithoutCaller(j.Rules); when != "" {
		help += ", or nobody if " + when
	}
	gone := &event.Round{Hands: pie.Filter(j.round.Hands, func(h *event.Hand) bool { return j.game.Form.Meaning(h.Call).Effect == entry.Leaves })}
	return &Need{
		Want: WantCaller, SoFar: gone, Question: "Who " + usual.Did + "?", Help: help + ".",
		Message: fmt.Sprintf("Nobody %s. Say who did, as in %s: %s.", usual.Did, j.name(j.seen.Hands[0]), usual.Word),
	}
}

// needRow asks for everyone's points at once, in a game whose rounds are only points.
func (j *judge) needRow() *Need {
	scorers := english.WordSeries(pie.Map(j.round.Hands, j.sideName), "and")
	return &Need{
		Want: WantCaller, Question: "Points for " + scorers + ":", Message: "Give the points for " + scorers + ", in that order.",
		Help: "Type a number for each, in that order, or away for one who sat out. Or put each after its name.",
	}
}

func needUpcard() *Need {
	return &Need{
		Want: WantUpcard, Question: "Upcard:", Help: "Type the card that was turned up after the deal, like 7s.",
		Message: "These rules need the first upcard.",
	}
}

func needCut() *Need {
	return &Need{
		Want: WantCut, Question: "Wild rank:", Help: "Type the card that was cut for this deal, or just its rank, like 7 or Q. If it was a joker, type joker.",
		Message: "A hand is given as cards, so this round needs the card that was cut for the wild rank.",
	}
}

// needHands names all the hands that are missing, and asks for the first.
func (j *judge) needHands(missing []*event.Hand) *Need {
	first, names := missing[0], pie.Map(missing, j.name)
	q := game.Question{Noun: "points", Example: "25", Help: "Type the final points, like 25 or -10."}
	if !j.round.Final {
		q = j.game.Ask(j.seen, first)
	}
	if first.Call == "" {
		q.Help += " Type away if they sat out."
	}
	if j.Due != nil && len(j.round.Playing()) > len(j.Due) && first.Call == "" { // it is not known which of them played
		q.Noun += ", or away if it was " + names[len(names)-1]
	}
	want := WantHand
	if j.game.Form.Melded && first.Call != "" { // a player who went out holds nothing
		want = WantMelds
	}
	lack := "hand"
	if j.game.EntriesFor != game.EachPlayer {
		lack = "score"
	}
	return &Need{
		Want: want, Player: names[0], Question: j.sideName(first) + "'s " + q.Noun + ":", Help: q.Help, SoFar: j.round,
		Message: fmt.Sprintf("There is no %s for %s. Add each, as in %s: %s, or away for one who sat out.",
			lack, english.WordSeries(pie.Map(missing, j.sideName), "or"), names[0], strings.TrimSpace(string(first.Call)+" "+q.Example)),
	}
}

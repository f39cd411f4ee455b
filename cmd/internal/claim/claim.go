// Package claim reads what a player says of some cards, and rules on it under a table's rules.
package claim

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// A Claim is that some cards are melds, or may be laid off or swapped, or make a contract, an opening or a show.
// It is put to the referee under the table's rules, and after a no, under others.
type Claim struct {
	Text  string
	Rules app.Rules // for one round, as [app.Rules.WithCut] gives them

	Contract      *string // as typed: its number, or now
	Opening, Show bool
	NotMelded     bool   // the player who lays off or swaps has no meld of their own
	Player        string // whose opening or contract it is, as typed

	openingsDiffer bool // the sides need different openings, and nobody has said whose is meant
}

func checkHasCards(rules app.Rules) error {
	if rules.HasCards() {
		return nil
	}
	return errors.New("A score pad has no rules on cards. Name a game that has, as in --game rummy.")
}

var errNoCut = errors.New("That depends on which rank is wild. Give the card that was cut, as in --cut 9.")

// lacksCut reports whether the wild rank is that of a card cut, and nobody has said which.
func lacksCut(rules app.Rules) bool { return rules.NeedsCut() && rules.RoundsWild() == 0 }

// Verdict returns the yes or the no. An error says why there can be neither.
func (c Claim) Verdict() (Verdict, error) {
	if err := checkHasCards(c.Rules); err != nil {
		return Verdict{}, err
	}
	c = c.withStatedCut()
	r := c.Rules.Referee(c.Rules.Table.Seated)
	if err := c.checkStatedWild(r); err != nil {
		return Verdict{}, err
	}
	c = c.withLeadingWord(r)
	shown, err := c.read(r)
	if err = cmp.Or(err, shown.doubtAsMelds); err != nil {
		return Verdict{}, err
	}
	hasFlag := c.Opening || c.Contract != nil
	if c, err = c.asSaid(r, shown).forPlayer(shown.words); err != nil {
		return Verdict{}, err
	}
	r.Opening.Minimum = c.Rules.Opening()
	if err := c.checkOtherQuestion(r, shown); err != nil && !hasFlag {
		return Verdict{}, err
	}
	verdict, err := c.putInAnySuits(r, shown)
	verdict.Rules, verdict.Notes = c.Rules.Whose, slices.Concat(shown.notes, verdict.Notes)
	switch {
	case err != nil && !referee.IsRuling(err):
		return Verdict{}, err
	case lacksCut(c.Rules) && c.turnsOnCut(r, shown, err) && (shown.words == nil || !c.holdsForEveryCut(shown, err == nil)):
		return Verdict{}, errNoCut
	case err != nil:
		verdict = c.refuse(r, verdict, shown, err)
	default:
		no := c.whyNotAsAsked(shown, verdict)
		verdict.Valid, verdict.AllowedBy, verdict.Message = no == "", []string{}, shown.asNamed(cmp.Or(no, verdict.Message))
	}
	verdict.Topic, verdict.Cards = c.topic(shown), pie.Map(shown.named, card.Card.Code)
	return verdict, nil
}

// topic returns the rulebook's topic for what is asked.
func (c Claim) topic(shown cardsShown) string {
	switch {
	case shown.swapsAlone:
		return "joker-swap"
	case shown.onto != nil:
		return "lay-off"
	case c.Contract != nil:
		return "contract"
	case c.Opening:
		return "opening"
	}
	return "melds"
}

// read takes a text that is both notation and words as notation, unless that gives a no and the words are plainly meant, as in
// "three 8s" or "a five, a six, a seven". If the two differ by one card, as in "a king queen jack", the notation stands, with a note.
func (c Claim) read(r *referee.Rules) (cardsShown, error) {
	if hasSlipForJack(c.Text) {
		return readSentence(c.Text, r)
	}
	shown, inWords, err := readCards(c.Text, r)
	if inWords == nil {
		return shown, err
	}
	_, no := c.putTo(r, shown)
	_, noInWords := c.putTo(r, *inWords)
	beginsAsSpeech := beginsSpoken(strings.Fields(strings.ToLower(c.Text)))
	areWordsMeant := inWords.doubtAsMelds == nil && (!referee.IsRuling(noInWords) || beginsAsSpeech)
	switch {
	case no == nil:
	case len(inWords.named) == len(shown.named)-1:
		shown.noteOtherReading(inWords)
	case areWordsMeant:
		shown = *inWords
	}
	return shown, nil
}

// turnsOnCut reports whether a ruling, made with no rank wild, has to wait for the cut. Melds of natural cards need not.
func (c Claim) turnsOnCut(r *referee.Rules, shown cardsShown, no error) bool {
	if faultKind(no) == referee.NoLayOff && !r.LayOffs {
		return false
	}
	return no != nil || shown.hasJoker() || c.Opening
}

// holdsForEveryCut reports whether a yes or a no would be the same whichever rank were wild.
func (c Claim) holdsForEveryCut(shown cardsShown, valid bool) bool {
	for cut := card.Ace; cut <= card.King; cut++ {
		_, err := c.putInAnySuits(c.Rules.ForRound(c.Rules.Table, cut).Referee(c.Rules.Table.Seated), shown)
		if valid && err != nil || !valid && !referee.IsRuling(err) {
			return false
		}
	}
	return true
}

package claim

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// Deadwood is a hand's best layout.
type Deadwood struct {
	referee.Layout
	Onto    [][]card.Card
	Discard *card.Card
	Notes   []string
}

// A Counter counts hands under one set of rules.
type Counter struct {
	rules   app.Rules
	referee *referee.Rules
	discard bool
}

// NewCounter returns a counter. With discard, it counts each hand after its best discard.
func NewCounter(rules app.Rules, discard bool) Counter {
	r := rules.Referee(rules.Table.Seated)
	if rules.EachAdvances() && r.MinSet < smallestMeld { // a pair is laid down only beside a larger set, as one phase
		r.MinSet = smallestMeld
	}
	return Counter{rules, r, discard}
}

// MeldsMustBeLaid reports whether melds go on the table during play, so that one which is still in the hand counts in full.
func MeldsMustBeLaid(rules app.Rules) bool { return rules.Has(houserules.YesNo("lay-off-restriction")) }

// Count returns the best layout of a hand: CARDS [onto MELD [/ MELD…]].
func (t Counter) Count(text string) (Deadwood, error) {
	if err := checkHasCards(t.rules); err != nil {
		return Deadwood{}, err
	}
	shown, inWords, err := readCards(text, t.referee)
	if err != nil {
		return Deadwood{}, err
	}
	if at := slices.IndexFunc(shown.words, isPoints); at >= 0 {
		return Deadwood{}, fmt.Errorf("%.24q is not cards, and points cannot be mixed with cards. Name just the cards.", shown.words[at])
	}
	if shown.words != nil { // suits that were lent could make runs that are not there
		shown = shown.withoutLentSuits()
	}
	if inWords != nil && !slices.Equal(inWords.named, shown.named) {
		shown.noteOtherReading(inWords)
	}
	if shown.swapsAlone {
		return Deadwood{}, errors.New("A swap is a question for check, as in check 7s swap 5s 6s joker 8s.")
	}
	if err := t.referee.CheckColours(shown.cards()); err != nil {
		return Deadwood{}, err
	}
	best, err := t.arrange(t.referee, shown)
	if faultKind(err) == referee.TooHard && len(shown.groups) > 1 {
		best, err = t.arrangeAroundGroups(shown)
	}
	switch {
	case lacksCut(t.rules) && (err == nil && (best.Deadwood > 0 || shown.hasJoker()) || faultKind(err) == referee.NotAMeld):
		return Deadwood{}, errNoCut
	case referee.IsRuling(err):
		return Deadwood{}, t.withWhatAllows(err, shown)
	case err != nil:
		return Deadwood{}, err
	}
	best.Notes = append(best.Notes, t.notesOn(shown, best.Layout)...)
	return best, nil
}

func isPoints(word string) bool {
	return strings.ContainsFunc(word, unicode.IsDigit) || says("is-points", []string{word})
}

func (t Counter) arrange(r *referee.Rules, shown cardsShown) (best Deadwood, err error) {
	best = Deadwood{Onto: shown.onto, Notes: shown.notes}
	switch {
	case t.discard:
		best.Discard = new(card.Card)
		*best.Discard, best.Layout, err = r.Discard(shown.cards(), shown.onto...)
	case shown.words != nil:
		best.Layout, err = r.ArrangeSuited(shown.cards(), shown.onto...)
	default:
		best.Layout, err = r.Arrange(shown.cards(), shown.onto...)
	}
	return best, err
}

// arrangeAroundGroups lets the groups that are melds stand, and arranges only the rest.
func (t Counter) arrangeAroundGroups(shown cardsShown) (Deadwood, error) {
	lying, err := t.referee.AsItLies(shown.groups...)
	if err != nil {
		return Deadwood{}, err
	}
	if t.discard && len(lying.Unmelded) == 0 {
		return Deadwood{}, errors.New("Every card is in a meld. Put the discard in a group of its own.")
	}
	rest := *t.referee
	if len(lying.Melds) > 0 && lying.Remark == "" {
		rest.PureRun = 0 // the melds that stand have met the condition
	}
	shown.groups = [][]card.Card{lying.Unmelded}
	best, err := t.arrange(&rest, shown)
	best.Melds = append(lying.Melds, best.Melds...)
	best.Notes = append(best.Notes, "The melds stand as you grouped them, as there are too many layouts to try. A lower count may exist.")
	return best, err
}

// notesOn says what a player might not expect of a count.
func (t Counter) notesOn(shown cardsShown, best referee.Layout) (notes []string) {
	switch {
	case shown.onto == nil || t.referee.LayOffs:
	case t.rules.Has(houserules.LayOffOnGin):
		notes = append(notes, houserules.Explain("Nothing is laid off at this table.", "lay-offs=yes"))
	default:
		notes = append(notes, fmt.Sprintf("Nothing is laid off in %s.", t.rules.Title()))
	}
	if best.Remark != "" && best.Deadwood > 0 {
		notes = append(notes, best.Remark)
	}
	if len(best.Melds) == 0 && slices.ContainsFunc(best.Unmelded, card.Card.Bare) {
		if suited, err := t.referee.ArrangeSuited(best.Unmelded); err == nil && len(suited.Melds) > 0 {
			notes = append(notes, fmt.Sprintf("A card has no suit, so the hand is counted as it stands. With %s melded, it is %d.",
				card.Join(referee.Groups(suited.Melds)...), suited.Deadwood))
		}
	}
	if shown.grouped && t.referee.PureRun != 0 && !t.discard {
		if lying, err := t.referee.AsItLies(shown.groups...); err == nil && lying.Deadwood > best.Deadwood {
			notes = append(notes, fmt.Sprintf("As you grouped them, the cards count %d.", lying.Deadwood))
		}
	}
	melded := t.referee.Count(slices.Concat(referee.Groups(best.Melds)...)) + t.referee.Count(best.LaidOff())
	if MeldsMustBeLaid(t.rules) && melded > 0 {
		notes = append(notes, fmt.Sprintf("The hand counts %d, unless those cards were laid down.", best.Deadwood+melded))
	}
	if most, capped := t.rules.Limit(houserules.HandCap); capped && best.Deadwood > most {
		notes = append(notes, fmt.Sprintf("No hand scores more than %d (hand-cap).", most))
	}
	return notes
}

func (t Counter) withWhatAllows(no error, shown cardsShown) error {
	return reworded{no, houserules.Explain(no.Error(), t.rules.AllowedBy(t.rules.Table.Seated, func(r *referee.Rules) error {
		_, err := t.arrange(r, shown)
		return err
	})...)}
}

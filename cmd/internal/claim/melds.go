package claim

import (
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// checkMelds gives the melds' worth too, where there is an opening.
func (c Claim) checkMelds(r *referee.Rules, shown cardsShown) (Verdict, error) {
	melds, err := r.Check(shown.groups...)
	yes := meldsVerdict(r, melds)
	if c.isRumino(r, shown.cards()) && len(shown.groups) == 1 {
		yes.Message = card.Join(shown.cards()) + " is a Rumino, which wins the game at once."
		return yes, nil
	}
	if err != nil {
		return Verdict{}, err
	}
	if r.Opening.Minimum > 0 {
		melds, worth, _ := r.CheckOpening(shown.groups...) // melds that are short of an opening are still melds
		yes = meldsVerdict(r, melds)
		yes.Points = &worth
		needs := fmt.Sprint(", and an opening needs ", r.Opening.Minimum)
		if c.openingsDiffer {
			needs = ""
		}
		yes.Message += fmt.Sprintf(" That is worth %d%s.", worth, needs)
	}
	yes.Notes = append(c.noteOnShow(r, shown), c.notesOnBooks(shown, referee.Groups(melds))...)
	return yes, nil
}

func (c Claim) notesOnBooks(shown cardsShown, melds [][]card.Card) (notes []string) {
	for _, meld := range melds {
		if kind, isBook := c.Rules.BookOf(meld); isBook {
			notes = append(notes, shown.asNamed(fmt.Sprintf("%s is a %s book.", card.Join(meld), kind)))
		}
	}
	return notes
}

// whyNotAsAsked turns a yes on one meld into a no, if the sentence asks for a size, a pure run or a book, and the meld is not that.
func (c Claim) whyNotAsAsked(shown cardsShown, yes Verdict) string {
	if shown.onto != nil || len(shown.groups) > 1 {
		return ""
	}
	cards := card.Join(shown.cards())
	kind, isBook := c.Rules.BookOf(shown.cards())
	asksFor := func(kind houserules.Book) bool { return says("asks-"+string(kind)+"-book", shown.words) }
	switch size := sizeAsked(shown); {
	case size > len(shown.cards()):
		return fmt.Sprintf("%s is a %s of only %d, and not of %d.", cards, yes.Kind, len(shown.cards()), size)
	case yes.Pure != nil && !*yes.Pure && says("asks-pure", shown.words):
		return cards + " is not a pure run, as it has a wild card standing in. It is a run."
	case !c.Rules.Has(houserules.BookSize) || !says("asks-book", shown.words):
	case !isBook:
		return fmt.Sprintf("%s is not a book, as that takes %d cards. It is a set.", cards, c.Rules.Number(houserules.BookSize))
	case !asksFor(kind) && slices.ContainsFunc([]houserules.Book{houserules.Natural, houserules.Mixed, houserules.Wild}, asksFor):
		return fmt.Sprintf("%s is not that kind of book, but a %s one.", cards, kind)
	}
	return ""
}

// sizeAsked returns the 7 of "a run of 7", or 0. In "is 8 8 8 a set of 8" the number is the rank.
func sizeAsked(shown cardsShown) int {
	at := cues().Index("asks-size", shown.words)
	if at < 0 {
		return 0
	}
	size := cues().Place("numbers", shown.words[at+2]) + 1
	if shown.words[at] == "set" && slices.ContainsFunc(shown.cards(), func(c card.Card) bool { return int(c.Rank) == size }) {
		return 0
	}
	return size
}

// isRumino reports whether the cards are seven of a rank or a run of seven, in the game that they win. No limit on sets binds them.
func (c Claim) isRumino(r *referee.Rules, cards []card.Card) bool {
	const size = 7
	if !c.Rules.Has(houserules.RuminoWilds) || len(cards) != size {
		return false
	}
	anySeven := *r
	anySeven.MaxSet, anySeven.RepeatSuits, anySeven.MinRun = 0, true, min(r.MinRun, size)
	if !c.Rules.Yes(houserules.RuminoWilds) {
		anySeven.WildLimit = 0
	}
	_, err := anySeven.Check(cards)
	return err == nil
}

// meldsVerdict says what each meld is.
func meldsVerdict(r *referee.Rules, melds []referee.Meld) Verdict {
	yes := Verdict{Message: meldsInWords(melds)}
	if r.PureRun != 0 {
		yes.Message = meldsOfShow(melds)
	}
	if len(melds) == 1 {
		yes.Kind = melds[0].Kind.String()
	}
	if len(melds) == 1 && melds[0].Kind == referee.Run {
		yes.Pure = new(melds[0].Pure())
	}
	return yes
}

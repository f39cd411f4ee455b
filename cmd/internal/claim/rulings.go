package claim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// putTo returns the yes, or the referee's no.
func (c Claim) putTo(r *referee.Rules, shown cardsShown) (Verdict, error) {
	if err := c.checkIsOneQuestion(shown); err != nil {
		return Verdict{}, err
	}
	switch {
	case shown.swapsAlone:
		return c.checkSwap(r, shown)
	case shown.onto != nil:
		return c.checkLayOff(r, shown)
	case c.Contract != nil:
		return c.checkContract(r, shown)
	case c.Opening:
		return checkOpening(r, shown)
	case c.Show || c.isUngroupedShow(r, shown):
		return c.checkShow(r, shown)
	}
	return c.checkMelds(r, shown)
}

func (c Claim) checkIsOneQuestion(shown cardsShown) error {
	type question struct {
		isAsked    bool
		name, word string
	}
	questions := slices.DeleteFunc([]question{
		{c.Contract != nil, "a contract", "--contract"},
		{c.Opening, "an opening", "--opening"},
		{c.Show, "a show", "--show"},
		{shown.swapsAlone, "a swap", "swap"},
		{shown.onto != nil && !shown.swapsAlone, "a lay-off", "onto"},
	}, func(q question) bool { return !q.isAsked })
	switch {
	case len(questions) > 1:
		one, other := questions[0], questions[1]
		return fmt.Errorf("That is two questions, %s and %s. Leave out %s, or %s.", one.name, other.name, one.word, other.word)
	case c.NotMelded && shown.onto == nil:
		return errors.New("The flag --not-melded is for a lay-off or a swap, as in check 7h onto 4h 5h 6h --not-melded.")
	}
	return nil
}

func checkOpening(r *referee.Rules, shown cardsShown) (Verdict, error) {
	if shown.grouped { // so that even a lone group is not taken for a hand
		if _, err := r.Check(shown.groups...); err != nil {
			return Verdict{}, err
		}
	}
	melds, worth, err := r.CheckOpening(shown.groups...)
	if err != nil && faultKind(err) != referee.ShortOfOpening {
		return Verdict{}, err
	}
	verdict := meldsVerdict(r, melds)
	verdict.Points = &worth
	needs := fmt.Sprintf("%d are needed", r.Opening.Minimum)
	if r.Opening.Minimum == 0 {
		needs = "any meld opens at this table"
	}
	verdict.Message = fmt.Sprintf("That opens with %d, and %s: %s", worth, needs, verdict.Message)
	return verdict, err
}

func (c Claim) checkContract(r *referee.Rules, shown cardsShown) (Verdict, error) {
	var melds []referee.Meld
	contracts := c.Rules.Contracts()
	n, err := strconv.Atoi(strings.TrimSpace(card.Fold(*c.Contract)))
	if strings.EqualFold(*c.Contract, "now") {
		n, err = min(c.Rules.Table.Round, len(contracts)), nil
	}
	switch {
	case contracts == nil:
		return Verdict{}, fmt.Errorf("%s has no contracts. Add --game contract, or leave out --contract.", c.Rules.Title())
	case err != nil || n < 1 || n > len(contracts):
		return Verdict{}, fmt.Errorf("There is no contract %.20q. Type --contract now for this round's, or a number from 1 to %d.", *c.Contract, len(contracts))
	case shown.grouped:
		melds, err = r.CheckContract(contracts[n-1], shown.groups...)
	default:
		melds, err = r.FindContract(contracts[n-1], shown.cards())
	}
	return Verdict{Message: fmt.Sprintf("That meets %s: %s", contracts[n-1], meldsInWords(melds)), Notes: c.noteRoundsContract(n)}, err
}

// noteRoundsContract is for one who has typed the round's number, when a dead round has left the contracts behind it.
func (c Claim) noteRoundsContract(typed int) []string {
	if c.Rules.Session == nil {
		return nil
	}
	next := c.Rules.Session.Standings().Next
	if next.Contract == nil || typed != next.Number || typed == next.Table.Round {
		return nil
	}
	return []string{fmt.Sprintf("That is contract %d, but round %[1]d is %s. For that, type --contract now.", typed, next.Contract)}
}

const onSwapping = " Only a player who has melded may swap, and the freed card is melded at once (joker-swap)."

func (c Claim) checkSwap(r *referee.Rules, shown cardsShown) (Verdict, error) {
	swaps, err := r.CheckSwap(shown.cards(), !c.NotMelded, shown.onto...)
	message, rest := swapsInWords(swaps, shown.onto)+".", shown.cards()
	for _, swap := range swaps {
		if at := slices.Index(rest, swap.Card); at >= 0 {
			rest = slices.Delete(rest, at, at+1)
		}
	}
	if len(rest) > 0 {
		message += " Lay off " + card.Join(rest) + "."
	}
	return Verdict{Kind: "swap", Message: message + onSwapping}, err
}

func (c Claim) checkLayOff(r *referee.Rules, shown cardsShown) (Verdict, error) {
	layOffs, swaps, err := c.placesFor(r, shown)
	laidOff, swapped := "Lay off "+LayOffsInWords(layOffs, shown.onto)+".", swapsInWords(swaps, shown.onto)+"."
	switch {
	case len(swaps) > 0 && len(layOffs) > 0:
		return Verdict{Kind: "swap", Message: swapped + " " + laidOff + onSwapping}, err
	case len(swaps) > 0:
		return Verdict{Kind: "swap", Message: "That is no lay-off, but " + swapped + onSwapping}, err
	case r.LayOffRestriction:
		laidOff += " Only a player who has melded may do so (lay-off-restriction)."
	}
	longer := pie.Map(layOffs, func(l referee.LayOff) []card.Card { return slices.Concat(shown.onto[l.Onto], l.Cards) })
	return Verdict{Message: laidOff, Notes: c.notesOnBooks(shown, longer)}, err
}

// placesFor thinks of swaps only in a game that could have them. In Gin, a card that would fit a joker's place is just a bad lay-off.
func (c Claim) placesFor(r *referee.Rules, shown cardsShown) ([]referee.LayOff, []referee.Swap, error) {
	if c.Rules.Has(houserules.Word("joker-swap")) {
		return r.CheckLayOffOrSwap(shown.cards(), !c.NotMelded, shown.onto...)
	}
	layOffs, err := r.CheckLayOff(shown.cards(), !c.NotMelded, shown.onto...)
	return layOffs, nil, err
}

package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file reads what the table has said into the round.

// A Play is a round as the table tells it.
type Play struct {
	Entries     []Told
	Upcard, Cut string
	Dead, Final bool
	Nobody      bool         // the round ended with nobody out
	Ask         bool         // a person can be asked, so a doubt is a need, and not a warning
	Ender       event.Player // in a correction, who ended the round as it stood
}

// Told is what the table has told of one player.
type Told struct {
	Player string // a name, or its first letters
	entry.Typed
	Sure    bool     // an unlikely count has been confirmed
	NotDown bool     // it has been said that the contract was not laid down
	ByParts bool     // each part of the score is to be asked for
	Skipped []string // the parts that were passed over
}

func (j *judge) hear() error {
	if j.play.Dead && j.play.Final {
		return errors.New("Nobody scores in a dead round, so it has no final points. Give one or the other.")
	}
	j.round.Dead, j.round.Final = j.play.Dead, j.play.Final
	reader := entry.Reader{
		Form: j.game.Form, Title: j.Rules.Title(), Players: j.Roster.Names(j.Known),
		Notation: j.Rules.Referee(j.round.Seated).Notation(), Final: j.play.Final,
	}
	for _, e := range j.play.Entries {
		if err := j.hearEntry(e, reader); err != nil {
			return err
		}
	}
	return j.hearFacts(reader.Notation)
}

func (j *judge) hearEntry(e Told, reader entry.Reader) error {
	p, err := entry.Find(e.Player, j.Known, j.Roster)
	if err != nil {
		return err
	}
	if j.game.EntriesFor == game.Side {
		if err := j.takeOverSidesHand(p); err != nil {
			return err
		}
	}
	if no := j.Admit(p); no != nil {
		return no
	}
	h := j.round.HandOf(p)
	if slices.Contains(j.told, h) {
		return fmt.Errorf("%s has two entries. Give each player one.", j.name(h))
	}
	j.told = append(j.told, h)
	h.Said, err = reader.Read(e.Typed)
	return inHandOf(j.name(h), err)
}

// takeOverSidesHand removes the partners' hands from the round, as the player's entry is for the whole side.
func (j *judge) takeOverSidesHand(p event.Player) error {
	isPartners := func(h *event.Hand) bool { return h.Player != p && slices.Contains(j.SideOf(p), h.Player) }
	if at := slices.IndexFunc(j.told, isPartners); at >= 0 {
		return fmt.Errorf("%s are one side, and have two entries. Give one, under either name.", j.sideName(j.told[at]))
	}
	j.round.Hands = slices.DeleteFunc(j.round.Hands, isPartners)
	return nil
}

func (j *judge) hearFacts(notation card.Notation) (err error) {
	switch {
	case j.play.Upcard != "" && !j.Rules.NeedsUpcard():
		return errors.New("The upcard changes nothing under these rules. Leave it out.")
	case j.play.Cut != "" && j.game.OnlyPoints:
		return errors.New("A round here is only its points. Leave out the cut.")
	case j.play.Cut != "" && !j.Rules.NeedsCut():
		return errors.New("No card is cut for a wild rank under these rules (wild=cut would have one). Leave out the cut.")
	}
	if j.play.Upcard != "" {
		j.round.Upcard, err = readOneCard("upcard", j.play.Upcard, notation)
	}
	if j.play.Cut != "" && err == nil {
		j.round.Cut, err = readOneCard("cut", j.play.Cut, notation)
	}
	return err
}

func readOneCard(what, text string, notation card.Notation) ([]card.Card, error) {
	cards, err := notation.Parse(text)
	if err == nil && len(cards) != 1 {
		return nil, fmt.Errorf("The %s is one card, like 7s, and %.30q is not.", what, text)
	}
	return cards, err
}

// inHandOf says whose entry an error is about. A refusal names the player already.
func inHandOf(name string, err error) error {
	if err == nil || errors.As(err, new(*refusal.Error)) {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}

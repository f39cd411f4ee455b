package cmd

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// cardsShown is the cards that are shown to the referee: CARDS [/ CARDS…] [onto MELD [/ MELD…]].
type cardsShown struct {
	groups, onto [][]card.Card
	grouped      bool
	notes        []string
}

func (s cardsShown) cards() []card.Card { return slices.Concat(s.groups...) }

var (
	ontoWord = regexp.MustCompile(`(?i)\bon(?: ?to)?\b`)
	loneJK   = regexp.MustCompile(`(?i)\bjk\b`)
)

func readCards(text string, rules *referee.Rules) (s cardsShown, err error) {
	if len(text) > 4<<10 {
		return s, errors.New("The cards are past the limit of 4 KiB a line.")
	}
	parts := ontoWord.Split(text, 2)
	s.grouped = strings.Contains(parts[0], "/")
	if s.groups, err = readGroups(parts[0], rules, "There are no cards. Type them first, as in Qh Kh Ah."); err != nil {
		return s, err
	}
	if len(parts) > 1 {
		s.onto, err = readGroups(parts[1], rules, "Nothing follows onto. Type the melds on the table, as in 7h onto 4h 5h 6h.")
	}
	if rules.Pack() == card.NoJokers && loneJK.MatchString(text) {
		s.notes = []string{"JK is a jack and a king here, as the pack has no jokers."}
	}
	return s, err
}

func readGroups(text string, rules *referee.Rules, ifNone string) (groups [][]card.Card, err error) {
	written, err := card.ScanGroups(text, rules.Pack())
	if err == nil && len(written) == 0 {
		err = errors.New(ifNone)
	}
	for _, group := range written {
		groups = append(groups, card.Cards(group))
	}
	return groups, err
}

package claim

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// MaxLine is the most bytes in a claim or a question.
const MaxLine = 4 << 10

// cardsShown is the cards that are shown to the referee: CARDS [/ CARDS…] [onto MELD [/ MELD…]], or the same with swap for onto.
type cardsShown struct {
	groups, onto [][]card.Card
	grouped      bool
	swapsAlone   bool
	notes        []string
}

func (s cardsShown) cards() []card.Card { return slices.Concat(s.groups...) }

func (s cardsShown) hasJoker() bool {
	return slices.Contains(slices.Concat(s.cards(), slices.Concat(s.onto...)), card.Card{Rank: card.Joker})
}

var (
	ontoOrSwap = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(?:on(?: ?to)?|swap(?: (?:in|into|with))?)\b`) })
	loneJK     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\bjk\b`) })
)

func readCards(text string, rules *referee.Rules) (shown cardsShown, err error) {
	if len(text) > MaxLine {
		return shown, errors.New("The cards are past the limit of 4 KiB a line.")
	}
	if rules.Pack() == card.NoJokers && loneJK().MatchString(text) {
		shown.notes = []string{"JK is a jack and a king here, as the pack has no jokers."}
	}
	sides := ontoOrSwap().Split(text, -1)
	if len(sides) > 2 {
		return shown, errors.New("Type onto or swap once, with / between the melds, as in 7h Qc onto 4h 5h 6h / Qh Qs Qd.")
	}
	shown.grouped = strings.Contains(sides[0], "/")
	shown.swapsAlone = strings.HasPrefix(strings.ToLower(ontoOrSwap().FindString(text)), "swap")
	shown.groups, err = readGroups(sides[0], rules, "There are no cards. Type them first, as in Qh Kh Ah.")
	if err != nil || len(sides) == 1 {
		return shown, err
	}
	ifNone := "Nothing follows onto. Type the melds on the table, as in 7h onto 4h 5h 6h."
	if shown.swapsAlone {
		ifNone = "Nothing follows swap. Type the meld on the table, as in 7s swap 5s 6s joker 8s."
	}
	shown.onto, err = readGroups(sides[1], rules, ifNone)
	return shown, err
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

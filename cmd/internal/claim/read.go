package claim

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
)

// cardsShown is what the referee is shown, however it was typed: CARDS [/ CARDS…] [onto MELD [/ MELD…]], or the same with swap for onto.
type cardsShown struct {
	groups, onto [][]card.Card
	grouped      bool // the player parted the groups, so they are judged as they lie
	swapsAlone   bool // a swap is asked about, and a lay-off will not do
	notes        []string

	named        []card.Card // all of them, without any suits that have been lent
	doubtAsMelds error       // why they get no verdict, though they may be counted
	words        []string    // of the sentence, unless the cards were in notation
}

func (s cardsShown) all() []card.Card { return slices.Concat(s.cards(), slices.Concat(s.onto...)) }

func (s cardsShown) cards() []card.Card { return slices.Concat(s.groups...) }

func (s cardsShown) hasJoker() bool {
	return slices.ContainsFunc(s.all(), isJoker)
}

var (
	ontoOrSwap = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(?:on(?: ?to)?|swap(?: (?:in|into|with))?)\b`) })
	loneJK     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\bjk\b`) })
)

// readCards reads the notation, or else words. A text such as "a king" may be either, and then the notation stands,
// and inWords is the other reading.
func readCards(text string, r *referee.Rules) (shown cardsShown, inWords *cardsShown, err error) {
	if len(text) > textfile.MaxLine {
		return shown, nil, errors.New("The cards are past the limit of 4 KiB a line.")
	}
	shown, err = readNotation(text, r)
	shown.named = shown.all()
	if err == nil && !slices.ContainsFunc(strings.Fields(text), isLongWord) {
		return shown, nil, nil
	}
	spoken, doubt := readSentence(text, r)
	slip, isSlip := errors.AsType[*card.Error](err)
	switch {
	case doubt != nil && isSlip && strings.ContainsAny(slip.Word, "0123456789"): // the notation has the better advice on 6y
	case err == nil && hasJacks(text), err != nil && (isInWords(text, r) || strings.HasPrefix(strings.ToLower(text), "swap ")):
		return spoken, nil, doubt
	case err == nil && doubt == nil && (!slices.Equal(spoken.named, shown.named) && soundsSpoken(text) || isRegrouped(shown, spoken)):
		return shown, &spoken, nil
	}
	return shown, nil, err
}

func (s *cardsShown) noteOtherReading(inWords *cardsShown) {
	s.note(fmt.Sprintf("That is read as %s. For %s, type just that.", card.Join(s.named), card.Join(inWords.named)))
}

// soundsSpoken reports whether notation is like speech anywhere in it.
func soundsSpoken(text string) bool {
	words := strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " ")))
	for i := range words {
		if beginsSpoken(words[i:]) {
			return true
		}
	}
	return false
}

// beginsSpoken is true of "a" before a card's name, and of a count before a plural such as 8s.
func beginsSpoken(words []string) bool {
	if len(words) < 2 {
		return false
	}
	return words[0] == "a" && isLongWord(words[1]) || says("is-count", words[:1]) && len(words[1]) <= len("10s") && strings.HasSuffix(words[1], "s")
}

// isRegrouped is true of "4 5 6 of hearts, 7 8 9 of clubs", which words part into two melds.
func isRegrouped(shown, spoken cardsShown) bool {
	return slices.Equal(shown.named, spoken.named) && len(shown.groups) == 1 && len(spoken.groups) > 1 && shown.onto == nil && spoken.onto == nil
}

// isLongWord reports whether a word is three letters or more. A text with none can only be notation.
func isLongWord(word string) bool {
	return len(word) > 2 && strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz,") == ""
}

// hasJacks reports whether a text has the one plural that the notation can spell out, as J A♣ K♠.
func hasJacks(text string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(text)), func(word string) bool { return strings.TrimRight(word, ",;") == "jacks" })
}

// hasSlipForJack is true of "jak queen of spades", which the notation would read as J A K Q.
func hasSlipForJack(text string) bool {
	long := pie.Filter(strings.Fields(strings.ToLower(strings.ReplaceAll(text, ",", " "))), isLongWord)
	return len(long) > 1 && says("slip-for-jack", long)
}

// isInWords reports whether a text has a word that the notation lacks. Then it is a sentence, and no mistake in the notation.
func isInWords(text string, r *referee.Rules) bool {
	_, err := r.Notation().ScanGroups(ontoOrSwap().ReplaceAllString(text, "/"))
	return err != nil
}

func readNotation(text string, rules *referee.Rules) (shown cardsShown, err error) {
	if rules.Jokers == 0 && !rules.Deck.IsNumbered() && loneJK().MatchString(text) {
		shown.notes = []string{"JK is a jack and a king here, as the pack has no jokers."}
	}
	sides := ontoOrSwap().Split(text, -1)
	if len(sides) > 2 {
		return shown, errors.New("Type onto or swap once, with / between the melds, as in 7h Qc onto 4h 5h 6h / Qh Qs Qd.")
	}
	shown.grouped = strings.Contains(sides[0], "/")
	shown.swapsAlone = strings.HasPrefix(strings.ToLower(ontoOrSwap().FindString(text)), "swap")
	shown.groups, err = readGroups(sides[0], rules, errNoCards.Error())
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
	written, err := rules.Notation().ScanGroups(text)
	if err == nil && len(written) == 0 {
		err = errors.New(ifNone)
	}
	for _, group := range written {
		groups = append(groups, card.Cards(group))
	}
	return groups, err
}

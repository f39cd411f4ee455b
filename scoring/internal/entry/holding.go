package entry

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
	"github.com/example/rummy/scoring/internal/event"
)

// This file tells points from cards, and reads each.

var (
	sum        = regexp.MustCompile(`^[-+]?\s*\d+(\s*\+\s*\d+)*$`)
	difference = regexp.MustCompile(`^[-+]?\s*\d+(\s*[-+]\s*\d+)+$`)
	ranksOnly  = regexp.MustCompile(`^(10|[1-9])(-(10|[1-9]))+$`)
	term       = regexp.MustCompile(`[-+]?\d+`)
	thousands  = regexp.MustCompile(`^[-+]?\d{1,3}(,\d00)+$`)
	fraction   = regexp.MustCompile(`^[-+]?\d*\.\d+$`)
)

// IsPoints reports whether a text is a number or a sum, and not cards. Where melds score, a hand
// is one thing less another, and so 45-10 is a sum too. But 8-9-10 is cards in any game.
func (f Form) IsPoints(text string) bool {
	return sum.MatchString(f.withoutThousands(text)) || f.Melded && difference.MatchString(text) && !ranksOnly.MatchString(text)
}

// TwoWays returns the numbers of an entry such as 10-5, which was read as two cards and could as well be a net score.
func (f Form) TwoWays(e event.Said) (first, second string, isSo bool) {
	_, text := f.cutCall(card.Fold(e.Text))
	first, second, _ = strings.Cut(text, "-")
	return first, second, f.Melded && ranksOnly.MatchString(text) && !strings.Contains(second, "-")
}

// InWords returns the cards that an entry's hand would be as English, if the notation has read others: "a king" is A K.
func (f Form) InWords(e event.Said, n card.Notation) []card.Card {
	_, inWords, _ := phrase.Hand(f.heldText(e), n)
	return inWords
}

// IsNotation tells an entry's hand in the notation from one in words.
func (f Form) IsNotation(e event.Said, n card.Notation) bool {
	_, err := n.ScanGroups(f.heldText(e))
	return err == nil
}

func (f Form) heldText(e event.Said) string {
	_, text := f.cutCall(card.Fold(e.Text))
	if f.Counts != nil {
		parts, _ := f.split(text) // the entry has been read, so it splits
		return parts[""] + parts[HeldPart]
	}
	held, _, _ := cutMelded(text)
	return held
}

// readScore reads points, which may be negative, or cards, or nothing.
func (r Reader) readScore(text string) (*event.Holding, error) {
	text = strings.TrimFunc(text, endsWord)
	switch {
	case text == "":
		return nil, nil
	case fraction.MatchString(text):
		return nil, fmt.Errorf("%.30q is not a whole number. Points have no fractions.", text)
	case thousands.MatchString(text):
		return nil, fmt.Errorf("%.30q could be points or cards. Type points with no comma.", text)
	case r.IsPoints(text):
		return readSum(r.withoutThousands(text))
	}
	h, err := r.readGroups(text)
	if err != nil && inThousands.MatchString(text) {
		return nil, fmt.Errorf("%q has a comma in it. Type points with no comma.", text)
	}
	return h, err
}

// readCards reads cards, or what they are worth, or nothing.
func (r Reader) readCards(text string) (*event.Holding, error) {
	h, err := r.readScore(text)
	if h.IsPoints() && min(h.Terms[0], h.Points()) < 0 {
		return nil, fmt.Errorf("cards cannot be worth %d. Only final points may be negative.", min(h.Terms[0], h.Points()))
	}
	return h, err
}

func readSum(text string) (*event.Holding, error) {
	h := &event.Holding{}
	for _, digits := range term.FindAllString(strings.Join(strings.Fields(text), ""), -1) {
		n, err := strconv.Atoi(digits)
		h.Terms = append(h.Terms, n)
		if err != nil || !event.InRange(n) || !event.InRange(h.Points()) {
			return nil, fmt.Errorf("%.30s is past the limit of 1,000,000 points an entry.", text)
		}
	}
	return h, nil
}

func (r Reader) readGroups(text string) (*event.Holding, error) {
	groups, _, err := phrase.Hand(text, card.Notation{Deck: r.Notation.Deck, Pack: r.Notation.Pack, Most: r.MostCards})
	switch {
	case err != nil:
		return nil, err
	case len(groups) == 0:
		return nil, fmt.Errorf("%.30q holds no cards. Type cards like K 9 4, or points.", text)
	}
	h := &event.Holding{Grouped: strings.Contains(text, "/")}
	for _, written := range groups {
		ones := pie.Filter(written, func(w card.Written) bool { return w.AsOne })
		h.Groups = append(h.Groups, event.Group{Cards: card.Cards(written), Ones: len(ones)})
	}
	return h, nil
}

// AsCards returns the cards that a number's digits could be, such as 2 3 4 5 for 2345, or nil.
func AsCards(points int) []card.Card {
	cards, _ := card.Parse(strconv.Itoa(points), card.NoJokers) // none, if they could not
	return cards
}

package scoring

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// This file reads the text of one entry: [call] [hand] [melded hand].

const maxPoints = 1_000_000

var (
	callWord   = regexp.MustCompile(`^(?i)[\s,;]*(?:went )?(big[-_ ]?gin|[a-z]+?)(?:ed|s)?\b[\s,;]*`)
	meldedWord = regexp.MustCompile(`(?i)(?:^|[\s,;])(?:melded|m)(?:[\s,;]+|$)|(?:^|[\s,;\d])m(\d+)`)
	sum        = regexp.MustCompile(`^[-+]?\s*\d+(\s*\+\s*\d+)*$`)
	thousands  = regexp.MustCompile(`^[-+]?\d{1,3}(,\d00)+$`)
	fraction   = regexp.MustCompile(`^[-+]?\d*\.\d+$`)
)

// read turns an entry into the hand that is to be counted.
func (j *judge) read(p player, entry Entry) (*hand, error) {
	if len(entry.Text) > maxLine {
		return nil, errors.New("the entry is past the limit of 4 KiB a line.")
	}
	h := &hand{Player: p, Text: strings.TrimSpace(entry.Text)}
	text, err := j.readCall(h, card.Fold(h.Text))
	if err != nil {
		return nil, err
	}
	if entry.Caller && h.Call == "" {
		h.Call = j.game.calls[0]
		h.Text = strings.TrimSpace(string(h.Call) + " " + h.Text)
	}
	held, melded, hasMelded := cutMelded(text)
	switch {
	case h.Call == callAway && text != "":
		return nil, errors.New("a player who is away has no hand. Type away alone, or only the hand.")
	case j.Final && h.Text != "" && !isPointsOrAway(h.Text):
		return nil, fmt.Errorf("%.30q is not points. Final points are a whole number, like 40 or -25.", h.Text)
	case hasMelded && !j.game.scoresMelds:
		return nil, fmt.Errorf("melded cards score nothing in %s. Leave out the word melded.", j.title())
	}
	if h.Held, err = j.readHolding(held, j.Final || j.game.scoresMelds && !hasMelded); err != nil || !hasMelded {
		return h, err
	}
	if h.Melded, err = j.readHolding(melded, false); err == nil && h.Melded == nil {
		err = errors.New("nothing follows melded. Type the cards or their points, as in melded 45.")
	}
	return h, err
}

func isPointsOrAway(text string) bool {
	text = strings.TrimSpace(card.Fold(text))
	return sum.MatchString(text) || strings.EqualFold(text, string(callAway))
}

// readCall takes the call from the front of the text. After the usual call, another makes it more exact: "knock gin".
func (j *judge) readCall(h *hand, text string) (rest string, err error) {
	for h.Call == "" || h.Call == j.game.calls[0] {
		found := callWord.FindStringSubmatch(text)
		if found == nil {
			break
		}
		c := call(strings.ToLower(found[1]))
		if strings.HasPrefix(string(c), "big") && strings.HasSuffix(string(c), "gin") {
			c = callBigGin
		}
		if _, isCall := did[c]; !isCall {
			break
		}
		if c != callAway && !slices.Contains(j.game.calls, c) {
			return "", fmt.Errorf("%s is no call in %s. Type %s.", c, j.title(), english.WordSeries(j.game.callNames(), "or"))
		}
		h.Call, text = c, text[len(found[0]):]
	}
	return strings.TrimSpace(text), nil
}

// cutMelded splits the text at "melded" or "m", which may also run into points: "13m45".
func cutMelded(text string) (held, melded string, found bool) {
	at := meldedWord.FindStringSubmatchIndex(text)
	switch {
	case at == nil:
		return text, "", false
	case at[2] >= 0:
		return text[:at[2]-1], text[at[2]:], true
	}
	return text[:at[0]], text[at[1]:], true
}

// readHolding reads points or cards, or nothing. A score, unlike the worth of some cards, may be negative.
func (j *judge) readHolding(text string, isScore bool) (*holding, error) {
	switch text = strings.TrimFunc(text, endsWord); {
	case text == "":
		return nil, nil
	case fraction.MatchString(text):
		return nil, fmt.Errorf("%.30q is not a whole number. Points have no fractions.", text)
	case thousands.MatchString(text):
		return nil, fmt.Errorf("%.30q could be points or cards. Type points with no comma.", text)
	case !sum.MatchString(text):
		return j.readGroups(text)
	}
	h, err := readSum(text)
	if err != nil || isScore {
		return h, err
	}
	if n := h.Terms[0]; n < 0 {
		return nil, fmt.Errorf("cards cannot be worth %d. For final points, negative too, use --points.", n)
	} else if len(h.Terms) == 1 && n >= 2 && n <= 10 && j.referee.Values[n] != n {
		return nil, fmt.Errorf("%d could be %[1]d points, or the card, which is worth %d here. Type %[1]d+0 for the points, or %[1]dc for the card.",
			n, j.referee.Values[n])
	}
	return h, nil
}

func readSum(text string) (*holding, error) {
	h := &holding{}
	for term := range strings.SplitSeq(strings.TrimPrefix(strings.Join(strings.Fields(text), ""), "+"), "+") {
		n, err := strconv.Atoi(term)
		h.Terms = append(h.Terms, n)
		if err != nil || !inRange(n) || !inRange(h.points()) {
			return nil, fmt.Errorf("%.30s is past the limit of 1,000,000 points an entry.", text)
		}
	}
	return h, nil
}

func inRange(points int) bool { return points >= -maxPoints && points <= maxPoints }

func (j *judge) readGroups(text string) (*holding, error) {
	groups, err := card.ScanGroups(text, j.referee.Pack())
	if err != nil {
		return nil, err
	}
	h := &holding{Grouped: strings.Contains(text, "/")}
	for _, written := range groups {
		g := group{Cards: card.Cards(written)}
		for _, w := range written {
			if w.AsOne {
				g.Ones++
			}
		}
		h.Groups = append(h.Groups, g)
	}
	if h.Groups == nil {
		return nil, fmt.Errorf("%.30q holds no cards. Type cards like K 9 4, or points.", text)
	}
	return h, nil
}

// readUpcard reads the one card that was turned up.
func (j *judge) readUpcard(text string) (cards, error) {
	if !j.rules.NeedsUpcard() {
		return nil, errors.New("The upcard changes nothing under these rules. Leave out --upcard.")
	}
	upcard, err := card.Parse(text, j.referee.Pack())
	if err == nil && len(upcard) != 1 {
		err = fmt.Errorf("The upcard is one card, like 7s, and %.30q is not.", text)
	}
	return upcard, err
}

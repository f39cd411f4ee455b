package houserules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// A domain is the values that a rule takes.
type domain struct {
	describe string
	words    []string
	rare     []string // those of the words that a game takes only if its definition says so
	from, to int      // the whole numbers among them, if to is not 0
	isList   bool
	read     func(text string) (standard string, ok bool)
}

var yesOrNo = oneOf(yes, no)

func oneOf(words ...string) domain {
	return domain{describe: english.WordSeries(words, "or"), words: words, read: func(text string) (string, bool) {
		word := standardWord(text)
		return word, slices.Contains(words, word)
	}}
}

func standardWord(text string) string {
	switch word := Normalise(text); word {
	case "true", "on", "y":
		return yes
	case "false", "off", "n":
		return no
	default:
		return word
	}
}

func (d domain) rarely(words ...string) domain {
	d.rare = words
	return d
}

// or adds words, such as auto, to a domain that has none.
func (d domain) or(words ...string) domain {
	read := d.read
	d.words = words
	d.read = func(text string) (string, bool) {
		if word := Normalise(text); slices.Contains(words, word) {
			return word, true
		}
		return read(text)
	}
	return d
}

// with adds another word for one of the values.
func (d domain) with(synonym, value string) domain {
	read := d.read
	d.read = func(text string) (string, bool) {
		if standardWord(text) == synonym {
			text = value
		}
		return read(text)
	}
	return d
}

func between(from, to int, words ...string) domain {
	d := oneOf(words...)
	readWord := d.read
	d.from, d.to = from, to
	d.describe = english.WordSeries(append([]string{fmt.Sprintf("%d to %d", from, to)}, words...), "or")
	d.read = func(text string) (string, bool) {
		if n, ok := wholeNumber(text); ok {
			return strconv.Itoa(n), from <= n && n <= to
		}
		return readWord(text)
	}
	return d
}

// wholeNumber reads 150, 0150 and 1,500.
func wholeNumber(text string) (int, bool) {
	groups := strings.Split(card.Fold(strings.TrimSpace(text)), ",")
	if slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) || len(groups) > 1 && strings.Trim(groups[0], "0") == "" {
		return 0, false
	}
	n, err := strconv.Atoi(strings.Join(groups, ""))
	return n, err == nil
}

func money(most Money, words ...string) domain {
	d := oneOf(words...)
	readWord := d.read
	d.describe = strings.Join(append([]string{fmt.Sprintf("money such as 0.50, up to %d, with two decimals at most", most)}, words...), ", or ")
	d.read = func(text string) (string, bool) {
		if amount, ok := readMoney(text); ok {
			return amount.String(), amount <= most*100
		}
		return readWord(text)
	}
	return d
}

var signs = domain{describe: "a sign of up to 4 characters, such as $ or kr, or none", read: readSign}.or(none)

func readSign(text string) (string, bool) {
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.Sc) && !strings.ContainsRune("./", r)
	}
	return text, text != "" && utf8.RuneCountInString(text) <= 4 && !strings.ContainsFunc(text, odd)
}

func fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// readRankList reads ranks and ranges of them, but no joker.
func readRankList(text string) (string, bool) {
	var found []card.Rank
	for _, field := range fields(text) {
		some := readRanks(field)
		if len(some) == 0 || slices.Contains(some, card.Joker) {
			return "", false
		}
		found = append(found, some...)
	}
	slices.Sort(found)
	return strings.Join(rankNames(slices.Compact(found)), ","), len(found) > 0
}

// readRanks reads a rank, or a range such as 2-9 or 10-A.
func readRanks(text string) []card.Rank {
	from, to, isRange := strings.Cut(card.Fold(text), "-")
	first, last := readRank(from), readRank(cmp.Or(to, from))
	if first == 0 || last == 0 || isRange && (to == "" || max(first, last) == card.Joker || last < first && last != card.Ace) {
		return nil
	}
	found := []card.Rank{first}
	for first != last {
		first = first%card.King + 1
		found = append(found, first)
	}
	return found
}

// readRank reads one rank, which may be in the plural: A, ace or aces. In a numbered deck, 11 to 13 and a skip are J to K.
func readRank(text string) card.Rank {
	text = strings.ToLower(text)
	for _, word := range []string{text, strings.TrimSuffix(text, "s"), strings.TrimSuffix(text, "es")} {
		if cards, _ := card.Parse(word, card.WithJokers); len(cards) == 1 && cards[0].Suit == card.NoSuit {
			return cards[0].Rank
		}
	}
	return map[string]card.Rank{"11": card.Jack, "12": card.Queen, "13": card.King, "skip": card.King, "skips": card.King}[text]
}

func rankNames(ranks []card.Rank) []string { return pie.Map(ranks, rankName) }

func rankName(rank card.Rank) string { return strings.Replace(rank.String(), "Joker", "joker", 1) }

var handSizes = domain{describe: "3 to 20, a list by round such as 10,10,12, or auto", isList: true, read: readHandSizes}.or(auto)

func readHandSizes(text string) (string, bool) {
	sizes := fields(text)
	for i := range sizes {
		var ok bool
		sizes[i], ok = between(3, 20).read(sizes[i])
		if !ok {
			return "", false
		}
	}
	return strings.Join(sizes, ","), len(sizes) > 0
}

// maxSentences is the longest ruling, in bytes.
const maxSentences = 4096

var sentences = domain{describe: "text of up to 4 KiB", read: func(text string) (string, bool) {
	text = strings.Join(strings.Fields(strings.ToValidUTF8(text, "?")), " ")
	return text, text != "" && len(text) <= maxSentences && !strings.ContainsFunc(text, unicode.IsControl)
}}

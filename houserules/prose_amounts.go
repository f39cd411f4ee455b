package houserules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/example/rummy/referee/card"
)

// This file turns the numbers, money and ranks in a phrase into the text that --set takes.

// spokenNumber reads "250", "fifteen" or "two hundred and fifty".
func spokenNumber(words []string) (int, bool) {
	if len(words) == 1 {
		if n, isDigits := wholeNumber(words[0]); isDigits {
			return n, true
		}
	}
	small := strings.Fields("zero one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	n, room := 0, 100 // what is added next must be less than room, so that "two fifty" is no number
	for word := range strings.FieldsSeq(strings.ReplaceAll(strings.Join(words, " "), "-", " ")) {
		switch unit, ten := slices.Index(small, word), slices.Index(tens, word); {
		case unit >= 0 && unit < room:
			n, room = n+unit, 0
		case ten >= 0 && room == 100:
			n, room = n+20+10*ten, 10
		case word == "hundred" && n%1000 < 100:
			n, room = n-n%1000+max(n%1000, 1)*100, 100
		case word == "thousand" && n < 1000:
			n, room = max(n, 1)*1000, 100
		case word != "and" || n < 100 || room != 100:
			return 0, false
		}
	}
	return n, len(words) > 0 && strings.Trim(words[0], "-") != ""
}

// coins gives each name for money as its sign, if that is sure, and its worth in cents.
var coins = map[string]struct {
	sign  string
	cents Money
}{
	"dollar": {"$", 100}, "buck": {"$", 100}, "pound": {"£", 100}, "quid": {"£", 100}, "euro": {"€", 100}, "rupee": {"₹", 100},
	"quarter": {"$", 25}, "dime": {"$", 10}, "nickel": {"$", 5}, "pence": {"£", 1}, "p": {"£", 1},
	"cent": {"", 1}, "c": {"", 1}, "¢": {"", 1}, "penny": {"", 1},
}

// spokenMoney reads "two dollars", "50p" or "penny". Other words come back as they are.
func spokenMoney(words []string) string {
	last := words[len(words)-1]
	name := strings.TrimLeft(last, "0123456789")
	coin, isCoin := coins[strings.TrimSuffix(name, "s")]
	if !isCoin {
		return spokenValue(words)
	}
	counted := strings.Fields(strings.TrimSuffix(strings.Join(words, " "), name))
	count, isCount := spokenNumber(counted)
	switch {
	case len(counted) == 0:
		count = 1
	case !isCount || count > 1_000_000:
		return strings.Join(words, " ")
	}
	return coin.sign + (Money(count) * coin.cents).String()
}

// spokenValue writes a number in digits. Other words come back as they are.
func spokenValue(words []string) string {
	if n, isNumber := spokenNumber(words); isNumber {
		return strconv.Itoa(n)
	}
	return strings.Join(words, " ")
}

// spokenRanks reads "aces", "face cards", "2 to 9" or "twos, threes and jokers". It returns nothing unless all are ranks.
func spokenRanks(words []string) (ranks []string) {
	text := strings.NewReplacer(" , and ", ",", " , ", ",", " and ", ",", " to ", "-", " through ", "-").Replace(strings.Join(words, " "))
	for item := range strings.SplitSeq(text, ",") {
		switch item = strings.TrimSuffix(strings.TrimSuffix(item, " cards"), " card"); strings.TrimSuffix(item, "s") {
		case "face", "court", "picture":
			item = "J-K"
		case "number":
			item = "2-9"
		case wildPart:
			ranks = append(ranks, rankName(card.Joker))
		}
		parts := rankParts.read(item)
		if len(parts) == 0 || strings.Contains(strings.TrimPrefix(strings.TrimPrefix(item, "red "), "black "), " ") {
			return nil
		}
		ranks = append(ranks, parts...)
	}
	return ranks
}

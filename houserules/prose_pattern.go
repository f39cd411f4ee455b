package houserules

import (
	"slices"
	"strings"

	"github.com/example/rummy/referee/card"
)

// A pattern is one way in which tables say a rule, word by word: "knock at/on N or? less?".
// A slash parts words of which any will do, and a question mark follows one that may be left out. N stands for a value,
// and RANKS for a list of ranks. Plurals make no difference, and small words may be added or left out anywhere.
type pattern []string

const (
	valueSlot = "N"
	ranksSlot = "RANKS"
)

// smallWords are ignored in a phrase. None of them changes its meaning, as "no" or "only" would.
const smallWords = " a an the is are be can may do does we you it its our play plays playing use using with get gets has have " +
	"lets please point points pts "

func isSmall(word string) bool { return strings.Contains(smallWords, " "+word+" ") }

// sameWords gives the patterns' word for each of some others.
var sameWords = map[string]string{
	"deck": "pack", "decks": "packs", "around": "round", "anybody": "anyone", "everybody": "everyone",
	"sequence": "run", "sequences": "runs", "straights": "runs", "deuces": "twos", "ok": "allowed", "okay": "allowed", "fine": "allowed",
	"layoff": "lay off", "layoffs": "lay offs", "lay-off": "lay off", "lay-offs": "lay offs", "wildcards": "wild cards",
	"re-buy": "rebuy", "re-buys": "rebuys", "buy-in": "buy in", "buybacks": "rebuys", "wrap-around": "wraparound",
	"cant": "not", "cannot": "not", "dont": "not", "doesnt": "not", "arent": "not", "isnt": "not",
	"till": "until", "til": "until", "&": "and", "qka": "q-k-a", "ka2": "k-a-2",
}

// wordsIn splits a line into words and commas. The comma in 1,500 or 0,50 stays in its number.
func wordsIn(line string) (words []string) {
	marks := strings.NewReplacer("'", "", "’", "", `"`, "", "!", "", "?", "", ": ", " ", ";", " , ", "·", " , ", ". ", " , ", ".,", " , ", ", ", " , ")
	for word := range strings.FieldsSeq(marks.Replace(strings.ToLower(card.Fold(line)) + " ")) {
		_, isMoney := readMoney(word)
		if _, isNumber := wholeNumber(word); !isNumber && !isMoney {
			word = strings.ReplaceAll(word, ",", " , ")
		}
		for part := range strings.FieldsSeq(word) {
			if same, found := sameWords[part]; found {
				part = same
			}
			words = append(words, strings.Fields(part)...)
		}
	}
	return words
}

// slots are the words that stood for a pattern's N and RANKS.
type slots struct{ value, ranks []string }

// fit calls found for each way in which the pattern takes all the words.
func (p pattern) fit(words []string, filled slots, found func(slots)) {
	if len(words) > 0 && isSmall(words[0]) {
		p.fit(words[1:], filled, found)
	}
	if len(p) == 0 {
		if len(words) == 0 {
			found(filled)
		}
		return
	}
	choices, isOptional := strings.CutSuffix(p[0], "?")
	if isOptional || isSmall(choices) {
		p[1:].fit(words, filled, found)
	}
	for end := 1; end <= len(words); end++ {
		switch {
		case choices == valueSlot:
			p[1:].fit(words[end:], slots{words[:end], filled.ranks}, found)
		case choices == ranksSlot:
			p[1:].fit(words[end:], slots{filled.value, words[:end]}, found)
		case end == 1 && isAmong(words[0], choices):
			p[1:].fit(words[1:], filled, found)
		}
	}
}

func isAmong(word, choices string) bool {
	return slices.ContainsFunc(strings.Split(choices, "/"), func(choice string) bool {
		return word == choice || word == choice+"s" || word+"s" == choice || word+"es" == choice
	})
}

// example writes the pattern's plainest form.
func (p pattern) example(value, ranks string) string {
	var words []string
	for _, choices := range p {
		if first, _, _ := strings.Cut(choices, "/"); !strings.HasSuffix(choices, "?") {
			words = append(words, first)
		}
	}
	return strings.NewReplacer(ranksSlot, ranks, valueSlot, value).Replace(strings.Join(words, " "))
}

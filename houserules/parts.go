package houserules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file is for the rules that are set a part at a time, as values.A and bonuses.cut are.

// A partition is the parts that a rule is set in.
type partition struct {
	describe, example string
	read              func(text string) (parts []string)
	unlike            map[string]domain // the parts that take other values than the rest
}

// wildPart is the part of values that is for a card of a wild rank.
const wildPart = "wild"

// The parts of values for one colour begin so, as in red-A.
const (
	red   = "red-"
	black = "black-"
)

var rankParts = &partition{
	describe: "a rank, a range of ranks, either after red- or black-, joker, or wild, which also takes own", example: "values.A=11, values.2-9=5",
	unlike: map[string]domain{wildPart: between(0, 500, "own")},
	read: func(text string) []string {
		if strings.TrimSuffix(Normalise(text), "s") == wildPart {
			return []string{wildPart}
		}
		for _, colour := range []string{red, black} {
			if ranks, isSo := strings.CutPrefix(Normalise(text), colour); isSo && !slices.Contains(readRanks(ranks), card.Joker) {
				return pie.Map(rankNames(readRanks(ranks)), func(rank string) string { return colour + rank })
			}
		}
		return rankNames(readRanks(text))
	},
}

var topicParts = &partition{describe: "a topic", example: "rulings.misdeal=Deal again", read: readName}

// nameParts are names that have a letter in them, so that they cannot be taken for points.
func nameParts(example string) *partition {
	return &partition{describe: "a name", example: example, read: func(text string) []string {
		if !strings.ContainsFunc(text, unicode.IsLetter) {
			return nil
		}
		return readName(text)
	}}
}

func readName(text string) []string {
	name := Normalise(text)
	odd := func(r rune) bool {
		return !strings.ContainsRune("-'", r) && !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	}
	if name == "" || len(name) > 60 || strings.ContainsFunc(name, odd) {
		return nil
	}
	return []string{name}
}

// part returns the key of one part of a rule: values.A.
func (k Word) part(name string) Word { return k + "." + Word(name) }

// takesFor returns the values that the rule takes for a whole key, such as values.wild.
func (rule Rule) takesFor(key string) domain {
	if rule.parts != nil {
		if own, isUnlike := rule.parts.unlike[Setting{Key: key}.part()]; isUnlike {
			return own
		}
	}
	return rule.takes
}

// Named returns the table's own amounts by their names, for [Bonuses] or [Penalties].
func (r Rules) Named(key Word) map[string]int {
	named := map[string]int{}
	for _, s := range r.partsOf(key) {
		if points, err := strconv.Atoi(s.Value); err == nil {
			named[s.part()] = points
		}
	}
	return named
}

func (r Rules) partsOf(key Key) (parts []Setting) {
	prefix := key.key() + "."
	for name, s := range r.settings {
		if strings.HasPrefix(name, prefix) {
			parts = append(parts, s)
		}
	}
	slices.SortFunc(parts, func(a, b Setting) int { return cmp.Or(rankOrder(a)-rankOrder(b), strings.Compare(a.Key, b.Key)) })
	return parts
}

// rankOrder sorts the parts of values from the ace up.
func rankOrder(s Setting) int {
	rank := s.part()
	if strings.HasPrefix(s.Key, values.key()+".") {
		rank = strings.TrimPrefix(strings.TrimPrefix(rank, red), black)
	}
	return strings.Index(" A 2 3 4 5 6 7 8 9 10 J Q K joker wild ", " "+rank+" ")
}

func (s Setting) part() string {
	_, part, _ := strings.Cut(s.Key, ".")
	return part
}

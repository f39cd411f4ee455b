package entry

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/event"
)

// MaxNameLength is in characters as they are seen.
const MaxNameLength = 40

var bareNumber = regexp.MustCompile(`^[-+]?\p{Nd}+([.,]\p{Nd}+)*$`)

// CleanName tidies a name as typed, and refuses one that could not be told from a hand or typed in an entry.
func CleanName(typed string) (string, error) {
	if !utf8.ValidString(typed) || strings.ContainsFunc(typed, isControl) {
		return "", fmt.Errorf("The name %.50q holds a control character. Type it in plain letters.", typed)
	}
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	switch {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }):
		return "", errors.New("A name cannot be blank. Type one like Ann.")
	case len(name) > 32*MaxNameLength || uniseg.GraphemeClusterCount(name) > MaxNameLength:
		return "", fmt.Errorf("The name %.20q… is past the limit of %d characters.", name, MaxNameLength)
	case strings.ContainsFunc(name, endsName):
		return "", fmt.Errorf("The name %q cannot hold : or =, which end a name in an entry.", name)
	case bareNumber.MatchString(card.Fold(name)):
		return "", fmt.Errorf("The name %q would be taken for points. Add a letter, as in P%s.", name, name)
	}
	return name, nil
}

func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

func endsName(r rune) bool { return strings.ContainsRune(":=：＝", r) }

// CleanNames is CleanName for a table, where no two may differ only in case.
func CleanNames(typed []string) ([]string, error) {
	names, seen := make([]string, len(typed)), map[string]string{}
	for i := range typed {
		name, err := CleanName(typed[i])
		if err != nil {
			return nil, err
		}
		if other, taken := seen[Caseless(name)]; taken {
			return nil, fmt.Errorf("%s and %s are one name. Tell them apart, as in \"%s B\".", other, name, name)
		}
		names[i], seen[Caseless(name)] = name, name
	}
	return names, nil
}

// Caseless writes a name so that two that differ only in letter case are equal.
func Caseless(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return !isPlainLetter(r) }) {
		return strings.ToLower(name) // as most names are, and statistics ask for thousands
	}
	return norm.NFC.String(cases.Fold().String(strings.Join(strings.Fields(card.Fold(name)), " ")))
}

func isPlainLetter(r rune) bool { return r < unicode.MaxASCII && unicode.IsLetter(r) }

// Accentless is Caseless with no accents, and no strokes on those letters that have no separate accent.
func Accentless(name string) string {
	return strings.Map(func(r rune) rune {
		if plain, ok := strokes[r]; ok {
			return plain
		}
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return r
	}, norm.NFD.String(Caseless(name)))
}

var strokes = map[rune]rune{'ø': 'o', 'ł': 'l', 'đ': 'd', 'ı': 'i', '’': '\''}

// Matching returns the names that the text could mean, and whether it is the whole of them.
// A name in any letter case beats one without its accents, and that beats first letters.
func Matching(typed string, names []string) (found []int, whole bool) {
	exact, loose := Caseless(typed), Accentless(typed)
	for _, fits := range []func(string) bool{
		func(name string) bool { return Caseless(name) == exact },
		func(name string) bool { return Accentless(name) == loose },
	} {
		if found := indexes(names, fits); found != nil {
			return found, true
		}
	}
	return indexes(names, func(name string) bool { return loose != "" && strings.HasPrefix(Accentless(name), loose) }), false
}

func indexes(names []string, fits func(string) bool) (found []int) {
	for i, name := range names {
		if fits(name) {
			found = append(found, i)
		}
	}
	return found
}

// Match returns the name that was typed: in any letter case, with or without its accents, or by first
// letters that fit no other. It also reports whether the whole name was typed.
func Match(typed string, names []string) (name string, whole bool, err error) {
	found, whole := Matching(typed, names)
	switch len(found) {
	case 0:
		return "", false, fmt.Errorf("There is no player %.50q. The players are %s.", strings.TrimSpace(typed), english.WordSeries(names, "and"))
	case 1:
		return names[found[0]], whole, nil
	}
	var fits []string
	for _, i := range found {
		fits = append(fits, names[i])
	}
	return "", false, fmt.Errorf("%.50q could be %s. Type more of the name.", strings.TrimSpace(typed), english.WordSeries(fits, "or"))
}

// CheckLooks refuses typed names that differ only by what cannot be seen. Stored ones are not held to it.
func CheckLooks(names ...string) error {
	seen := map[string]string{}
	for _, name := range names {
		if other, taken := seen[Visible(name)]; taken && Caseless(other) != Caseless(name) {
			return fmt.Errorf("%s and %s are one name: they differ only by an invisible character. Tell them apart, as in \"%s B\".", other, name, other)
		}
		seen[Visible(name)] = name
	}
	return nil
}

// Visible is Caseless without the characters that do not show.
func Visible(name string) string {
	return Caseless(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point) || r == '\u2800' {
			return -1
		}
		return r
	}, name))
}

// Find returns the one of the players that was typed.
func Find(typed string, among []event.Player, roster event.Roster) (event.Player, error) {
	names := roster.Names(among)
	name, _, err := Match(typed, names)
	if err != nil {
		return 0, err
	}
	return among[slices.Index(names, name)], nil
}

package cmd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file is what penalty and bonus share.

// An adjustment is points for one player, outside any round.
type adjustment struct {
	player    string
	points    int
	hasPoints bool
	name      string // of the table's own bonus or penalty, if it is one
}

// readAdjustment reads "Mary Ann 25", "Nan cut" and "Bob". A whole name such as "Player 2" keeps its number.
// The kind is the rule that holds the table's own amounts.
func readAdjustment(s *scoring.Session, args []string, kind houserules.Word) (adjustment, error) {
	words, players := strings.Fields(strings.ReplaceAll(typed.Join(args), ":", " ")), app.Players(s)
	_, whole, err := scoring.Match(typed.Join(words), players)
	if whole || len(words) < 2 || err == nil && !hasDigit(words[len(words)-1]) {
		return adjustment{player: typed.Join(words)}, err
	}
	for n := len(words) - 1; n > 0; n-- {
		var player string
		player, _, err = scoring.Match(typed.Join(words[:n]), players)
		if err == nil {
			return readAmount(s.Rules(), player, words[n:], kind)
		}
	}
	return adjustment{}, err
}

func hasDigit(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) }

func readAmount(rules houserules.Rules, player string, words []string, kind houserules.Word) (adjustment, error) {
	text := typed.Join(words)
	name := houserules.Normalise(text)
	points, isNamed := rules.Named(kind)[name]
	switch {
	case isNamed:
		return adjustment{player: player, points: points, hasPoints: true, name: name}, nil
	case len(words) == 1 && hasDigit(text):
		points, err := wholeNumber(text, "points")
		return adjustment{player: player, points: points, hasPoints: true}, err
	case slices.ContainsFunc(words, hasDigit):
		return adjustment{}, fmt.Errorf("%.40q is not points. A reason goes after --why, in quotes.", text)
	}
	own := cmp.Or(ownAmounts(rules, kind), fmt.Sprintf(" This table has named none; \"rules set %s.%.40s=25\" would.", kind, name))
	return adjustment{}, fmt.Errorf("%.40q is not points. Type a whole number. A reason goes after --why, in quotes.%s", text, own)
}

// ownAmounts returns a sentence that lists the table's own bonuses or penalties, or "" if it has none.
func ownAmounts(rules houserules.Rules, kind houserules.Word) string {
	var all []string
	named := rules.Named(kind)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		all = append(all, fmt.Sprintf("%s (%d)", name, named[name]))
	}
	if all == nil {
		return ""
	}
	return fmt.Sprintf(" Or name one of this table's %s: %s.", kind, strings.Join(all, ", "))
}

// completeAdjustment offers a player, and then the table's own amounts.
func (p *program) completeAdjustment(kind houserules.Word) cobra.CompletionFunc {
	names := func(*cobra.Command, string) []string {
		s, err := p.app.Load()
		if err != nil {
			return nil
		}
		return slices.Sorted(maps.Keys(s.Rules().Named(kind)))
	}
	return p.completeThen(p.players, names, 2)
}

package sheet

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file finds the players' names, and where each is first written.

// NameKey is the same for one name in any letter case or width, and with any characters that do not show.
func NameKey(name string) string {
	if !isASCII(name) {
		name = strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Cf, r) {
				return -1
			}
			return r
		}, norm.NFC.String(card.Fold(name)))
	}
	return strings.ToLower(oneLine(name))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func sameName(a, b string) bool { return NameKey(a) == NameKey(b) }

// A mention is where a name is first written, and how often it is.
type mention struct {
	name   string
	row    int
	column column
	times  int
}

func (m mention) where() string { return fmt.Sprintf("row %d, %s", m.row, m.column.place()) }

// seatNamesIn takes for players the names in some columns, in the order that they come, or those that --players chooses.
// It returns each one's seat, by the name's key.
func (r *reader) seatNamesIn(lines []line, columns ...column) (seats map[string]int, err error) {
	var names []string
	mentions := map[string]*mention{}
	for _, l := range lines {
		for _, c := range columns {
			name := oneLine(l.Cell(c.at))
			if name == "" {
				continue
			}
			if mentions[NameKey(name)] == nil {
				names, mentions[NameKey(name)] = append(names, name), &mention{name, l.Number, c, 0}
			}
			mentions[NameKey(name)].times++
		}
	}
	r.Players, err = chooseNames(names, r.Options.Players)
	if err != nil {
		return nil, err
	}
	seats = map[string]int{}
	for seat, name := range r.Players {
		seats[NameKey(name)] = seat
		r.mentions = append(r.mentions, *mentions[NameKey(name)])
	}
	return seats, nil
}

func chooseNames(names, wanted []string) (chosen []string, err error) {
	if wanted == nil && len(names) > maxPlayers {
		return nil, errTooManyPlayers
	}
	if wanted == nil {
		return names, nil
	}
	for _, typed := range wanted {
		name, _, err := scoring.Match(typed, names[:min(len(names), 100*maxPlayers)])
		if err != nil {
			return nil, fmt.Errorf("--players: %w", err)
		}
		chosen = append(chosen, name)
	}
	return chosen, nil
}

// checkNames tries each name at a table, so as to say where one stands that a session would refuse.
func (r *reader) checkNames() error {
	rules, err := houserules.New(houserules.Rummy)
	if err != nil {
		return err
	}
	for i, m := range r.mentions {
		trial := scoring.Setup{Rules: rules, Players: []string{m.name, "Any other player"}}
		if _, err := scoring.New(scoring.Stamp{ID: "trial", Time: time.Unix(1, 0)}, trial); err != nil {
			return fmt.Errorf("%s: %w", m.where(), err)
		}
		if slices.ContainsFunc(r.mentions[:i], func(earlier mention) bool { return sameName(earlier.name, m.name) }) {
			return fmt.Errorf("%s: %s is named twice. Give each player one column, and a name of their own.", m.where(), m.name)
		}
	}
	return nil
}

// warnOfSlips looks for a name that is written just once, and is nearly that of a player whom it never meets: Ann. or Anm.
func (r *reader) warnOfSlips() {
	_, isHandsWon := r.shape.(handsWon) // where everyone has a 0
	for seat, rare := range r.mentions {
		for other, usual := range r.mentions {
			a, b := NameKey(rare.name), NameKey(usual.name)
			isNear := rare.times == 1 && (usual.times > 1 || usual.times == 1 && other < seat) && min(len(a), len(b)) > 2 &&
				(strings.Contains(a, b) || strings.Contains(b, a) || levenshtein.ComputeDistance(a, b) == 1)
			haveMet := func(round round) bool { return !isHandsWon && round.points[seat] != nil && round.points[other] != nil }
			if isNear && !slices.ContainsFunc(r.rounds, haveMet) {
				r.Warn("%q in row %d and %q in row %d were taken for two players. If they are one, mend the sheet.",
					rare.name, rare.row, usual.name, usual.row)
			}
		}
	}
}

package dialogue

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

// This file asks who is playing, and keeps one person from becoming two in the records.

func (s *setUp) askPlayers() outcome {
	if s.regulars != nil && s.atTable {
		s.out.Line("  Enter alone keeps %s.", strings.Join(s.regulars, ", "))
	}
	return s.ask(question{
		Question: prompt.Question{Label: "Players, dealer first:", Complete: s.completePlayer, IsName: isHashAndDigit},
		help:     "Type the names clockwise, like Ann Bob Cy. If a name has a space in it, put commas between the players.",
		inWords:  true,
		accept:   s.seat,
	})
}

func (s *setUp) seat(answer string) (_ outcome, err error) {
	next := s.Setup
	next.Players = s.regulars
	if answer == "" {
		return answeredUnless(s.agree(next))
	}
	next.Players, err = typed.NamesInLine(answer)
	if err == nil {
		err = s.agree(next)
	}
	if err != nil {
		return again, err
	}
	if came := s.respell(next.Players, nil); came != answered {
		return came, nil
	}
	return answeredUnless(s.agree(next))
}

// isHashAndDigit tells a list of players that begins with #1 from a comment.
func isHashAndDigit(line string) bool { return len(line) > 1 && line[1] >= '0' && line[1] <= '9' }

// completePlayer offers those who have played before.
func (d *dialogue) completePlayer(line string) []string {
	return completeFrom(strings.LastIndexAny(line, " ,")+1, line, d.app.EveryPlayer())
}

// completeFrom returns the line with its end, from an index on, completed to each of the words that it begins.
func completeFrom(at int, line string, words []string) []string {
	return pie.Map(typed.BeginningWith(line[at:], words), func(word string) string { return line[:at] + word })
}

// respell gives each name that is known its known spelling, and asks about one that is a slip from a known one.
// It changes names in place, never suggests a player who is seated already, and leaves a script's names alone.
func (d *dialogue) respell(names, seated []string) outcome {
	if !d.atTable {
		return answered
	}
	known := d.app.EveryPlayer()
	for i, name := range names {
		if spelling := app.Spelling(name, known); spelling != "" {
			names[i] = spelling
			continue
		}
		for _, near := range nearNames(name, known, slices.Concat(names, seated)) {
			isMeant, came := d.confirm(fmt.Sprintf("Is %s the same person as %s?", strings.TrimSpace(name), near),
				fmt.Sprintf("Yes counts this game with %s's others. No makes a new player.", near))
			if came != answered {
				return asAgainIfBack(came)
			}
			if isMeant {
				names[i] = near
				break
			}
		}
	}
	return answered
}

// nearNames returns the known players who are not present, and whose names are one slip from a name.
func nearNames(name string, known, present []string) []string {
	return pie.Filter(known, func(other string) bool { return app.Spelling(other, present) == "" && isOneSlip(name, other) })
}

// isOneSlip reports whether two names differ by one letter, or by two that have changed places. Names as short as Al never do.
func isOneSlip(name, other string) bool {
	a, b := []rune(strings.ToLower(strings.TrimSpace(name))), []rune(strings.ToLower(other))
	if min(len(a), len(b)) < 3 {
		return false
	}
	for i := 1; i < len(a); i++ {
		swapped := slices.Clone(a)
		swapped[i-1], swapped[i] = a[i], a[i-1]
		if slices.Equal(swapped, b) {
			return true
		}
	}
	return levenshtein.ComputeDistance(string(a), string(b)) == 1
}

// cutNewcomer reads "Aunty Sue 0" as a name and points. In "Ann and Bob" or "Lily on 50", the name stays the first word.
func cutNewcomer(words []string) (name string, points []string) {
	end := len(words)
	if end > 1 && beginsWithNumber(words[end-1]) {
		end--
	}
	if name := typed.Join(words[:end]); strings.Contains(name, ",") || says("ends-name", name) {
		end = 1
	}
	return typed.Join(words[:end]), words[end:]
}

// join asks what a newcomer starts on, once there are scores to catch up with.
func (d *dialogue) join(name string, points []string) (outcome, error) {
	names, seated := []string{name}, app.Players(d.seen.Session)
	if came := d.respell(names, seated); came != answered {
		return came, nil
	}
	words := slices.Concat([]string{"join"}, names, points)
	joined, err := d.seen.Join(app.Stamp(), scoring.Arrival{Name: names[0]})
	if err != nil || len(points) > 0 || len(app.Players(joined)) == len(seated) || len(d.seen.Rows()) == 0 {
		return d.run(words...)
	}
	newcomer := joined.Standings().Players[slices.IndexFunc(app.Players(joined), func(n string) bool { return !slices.Contains(seated, n) })]
	return asAgainIfDone(d.ask(question{
		Question:     prompt.Question{Label: fmt.Sprintf("%s starts on (%d):", newcomer.Name, newcomer.Total)},
		help:         "Type the points, like 0. Enter alone is level with the last place.",
		takesNothing: true,
		accept: func(answer string) (outcome, error) {
			if strings.ContainsFunc(answer, unicode.IsLetter) {
				return again, fmt.Errorf("%.30q is not points. Type a whole number, or just Enter for %d.", answer, newcomer.Total)
			}
			return asAnswered(d.run(slices.Concat(words, strings.Fields(answer))...))
		},
	})), nil
}

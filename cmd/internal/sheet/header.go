package sheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file finds a sheet's header, and which of its columns are players.

const shape = `It needs a row of names, and under it a row for each round, as in "Ann,Bob" and then "10,0".`

var errRowPerPlayer = errors.New("this sheet has a row for each player. " + shape + " Transpose it in your spreadsheet.")

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(card.Fold(text)), func(r rune) bool { return r != '#' && !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// madeOf reports whether the text has words, and all of them are in the list.
func madeOf(text string, list []string) bool {
	all := words(text)
	return len(all) > 0 && !slices.ContainsFunc(all, func(word string) bool { return !slices.Contains(list, word) })
}

var (
	totalWords = strings.Fields("total totals totaal totale sum sums summe somme gesamt subtotal grand final running score scores points σ 合計")
	otherWords = strings.Fields(`round rounds rnd rd hand hands deal # round# game# hand# no nr num number id index date time day week year game games session
		dealer winner note notes comment comments remark remarks runde datum spiel geber notiz notizen manche ronda fecha`)
	playerWords = strings.Fields("player players name names who spieler")
	roundLike   = regexp.MustCompile(`^(?i)(?:(?:round|rnd|rd|r|hand|game|deal|week|runde|spiel)?\W*\d+|[\d\W]*` + dayOrMonth + `[\d\W]*|\d+[-/.]\d+[-/.]\d+)$`)
)

const dayOrMonth = `(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|` +
	`aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)`

// isNoName reports whether a heading is one that sheets give to columns that are not players.
func isNoName(heading string) bool {
	return !strings.HasPrefix(heading, textMark) && madeOf(heading, slices.Concat(totalWords, otherWords))
}

func isText(cell string) bool { return cell != "" && !looksNumeric(cell) }

// findHeader returns the first row that heads the most columns of numbers. A title above it heads fewer, or has no numbers next.
func findHeader(lines []line) (int, error) {
	best, most := -1, 0
	for i := range min(len(lines)-1, glance) {
		if !slices.ContainsFunc(lines[i+1].cells, looksNumeric) {
			continue
		}
		headed := 0
		for column, cell := range lines[i].cells {
			if isText(cell) && hasNumbers(lines[i+1:min(i+1+glance, len(lines))], column) {
				headed++
			}
		}
		if headed > most {
			best, most = i, headed
		}
	}
	switch {
	case hasRowPerPlayer(lines, best):
		return 0, errRowPerPlayer
	case best < 0:
		return 0, errors.New("there are no names with scores under them. " + shape)
	}
	return best, nil
}

// isUnits reports whether a row under the names says only what is counted: "pts, pts".
func isUnits(l line) bool {
	return !slices.ContainsFunc(l.cells, func(cell string) bool {
		return strings.Trim(cell, "-–") != "" && !madeOf(cell, []string{"pt", "pts", "point", "points", "score"})
	})
}

func hasNumbers(lines []line, column int) bool {
	return slices.ContainsFunc(lines, func(l line) bool { return looksNumeric(l.cell(column)) })
}

func hasRowPerPlayer(lines []line, header int) bool {
	rounds := lines[header+1:]
	namesIn := func(column int) bool {
		return 2*count(rounds, func(l line) bool {
			return isText(l.cell(column)) && slices.ContainsFunc(l.cells, looksNumeric) && !madeOf(l.cell(column), totalWords)
		}) >= max(len(rounds), 2)
	}
	if header < 0 {
		return namesIn(0)
	}
	headings := lines[header].cells
	if at := slices.IndexFunc(headings, func(h string) bool { return madeOf(h, playerWords) }); at >= 0 && namesIn(at) {
		return true
	}
	return namesIn(0) && !isNoName(headings[0]) && slices.ContainsFunc(headings[1:], roundLike.MatchString) &&
		!slices.ContainsFunc(headings[1:], func(h string) bool { return !roundLike.MatchString(h) && !isNoName(h) })
}

// playerColumns returns the columns that were asked for, or else those with a name above and a number below.
func playerColumns(header line, rounds []line, wanted []string) (columns []int, err error) {
	var names []string
	for column, heading := range header.cells {
		names = append(names, unmark(heading))
		if wanted == nil && heading != "" && !isNoName(heading) && hasNumbers(rounds, column) {
			columns = append(columns, column)
		}
	}
	for _, typed := range wanted {
		name, _, err := scoring.Match(typed, slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" }))
		if err != nil {
			return nil, fmt.Errorf("--players: %s", strings.ReplaceAll(err.Error(), "player", "column"))
		}
		columns = append(columns, slices.Index(names, name))
	}
	switch {
	case len(columns) > maxPlayers:
		return nil, errTooManyPlayers
	case len(columns) < 2:
		return nil, fmt.Errorf("row %d names fewer than two players with scores. %s Or name the columns with --players.", header.number, shape)
	}
	return columns, nil
}

// otherColumns names the columns that have something in them, and were not taken.
func otherColumns(lines []line, taken []int) (names []string) {
	width := 0
	for _, l := range lines {
		width = max(width, len(l.cells))
	}
	for column := range width {
		switch heading := lines[0].cell(column); {
		case slices.Contains(taken, column):
		case heading != "":
			names = append(names, fmt.Sprintf("%.40s", heading))
		case slices.ContainsFunc(lines, func(l line) bool { return l.cell(column) != "" }):
			names = append(names, fmt.Sprintf("column %d (no heading)", column+1))
		}
	}
	return names
}

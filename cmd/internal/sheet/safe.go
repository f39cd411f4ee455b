package sheet

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/sheet/grid"
	"github.com/example/rummy/referee/card"
)

// This file writes CSV that a spreadsheet shows as it was meant, and never runs.

// textMark tells a spreadsheet that a cell is text.
const textMark = "'"

// CSV returns the records as CSV, in which every cell but a plain number is inert text.
func CSV(records [][]string) []byte {
	var text bytes.Buffer
	guarded := pie.Map(records, func(record []string) []string { return pie.Map(record, guard) })
	_ = csv.NewWriter(&text).WriteAll(guarded) // a buffer takes all that it is given
	return text.Bytes()
}

// ForFile puts a byte-order mark before CSV that is not all ASCII. Without one, Excel on Windows shows Zoë as ZoÃ«.
func ForFile(data []byte) []byte {
	if !isBeyondASCII(string(data)) {
		return data
	}
	return slices.Concat([]byte("\uFEFF"), data)
}

func isBeyondASCII(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII })
}

// guard marks whatever would be run as a formula. Where lists are parted by semicolons, a spreadsheet begins
// a cell after each, so Ann;+2+2 becomes Ann;'+2+2.
func guard(cell string) string {
	if digits := strings.TrimPrefix(cell, "-"); digits != "" && strings.Trim(digits, "0123456789.") == "" {
		return cell
	}
	return changeFormulas(strings.Map(printable, cell), func(formula string) string { return textMark + formula })
}

// changeFormulas changes each part of a cell, between semicolons, that a spreadsheet would run.
func changeFormulas(cell string, change func(string) string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		if isFormula(part) {
			parts[i] = change(part)
		}
	}
	return strings.Join(parts, ";")
}

// isFormula reports whether a text would run. It ignores any marks in front, so that '=Ann gets a second and is read back as '=Ann.
func isFormula(text string) bool {
	text = strings.TrimLeftFunc(card.Fold(text), func(r rune) bool { return r == '\'' || r == '"' || grid.IsBlank(r) })
	return strings.IndexAny(text, "=+-@") == 0
}

// printable drops what would turn the text around it backwards, and shows where a control character was.
func printable(r rune) rune {
	switch {
	case unicode.Is(unicode.Bidi_Control, r):
		return -1
	case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp):
		return unicode.ReplacementChar
	}
	return r
}

package sheet

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/example/rummy/referee/card"
)

const maxPoints = 1_000_000

var (
	// Digits, in threes or not, and then any decimals that are nothing: 25, 1,200, 1 200, 25.0, 1.200,00.
	wholeNumber = regexp.MustCompile(`^(\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.0+)?$|^(\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+),0+$`)
	// 1.200 is twelve hundred in Berlin, and a fraction in Boston.
	pointInThrees = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	anyNumber     = regexp.MustCompile(`^\d+(?:[,.' ]\d{3})*(?:[.,]\d+)?(?:[eE][-+]?\d+)?$`)
	scientific    = regexp.MustCompile(`^\d(?:\.\d+)?[eE][-+]\d\d$`) // as a spreadsheet writes it; 1e2 is more likely a slip
	spacing       = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")
	notDigits     = strings.NewReplacer(",", "", ".", "", "'", "", " ", "")
)

// unsigned takes the sign off a cell. Spreadsheets also write -25 as (25) and as 25-.
func unsigned(cell string) (digits string, sign int) {
	digits = strings.TrimPrefix(spacing.Replace(card.Fold(cell)), "'")
	for _, marks := range [][2]string{{"-", ""}, {"(", ")"}, {"", "-"}} {
		if len(digits) > 1 && strings.HasPrefix(digits, marks[0]) && strings.HasSuffix(digits, marks[1]) {
			return strings.TrimSpace(digits[len(marks[0]) : len(digits)-len(marks[1])]), -1
		}
	}
	return strings.TrimPrefix(digits, "+"), 1
}

// looksNumeric reports whether a cell was meant for a number, whole or not.
func looksNumeric(cell string) bool {
	if len(cell) > 400 {
		return false
	}
	digits, _ := unsigned(cell)
	return anyNumber.MatchString(digits)
}

// readNumber returns a cell's whole number. The error goes after the cell in a sentence.
func readNumber(cell string) (int, error) {
	if n, err := strconv.ParseInt(cell, 10, 48); err == nil {
		return int(n), nil
	}
	digits, sign := unsigned(cell)
	found := wholeNumber.FindStringSubmatch(digits)
	switch {
	case pointInThrees.MatchString(digits):
		return 0, errors.New("could be thousands, or have decimals. Write it with no point")
	case scientific.MatchString(digits):
		if n, err := strconv.ParseFloat(digits, 64); err == nil && n == math.Trunc(n) && n <= math.MaxInt32 {
			return sign * int(n), nil
		}
		fallthrough
	case found == nil:
		return 0, errors.New("is not a whole number. Mend it, empty it for a player who was away, or leave the column out with --players")
	}
	n, err := strconv.ParseInt(notDigits.Replace(found[1]+found[2]), 10, 48)
	if err != nil {
		return 0, errPastLimit
	}
	return sign * int(n), nil
}

var errPastLimit = errors.New("is past the limit of 1,000,000 points an entry")

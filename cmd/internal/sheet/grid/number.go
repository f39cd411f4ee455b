package grid

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/example/rummy/referee/card"
)

// Why a cell is no score. Each goes after the cell in a sentence.
var (
	ErrMoney     = errors.New("is money, not points. Only points can be brought in")
	ErrPastLimit = errors.New("is past the limit of 1,000,000 points an entry")
	errNotWhole  = errors.New("is not a whole number. Mend it, or empty it for a player who was away")
	errThousands = errors.New("could be thousands, or have decimals. Write it with no point")
	errNoValue   = errors.New("is a formula whose value was not saved. Open the workbook in a spreadsheet, and save it again")
)

// pattern compiles an expression when it is first used, so that other commands pay nothing for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// Digits, in threes or not, and then any decimals that are nothing: 25, 1,200, 1 200, 25.0, 1.200,00.
	wholeNumber = pattern(`^(\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.0+)?$|^(\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+),0+$`)
	// 1.200 is twelve hundred in Berlin, and a fraction in Boston.
	pointInThrees = pattern(`^[1-9]\d{0,2}\.\d{3}$`)
	anyNumber     = pattern(`^\d+(?:[,.' ]\d{3})*(?:[.,]\d+)?(?:[eE][-+]?\d+)?$`)
	scientific    = pattern(`^\d(?:\.\d+)?[eE][-+]\d\d$`) // as a spreadsheet writes it; 1e2 is more likely a slip
	currency      = pattern(`(?:US|[ACR])?\p{Sc}|\b(?:USD|EUR|GBP|CHF|CAD|AUD|INR|Rs\b\.?)|(?:kr\.?|zł|Kč)$`)
	spacing       = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'")
	notDigits     = strings.NewReplacer(",", "", ".", "", "'", "", " ", "")
)

const longestNumber = 400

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

// LooksNumeric reports whether a cell was meant for a number, whole or not.
func LooksNumeric(cell string) bool {
	switch {
	case cell == noValue:
		return true
	case len(cell) > longestNumber || !strings.ContainsFunc(cell, unicode.IsDigit) || strings.ContainsAny(cell, "/:"):
		return false
	case strings.TrimLeftFunc(strings.TrimPrefix(cell, "-"), isDigit) == "":
		return true
	}
	digits, _ := unsigned(cell)
	return anyNumber().MatchString(digits)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// IsMoney reports whether a cell is a number with a currency: -$5.00, 2,50 €, CHF 3.
func IsMoney(cell string) bool {
	hasMore := strings.TrimLeft(cell, "0123456789-/.:, ") != "" // than a number or a date has
	if len(cell) > longestNumber || !hasMore || !strings.ContainsFunc(cell, unicode.IsDigit) || !currency().MatchString(cell) {
		return false
	}
	return LooksNumeric(strings.Join(strings.Fields(currency().ReplaceAllString(cell, "")), ""))
}

// noScores are in just these letter cases, since Na and Nan are names.
var noScores = []string{"-", "--", "---", "n/a", "N/A", "NA", "NaN", "null", "NULL", "away"}

// IsNoScore reports whether a cell holds what people and programs write where there is no score.
func IsNoScore(cell string) bool {
	return len(cell) <= 6 && slices.Contains(noScores, card.Fold(cell))
}

// ReadNumber returns a cell's whole number.
func ReadNumber(cell string) (int, error) {
	if n, err := strconv.ParseInt(cell, 10, 48); err == nil {
		return int(n), nil
	}
	digits, sign := unsigned(cell)
	switch {
	case cell == noValue:
		return 0, errNoValue
	case IsMoney(cell):
		return 0, ErrMoney
	case pointInThrees().MatchString(digits):
		return 0, errThousands
	case scientific().MatchString(digits):
		n, err := strconv.ParseFloat(digits, 64)
		if err != nil || n != math.Trunc(n) || n > math.MaxInt32 {
			return 0, errNotWhole
		}
		return sign * int(n), nil
	}
	found := wholeNumber().FindStringSubmatch(digits)
	if found == nil {
		return 0, errNotWhole
	}
	n, err := strconv.ParseInt(notDigits.Replace(found[1]+found[2]), 10, 48)
	if err != nil {
		return 0, ErrPastLimit
	}
	return sign * int(n), nil
}

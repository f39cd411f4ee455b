package sheet_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// catalogue knows the games, each with its usual rules.
type catalogue struct{}

func (catalogue) Has(name string) bool {
	return slices.Contains(houserules.Games(), houserules.Game(houserules.Normalise(name)))
}

func (catalogue) Setup(name string) (scoring.Setup, error) {
	rules, err := houserules.New(houserules.Game(houserules.Normalise(name)))
	return scoring.Setup{Rules: rules}, err
}

func read(text string, flags sheet.Flags) string {
	return readWith([]byte(text), sheet.Options{Flags: flags})
}

// readWith writes each game as "gin Ann Bob: 1 2 @2020-01-31, 3 -", with no name for Rummy, and then the warnings; or else the error.
func readWith(data []byte, options sheet.Options) string {
	options.Path, options.Rules = "file", catalogue{}
	reading, err := sheet.Read(data, options)
	if err != nil {
		return err.Error()
	}
	var games []string
	for _, game := range reading.Games {
		games = append(games, strings.TrimPrefix(fmt.Sprintf("%s %s: %s", game.Rules.Game(), strings.Join(game.Players, " "), rowsOf(game)), "rummy "))
	}
	return strings.Join(append([]string{strings.Join(games, " | ")}, reading.Warned...), " ! ")
}

func rowsOf(game sheet.Game) string {
	var rows []string
	for i, row := range game.Rows {
		var cells []string
		for _, n := range row {
			if n == nil {
				cells = append(cells, "-")
			} else {
				cells = append(cells, fmt.Sprint(*n))
			}
		}
		rows = append(rows, strings.TrimSuffix(strings.Join(cells, " ")+" @"+string(game.Dates[i]), " @"))
	}
	return strings.Join(rows, ", ")
}

// wantReadings takes each sheet with all that it is to be read as, or with … and a part of that.
func wantReadings(t *testing.T, flags sheet.Flags, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		got := read(text, flags)
		if part, isPart := strings.CutPrefix(want, "…"); got != want && (!isPart || !strings.Contains(got, part)) {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

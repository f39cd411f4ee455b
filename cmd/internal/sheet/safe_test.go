package sheet_test

import (
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
)

func TestNoCellCanBeRunOrTurnTheTextAround(t *testing.T) {
	for cell, want := range map[string]string{
		"-25":            "-25",
		"-2.50":          "-2.50",
		"Ann-Marie":      "Ann-Marie",
		"-2+3":           "'-2+3",
		"＝1+1":           "'＝1+1",
		"Ann;+2+2":       "Ann;'+2+2",
		`Ann; "@SUM(1)`:  `"Ann;' ""@SUM(1)"`,
		"\u202e=1\u2066": "'=1",
		"late\t=1\x1b":   "late\ufffd=1\ufffd",
	} {
		if got := string(sheet.CSV([][]string{{cell}})); got != want+"\n" {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestOnlyAFileBeyondASCIIHasAByteOrderMark(t *testing.T) {
	for text, want := range map[string]string{"Ann,Bob": "Ann,Bob", "Ann,Zoë": "\uFEFFAnn,Zoë"} {
		if got := string(sheet.ForFile([]byte(text))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

package view

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/rivo/uniseg"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// play starts a table such as "gin Ann Bob columns=3", and plays rounds as they are typed. "rebuy Bob" will do for one.
func play(t *testing.T, table string, rounds ...string) saved.Session {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	words := strings.Fields(table)
	var players []string
	var settings []houserules.Setting
	for _, word := range words[1:] {
		if key, value, isRule := strings.Cut(word, "="); isRule {
			settings = append(settings, houserules.Setting{Key: key, Value: value})
		} else {
			players = append(players, word)
		}
	}
	rules, err := houserules.New(houserules.Game(words[0]), settings...)
	check(err)
	s, err := scoring.New(scoring.Stamp{ID: "new", Time: time.Now()}, scoring.Setup{Rules: rules, Players: players})
	check(err)
	for i, round := range rounds {
		s, err = enter(s, scoring.Stamp{ID: fmt.Sprint(i), Time: time.Now()}, round)
		check(err)
	}
	return saved.Session{Session: s, Number: 1}
}

func enter(s *scoring.Session, at scoring.Stamp, line string) (*scoring.Session, error) {
	if name, isRebuy := strings.CutPrefix(line, "rebuy "); isRebuy {
		return s.Rebuy(at, name)
	}
	line, isFinal := strings.CutPrefix(line, "points ")
	entries, err := s.Entries(line)
	if err != nil {
		return nil, err
	}
	return s.Record(at, scoring.Play{Entries: entries, Final: isFinal})
}

// shown returns what is printed for a terminal of some width.
func shown(t *testing.T, width int, show func(*Printer)) string {
	t.Helper()
	controller, terminal, err := pty.Open()
	if err != nil {
		t.Skip("there is no terminal to be had:", err)
	}
	defer controller.Close()
	defer terminal.Close()
	if err := pty.Setsize(terminal, &pty.Winsize{Rows: 24, Cols: uint16(width)}); err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	p := New(&text)
	p.terminal, p.ascii = terminal, false
	show(p)
	if err := p.Flush(); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// wantIn looks for each of some texts, with any run of spaces taken as one.
func wantIn(t *testing.T, text string, wanted ...string) {
	t.Helper()
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	for _, want := range wanted {
		if !strings.Contains(strings.Join(lines, "\n"), want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func wantToFit(t *testing.T, width int, text string) {
	t.Helper()
	for line := range strings.SplitSeq(text, "\n") {
		if uniseg.StringWidth(line) > width {
			t.Errorf("%q is wider than %d", line, width)
		}
	}
}

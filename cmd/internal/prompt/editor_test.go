package prompt

import (
	"slices"
	"testing"
	"time"
)

// typeInto returns the line that survey is left with, when it is given what the keyboard makes of some keys.
func typeInto(t *testing.T, e *lineEditor, keys string) string {
	t.Helper()
	k := &keyboard{screen: &screen{}, editor: e, typed: []byte(keys + "\r"), ready: e.retype()}
	var line []rune
	for at := 0; ; {
		var buffer [8]byte
		n, err := k.Read(buffer[:])
		if err != nil {
			t.Fatal(err)
		}
		switch pressed := key(buffer[:n]); pressed {
		case keyEnter:
			return string(line)
		case keyLeft:
			at--
		case keyRight:
			at++
		case keyBackspace:
			line = slices.Delete(line, at-1, at)
			at--
		default:
			line = slices.Insert(line, at, []rune(string(pressed))...)
			at++
		}
	}
}

func TestTheLineIsEditedAsInAShell(t *testing.T) {
	for _, c := range []struct{ name, keys, want string }{
		{"Backspace takes a whole character", "K♥\x7f♠", "K♠"},
		{"Backspace stops at the start", "\x7f\x7fa", "a"},
		{"Ctrl-U clears to the start", "k 9 4\x1b[D\x15", "4"},
		{"Ctrl-K clears to the end", "k 9 4\x01\x1b[C\x0b", "k"},
		{"Ctrl-W takes a word and the space after it", "k oops  \x179", "k 9"},
		{"Delete takes what is under the cursor", "xk9\x1b[H\x1b[3~\x1b[F\x1b[3~", "k9"},
		{"Alt-b and Alt-f go by words", "aa bb cc\x1bb\x1bb\x1bf!", "aa bb! cc"},
		{"an unknown key types nothing", "k\x1b[15~\x079", "k9"},
		{"Up goes back no further than the first answer", "\x1b[A\x1b[A\x1b[A", "first"},
		{"Down comes back to an empty line", "\x1b[A\x1b[Bx", "x"},
		{"Tab goes round the completions", "b\t\t\t", "bob"},
		{"a key ends the round of completions", "b\t\t\x7f\t", "ber1"},
	} {
		complete := func(line string) []string {
			if line == "b" {
				return []string{"bob", "bert"}
			}
			return []string{line + "1"}
		}
		if got := typeInto(t, &lineEditor{complete: complete, history: []string{"first", "second"}}, c.keys); got != c.want {
			t.Errorf("%s: the line is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAQuestionDrawnAfreshKeepsItsLineAndCursor(t *testing.T) {
	if got := typeInto(t, &lineEditor{line: []rune("k4"), at: 1}, "9"); got != "k94" {
		t.Errorf("the line is %q, want k94", got)
	}
}

func TestKeysTypedAheadOfTheCursorsReportAreKept(t *testing.T) {
	k := &keyboard{screen: &screen{asked: time.Now()}, typed: []byte("a\r\x1b[3;7Rk9")}
	report, err := k.nextReport()
	if err != nil || string(report) != "\x1b[3;7R" || string(k.typed) != "a\rk9" || !k.hasLine() {
		t.Errorf("the report is %q (%v), and %q is left", report, err, k.typed)
	}
}

// Package prompt asks one question at a time: with survey on a terminal, and as plain lines elsewhere.
package prompt

import (
	"io"
	"os"

	"golang.org/x/term"
)

// Question is something to ask.
type Question struct {
	Label    string
	Options  []Option                   // to choose from; other text may still be typed
	Complete func(line string) []string // the lines that Tab could make of this one
}

// Option is one answer in a menu.
type Option struct{ Value, About string }

// Prompter asks questions.
type Prompter interface {
	// Ask returns the answer, with no space around it. Ctrl-C is an [Interrupt], and Ctrl-D is [io.EOF].
	Ask(Question) (string, error)
	// Line returns the number of the last line read from a file or a pipe.
	Line() int
	// Ahead reports whether another whole line has been pasted or typed already.
	Ahead() bool
	// Close leaves the terminal as it was found. It may be called while a question waits.
	Close()
}

// New returns the prompter that suits the streams.
func New(in io.Reader, out io.Writer) Prompter {
	keys, _ := in.(*os.File)
	screen, _ := out.(*os.File)
	if isTerminal(keys) && isTerminal(screen) && os.Getenv("TERM") != "dumb" {
		return catchSignals(newSurveyor(keys, screen))
	}
	p := &plain{lines: NewLines(in), out: out, typed: IsTyped(in)}
	p.lines.blanks = p.typed // to a person, silence after Enter looks like a hang
	return catchSignals(p)
}

// IsTyped reports whether the input comes from a person at a terminal.
func IsTyped(in io.Reader) bool {
	file, _ := in.(*os.File)
	return isTerminal(file)
}

func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }

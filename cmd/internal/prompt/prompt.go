// Package prompt asks one question at a time: with survey on a terminal, and as plain lines elsewhere.
package prompt

import (
	"io"
	"os"
	"runtime"
	"strings"

	"golang.org/x/term"
)

// Question is something to ask.
type Question struct {
	Label    string
	Options  []Option                   // to choose from; other text may still be typed
	Complete func(line string) []string // the lines that Tab could make of this one
	IsName   func(line string) bool     // whether a line that begins with # is an answer, as for a player named #1
}

// IsComment reports whether a line is to be passed over.
func (q Question) IsComment(line string) bool {
	return strings.HasPrefix(line, "#") && (q.IsName == nil || !q.IsName(line))
}

func (q Question) saysSomething(line string) bool { return line != "" && !q.IsComment(line) }

// Prompter asks questions.
type Prompter interface {
	// Ask returns the answer, with no space around it. Ctrl-C is an [Interrupt], and Ctrl-D is [io.EOF].
	Ask(Question) (string, error)
	// Line returns the number of the last line read from a file or a pipe.
	Line() int
	// Ahead reports whether another whole line has been pasted or typed already.
	Ahead() bool
	// Completes reports whether Tab completes an answer.
	Completes() bool
	// Close leaves the terminal as it was found. It may be called while a question waits.
	Close()
}

// New returns the prompter that suits the streams. On Windows survey reads the console directly, and not
// through [keyboard], so it would lose keys that are typed ahead. Plain lines are used there.
func New(in io.Reader, out io.Writer) Prompter {
	keys, _ := in.(*os.File)
	screen, _ := out.(*os.File)
	switch {
	case !isTerminal(keys):
		return catchSignals(&piped{NewLines(in), out}, out)
	case !isTerminal(screen) || os.Getenv("TERM") == "dumb" || runtime.GOOS == "windows":
		return catchSignals(newPlain(in, out), out)
	}
	return catchSignals(newSurveyor(keys, screen), out)
}

// IsTyped reports whether the input comes from a person at a terminal.
func IsTyped(in io.Reader) bool {
	file, _ := in.(*os.File)
	return isTerminal(file)
}

func isTerminal(file *os.File) bool { return file != nil && term.IsTerminal(int(file.Fd())) }

package prompt

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"unicode"
)

// piped reads answers from a pipe or a file, and prints each after its question.
type piped struct {
	lines *Lines
	out   io.Writer
}

func (p *piped) Ask(q Question) (string, error) {
	fmt.Fprintf(p.out, "? %s ", q.Label)
	answer, err := p.lines.next(q.saysSomething)
	fmt.Fprintln(p.out, strings.Map(printable, answer))
	return answer, err
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

func (p *piped) Line() int       { return p.lines.Number() }
func (p *piped) Ahead() bool     { return false }
func (p *piped) Completes() bool { return false }
func (p *piped) Close()          {}

// plain asks a person in plain lines: on Windows, on a dumb terminal, or for a screen reader.
type plain struct {
	lines   *Lines
	out     io.Writer
	resumed chan os.Signal
}

func newPlain(in io.Reader, out io.Writer) *plain {
	return &plain{lines: NewLines(in), out: out, resumed: whenResumed()}
}

// endKeys are Ctrl-D and Ctrl-Z. A Windows console passes them on as part of the line.
const endKeys = "\x04\x1a"

func (p *plain) Ask(q Question) (string, error) {
	for _, r := range rowsOf(q.Options) {
		fmt.Fprintf(p.out, "  %s: %s\n", r.label(), r.about())
	}
	fmt.Fprintf(p.out, "? %s ", q.Label) // first, for a Windows console echoes from where the cursor was when the read began
	replies := inBackground(func() (string, error) { return p.lines.next(func(string) bool { return true }) })
	for {
		select {
		case <-p.resumed:
			fmt.Fprintf(p.out, "? %s ", q.Label)
		case r := <-replies:
			return p.take(q, r)
		}
	}
}

// take turns a line into an answer. A line cut off by Ctrl-D is the end of the input. In a menu, an option's first letters will do.
func (p *plain) take(q Question, r reply) (string, error) {
	fit := fitting(q.Options, r.text)
	switch {
	case r.err != nil:
		fmt.Fprintln(p.out)
		return "", r.err
	case p.lines.unfinished || strings.ContainsAny(r.text, endKeys):
		fmt.Fprintln(p.out)
		return "", io.EOF
	case len(fit) > 0:
		return fit[0].Value, nil
	}
	return r.text, nil
}

func (p *plain) Line() int       { return p.lines.Number() }
func (p *plain) Ahead() bool     { return false }
func (p *plain) Completes() bool { return false }
func (p *plain) Close()          { signal.Stop(p.resumed) }

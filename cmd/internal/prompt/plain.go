package prompt

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// plain asks in plain lines, for a pipe, a dumb terminal or a screen reader.
type plain struct {
	lines *Lines
	out   io.Writer
	typed bool
}

func (p *plain) Ask(q Question) (string, error) {
	if p.typed {
		for _, option := range q.Options {
			fmt.Fprintf(p.out, "  %s: %s\n", option.Value, option.About)
		}
	}
	fmt.Fprintf(p.out, "? %s ", q.Label)
	answer, err := p.lines.Next()
	if !p.typed || err != nil { // nothing has echoed it
		fmt.Fprintln(p.out, strings.Map(printable, answer))
	}
	return answer, err
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

func (p *plain) Line() int   { return p.lines.Number() }
func (p *plain) Ahead() bool { return false }
func (p *plain) Close()      {}

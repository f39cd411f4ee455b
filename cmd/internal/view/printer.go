// Package view words what other packages have worked out: as text for a terminal, as JSON, and as phrases that package page reuses.
package view

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"strings"
	"unicode"

	"github.com/fatih/color"
	"golang.org/x/term"

	"github.com/example/rummy/referee/card"
)

// Printer writes text that suits where it is going: wrapped and coloured on a terminal, and
// in ASCII where the locale is not UTF-8. No name or note can put an escape code through it.
type Printer struct {
	out        *bufio.Writer
	terminal   *os.File // or nil
	columns    int      // the width to fit where there is no terminal, or 0 for no limit
	colour     bool
	ascii      bool
	toldCost   string // the penalty for a bad meld, which a sitting at the prompts is told only once
	toldRuling string // the last ruling, which is not repeated under the next answer
}

// New returns a printer for a stream.
func New(out io.Writer) *Printer {
	p := &Printer{out: bufio.NewWriter(out), ascii: !localeIsUTF8()}
	if file, isFile := out.(*os.File); isFile && term.IsTerminal(int(file.Fd())) {
		p.terminal, p.colour = file, os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	}
	return p
}

func localeIsUTF8() bool {
	locale := strings.ToLower(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	return strings.Contains(strings.ReplaceAll(locale, "-", ""), "utf8") || locale == "" && runtime.GOOS == "windows"
}

// IsTerminal reports whether the output goes to a terminal.
func (p *Printer) IsTerminal() bool { return p.terminal != nil }

const usualColumns = 80

// width returns how many columns a line may have, or 0 for no limit. It asks the terminal each time, as the window may be resized.
func (p *Printer) width() int {
	if p.terminal == nil {
		return p.columns
	}
	if width, _, err := term.GetSize(int(p.terminal.Fd())); err == nil && width > 0 {
		return max(width, 20)
	}
	return usualColumns
}

// within returns a printer to the same stream that fits so many columns even where there is no terminal.
func (p *Printer) within(columns int) *Printer {
	fitted := *p
	fitted.columns = columns
	return &fitted
}

// Write passes bytes through as they are.
func (p *Printer) Write(data []byte) (int, error) { return p.out.Write(data) }

// Flush sends on what has been printed, and returns the first error in doing so.
func (p *Printer) Flush() error { return p.out.Flush() }

// JSON prints a value on one line.
func (p *Printer) JSON(value any) error {
	encoder := json.NewEncoder(p.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Line prints a line, wrapped to fit. If it is indented, what wraps is indented a little more.
func (p *Printer) Line(format string, args ...any) {
	for _, line := range wrap(p.Text(fmt.Sprintf(format, args...)), p.width()) {
		p.unwrapped(line)
	}
}

// lines prints each text as a line, after a prefix.
func (p *Printer) lines(prefix string, texts []string) {
	for _, text := range texts {
		p.Line("%s%s", prefix, text)
	}
}

// Blank prints an empty line.
func (p *Printer) Blank() { p.unwrapped("") }

// Message prints each line of a text after an indent. A line that begins with a space is a command to paste, and is never wrapped.
func (p *Printer) Message(indent, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		if strings.HasPrefix(line, " ") {
			p.unwrapped(p.Text(line))
		} else {
			p.Line("%s%s", indent, line)
		}
	}
}

func (p *Printer) unwrapped(line string) {
	if p.colour {
		line = paint(line)
	}
	_, _ = p.out.WriteString(line + "\n") // Flush reports the error
}

var redCard = regexp.MustCompile(`(?:10|[2-9AJQK])[♥♦]|✗`)

func paint(line string) string {
	red := color.New(color.FgRed)
	red.EnableColor()
	return redCard.ReplaceAllStringFunc(line, func(text string) string { return red.Sprint(text) })
}

var toASCII = strings.NewReplacer("·", "-", "×", "x", "✓", "OK:", "✗", "!", "…", "~", "→", "->", "│", "|", "┤", "|", "┼", "+", "\uFFFD", "?")

// Text makes text harmless, and ASCII if the locale needs that.
func (p *Printer) Text(text string) string {
	text = Harmless(text)
	if p.ascii {
		return toASCII.Replace(card.Plain(text))
	}
	return text
}

// Harmless replaces control characters, and those that change the direction of text.
func Harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > 0x600 && unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

package prompt

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"sync"
	"time"
	"unicode/utf8"
)

// survey makes a new buffered reader for each question and each cursor query, and so loses whatever
// was typed ahead. The keyboard keeps all that is typed, and hands it over a key at a time.

// screen is standard output. It notices when survey asks where the cursor is.
type screen struct {
	file  *os.File
	asked time.Time // when survey asked, or zero once the terminal has answered
	muted bool
}

func (s *screen) Fd() uintptr { return s.file.Fd() }

func (s *screen) Write(p []byte) (int, error) {
	if s.muted {
		return len(p), nil
	}
	if bytes.Contains(p, []byte("\x1b[6n")) {
		s.asked = time.Now()
	}
	return s.file.Write(p)
}

// keyboard is standard input.
type keyboard struct {
	file   *os.File
	screen *screen
	editor editor
	typed  []byte // read from the terminal, and not yet made into keys
	ready  []key  // waiting for survey to read them
	failed error

	reading <-chan reply // a read that has yet to return, or nil
	resumed chan os.Signal
}

// survey can be made to drop a question only by an error from its keyboard.
var (
	errSuspended = errors.New("Ctrl-Z was pressed")
	errResumed   = errors.New("the program was stopped, and the screen may have changed")
)

func (k *keyboard) Fd() uintptr { return k.file.Fd() }

// Read returns the terminal's report of the cursor if survey is waiting for it, and otherwise one key.
func (k *keyboard) Read(p []byte) (int, error) {
	if k.failed != nil { // survey would go on without the report that it missed, and crash
		return 0, k.failed
	}
	if !k.screen.asked.IsZero() {
		var report []byte
		report, k.failed = k.nextReport()
		return copy(p, report), k.failed
	}
	for len(k.ready) == 0 {
		pressed, err := k.nextKey()
		if err == nil {
			k.ready, err = k.editor.press(pressed)
		}
		if err != nil {
			return 0, err
		}
	}
	next := k.ready[0]
	k.ready = k.ready[1:]
	if next == keyEnter {
		k.screen.muted = k.editor.keepsLine()
	}
	return copy(p, next), nil
}

// fill waits for more to be typed. It returns errResumed if a signal comes first on the channel, which may be nil.
func (k *keyboard) fill(resumed <-chan os.Signal) error {
	if k.reading == nil {
		k.reading = inBackground(func() (string, error) {
			var buffer [4096]byte
			n, err := k.file.Read(buffer[:])
			return string(buffer[:n]), err
		})
	}
	select {
	case read := <-k.reading:
		k.typed, k.reading = append(k.typed, read.text...), nil
		return read.err
	case <-resumed:
		k.screen.muted = true // survey would tidy up where the question used to be
		return errResumed
	}
}

// pattern compiles a regular expression at its first use, and not as the program starts.
func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var cursorReport = pattern(`\x1b\[\d+;\d+R`)

func (k *keyboard) nextReport() ([]byte, error) {
	for {
		if at := cursorReport().FindIndex(k.typed); at != nil {
			report := slices.Clone(k.typed[at[0]:at[1]])
			k.typed, k.screen.asked = slices.Delete(k.typed, at[0], at[1]), time.Time{}
			return report, nil
		}
		if time.Since(k.screen.asked) > time.Second && bytes.ContainsAny(k.typed, "\x03\x04") { // Ctrl-C or Ctrl-D must work on a terminal that never answers
			return nil, ctrlC
		}
		if err := k.fill(nil); err != nil {
			return nil, err
		}
	}
}

var (
	escapeSequence = pattern(`^\x1b(?:\[[0-?]*[ -/]*[@-~]|O[@-~]|[ -NP-Z\\-\x7f])`)
	halfASequence  = pattern(`^\x1b(?:\[[0-?]*[ -/]*|O)$`)
)

func (k *keyboard) nextKey() (key, error) {
	for !utf8.FullRune(k.typed) || halfASequence().Match(k.typed) {
		if err := k.fill(k.resumed); err != nil {
			return "", err
		}
	}
	_, size := utf8.DecodeRune(k.typed)
	size = max(size, len(escapeSequence().Find(k.typed)))
	pressed := key(k.typed[:size])
	k.typed = k.typed[size:]
	if standard, isAlias := aliases[pressed]; isAlias {
		pressed = standard
	}
	switch pressed {
	case "\x03":
		return "", ctrlC
	case "\x04":
		return "", io.EOF
	case "\x1a":
		return "", errSuspended
	}
	return pressed, nil
}

// hasLine reports whether a whole line of text is waiting.
func (k *keyboard) hasLine() bool {
	waiting := bytes.TrimLeft(k.typed, "\r\n")
	return bytes.ContainsAny(waiting, "\r\n") && waiting[0] >= ' '
}

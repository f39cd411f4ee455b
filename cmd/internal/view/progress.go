package view

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/dustin/go-humanize/english"
)

// Progress shows a person at a terminal that an import is under way, once it has taken a second.
type Progress struct {
	mu       sync.Mutex
	printer  *Printer
	timer    *time.Timer // nil if nothing is to be shown
	status   string
	lastLine string
}

// StartProgress starts the clock.
func StartProgress(out io.Writer) *Progress {
	p := &Progress{printer: New(out)}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.printer.IsTerminal() {
		p.timer = time.AfterFunc(time.Second, p.tick)
	}
	return p
}

// Counter returns a function that counts one more session as read, or as saved.
func (p *Progress) Counter(verb string) func() {
	sessions := 0
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		sessions++
		p.status = " " + english.Plural(sessions, "session", "") + " " + verb
	}
}

func (p *Progress) tick() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.timer != nil {
		p.redraw("Importing..." + p.status)
		p.timer.Reset(time.Second / 5)
	}
}

// Stop clears the line.
func (p *Progress) Stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.timer = nil
	if p.lastLine != "" {
		p.redraw("")
	}
}

func (p *Progress) redraw(line string) {
	fmt.Fprintf(p.printer, "\r%*s\r%s", len(p.lastLine), "", line)
	_ = p.printer.Flush() // the import goes on, watched or not
	p.lastLine = line
}

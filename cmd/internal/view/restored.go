package view

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
)

// Restored is what the import of an export did, or would do. Of each session it keeps only a line, for there may be years of them.
type Restored struct {
	Shown    saved.Session // whose standings go in the JSON; empty if the export has no sessions
	Presets  []string      // those written to a new rules file
	Notes    []string
	Warnings []string
	DryRun   bool

	sessions []restoredSession
}

type restoredSession struct {
	importedJSON
	line string
}

// Add notes what became of one more session.
func (r *Restored) Add(i saved.Imported) {
	s := i.Stored
	line := titleAndRounds(s) + ": " + r.fate(i) + "."
	r.sessions = append(r.sessions, restoredSession{importedJSON{s.Number, i.Outcome}, line})
	if i.From == 0 || s.Number == 0 {
		return
	}
	earlier, later := min(i.From, s.Number), max(i.From, s.Number)
	warning := fmt.Sprintf("Sessions %d and %d are two copies of one game, and only the one changed last counts in stats. "+
		`Compare them with "rummy log --session %[2]d", and remove the wrong one with "rummy delete %[1]d" or "rummy delete %[2]d".`,
		earlier, later)
	if !slices.Contains(r.Warnings, warning) {
		r.Warnings = append(r.Warnings, warning)
	}
}

// fate words the outcomes in which an export differs from a sheet.
func (r *Restored) fate(i saved.Imported) string {
	number := i.Stored.Number
	added, extended := fmt.Sprintf("is added as session %d", number), "is brought up to date"
	if r.DryRun {
		added, extended = "would be added as a new session", "would be brought up to date"
	}
	switch i.Outcome {
	case saved.Extended:
		return fmt.Sprintf("session %d %s", number, extended)
	case saved.Forked:
		return fmt.Sprintf("it began as session %d did and went on differently, so that is kept, and this copy %s", i.From, added)
	default:
		return fate(i.Outcome, number, r.DryRun)
	}
}

// Restored prints what became of each session. Past a screenful, it gives only a count of those that were added or skipped.
func (p *Printer) Restored(r *Restored) {
	const screenful = 20
	counts, isLong := map[saved.Outcome]int{}, len(r.sessions) > screenful
	for _, s := range r.sessions {
		if isLong && (s.Outcome == saved.Added || s.Outcome == saved.Skipped) {
			counts[s.Outcome]++
		} else {
			p.Line("%s", s.line)
		}
	}
	if len(r.sessions) == 0 {
		p.Line("The export has no sessions.")
	}
	if n := counts[saved.Skipped]; n > 0 {
		p.Line("%s already here, so nothing is added for them.", english.Plural(n, "session is", "sessions are"))
	}
	if n := counts[saved.Added]; n > 0 && r.DryRun {
		p.Line("%s would be added.", english.Plural(n, "session", ""))
	} else if n > 0 {
		p.Line(`%s added. "rummy sessions" lists them.`, english.Plural(n, "session is", "sessions are"))
	}
	p.lines("", r.Notes)
	p.lines("! ", r.Warnings)
}

// RestoredJSON is what the import of an export did, with the standings of one of its sessions.
type RestoredJSON struct {
	*StandingsJSON
	Imported []restoredSession `json:"imported"`
	Presets  []string          `json:"presets,omitempty"`
	Warnings []string          `json:"warnings,omitempty"`
}

// JSON describes the import.
func (r *Restored) JSON() RestoredJSON {
	j := RestoredJSON{Imported: append([]restoredSession{}, r.sessions...), Presets: r.Presets, Warnings: r.Warnings}
	if r.Shown.Session != nil {
		j.StandingsJSON = new(Standings(r.Shown))
		j.DryRun = r.DryRun
	}
	return j
}

package view

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
)

// Import is what an import did, or would do.
type Import struct {
	Results  []Imported
	Shown    int      // which of them has its standings shown
	Players  []string // the columns taken from a sheet
	Left     []string
	Warnings []string
	DryRun   bool
}

// Imported is a session as the score file now has it, and how it came to.
type Imported struct {
	Stored  saved.Session
	Outcome saved.Outcome
	From    int // the number of the session that a fork differs from
}

// Import prints what became of each session, and of a sheet's columns.
func (p *Printer) Import(i Import) {
	if i.Players != nil {
		p.Line("Players: %s.", english.WordSeries(i.Players, "and"))
	}
	if i.Left != nil {
		p.Line("Left out: %s.", english.WordSeries(i.Left, "and"))
	}
	for _, warning := range i.Warnings {
		p.Line("! %s", warning)
	}
	for _, r := range i.Results {
		p.Line("%s: %s.", phrases(title(r.Stored), english.Plural(r.Stored.Standings().RoundsPlayed, "round", "")), outcome(r, i.DryRun))
	}
	switch {
	case len(i.Results) == 0:
		p.Line("The export has no sessions.")
	case i.Players != nil && i.DryRun:
		p.places(i.Results[0].Stored)
	case i.Players != nil && i.Results[0].Outcome == saved.Skipped:
		p.Line("To bring it in afresh, or as another game, first delete %d.", i.Results[0].Stored.Number)
		p.Standings(i.Results[0].Stored)
	case i.Players != nil:
		p.Standings(i.Results[0].Stored)
	}
}

func outcome(r Imported, dryRun bool) string {
	added, extended := fmt.Sprintf("added as session %d", r.Stored.Number), "brought up to date"
	if dryRun {
		added, extended = "would be added as a new session", "would be brought up to date"
	}
	switch r.Outcome {
	case saved.Skipped:
		return fmt.Sprintf("already here as session %d, so nothing is added", r.Stored.Number)
	case saved.Extended:
		return fmt.Sprintf("session %d %s", r.Stored.Number, extended)
	case saved.Forked:
		return fmt.Sprintf("it began as session %d did and went on differently, so that is kept, and this %s", r.From, added)
	}
	return added
}

// ImportJSON is what an import did, with the standings of one of its sessions.
type ImportJSON struct {
	*StandingsJSON
	Imported []importedJSON `json:"imported"`
	Left     []string       `json:"columns_left,omitempty"`
	Warnings []string       `json:"warnings,omitempty"`
}

type importedJSON struct {
	Session int           `json:"session"`
	Outcome saved.Outcome `json:"outcome"`
}

// JSON describes the import.
func (i Import) JSON() ImportJSON {
	j := ImportJSON{nil, each(i.Results, func(r Imported) importedJSON { return importedJSON{r.Stored.Number, r.Outcome} }), i.Left, i.Warnings}
	if len(i.Results) > 0 {
		j.StandingsJSON = new(Standings(i.Results[i.Shown].Stored))
		j.DryRun = i.DryRun
	}
	return j
}

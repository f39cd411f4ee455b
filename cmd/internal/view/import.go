package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/sheet/merge"
)

// Import is what the import of a sheet did, or would do.
type Import struct {
	*sheet.Reading
	merge.Result
	DryRun bool
}

// Import prints how a sheet was read, and what became of its games.
func (p *Printer) Import(i Import) {
	p.howItWasRead(i.Reading)
	p.lines("! ", i.Warned)
	if i.Games[0].Finished {
		p.gamesImported(i)
		return
	}
	s := i.Last
	p.Line("%s: %s.", titleAndRounds(s), fate(i.Each[0].Outcome, i.Each[0].Session, i.DryRun))
	p.lines("", i.Hints)
	switch {
	case i.DryRun:
		p.places(s)
		return
	case i.Each[0].Outcome == saved.Skipped || i.WantsFlags:
		p.Line(`To bring it in afresh, or another way, first run "rummy delete %d".`, s.Number)
	}
	p.Standings(s)
}

func (p *Printer) howItWasRead(r *sheet.Reading) {
	what := "Read"
	if r.Sheet != "" {
		what = fmt.Sprintf("Read the sheet %q", r.Sheet)
	}
	p.Line("%s as %s.", what, r.Shape)
	p.Line("Players: %s.", english.WordSeries(r.Players, "and"))
	if r.Dates != "" {
		p.Line("Dates: %s.", r.Dates)
	}
	if r.Left != nil {
		p.Line("Left out: %s.", english.WordSeries(r.Left, "and"))
	}
}

// fate says what an import did with one session, or would do.
func fate(outcome saved.Outcome, session int, dryRun bool) string {
	switch {
	case outcome == saved.Skipped:
		return fmt.Sprintf("already here as session %d, so nothing is added", session)
	case outcome == saved.Extended && dryRun:
		return fmt.Sprintf("the new rows would be added to session %d", session)
	case outcome == saved.Extended:
		return fmt.Sprintf("the new rows are added to session %d", session)
	case dryRun:
		return "would be added as a new session"
	}
	return fmt.Sprintf("added as session %d", session)
}

// gamesImported gives a count of the games, since there may be years of them, and each player's wins to check against the sheet.
func (p *Printer) gamesImported(i Import) {
	numbers := map[saved.Outcome][]int{}
	for _, r := range i.Each {
		numbers[r.Outcome] = append(numbers[r.Outcome], r.Session)
	}
	p.Line("%s. %s", english.Plural(len(i.Games), "finished game", ""), whatWins(i.Games))
	p.Line("Wins: %s.", english.WordSeries(winsIn(i), "and"))
	if here := numbers[saved.Skipped]; here != nil {
		p.Line("Already here, so not added again: %s.", saved.Numbers(here))
	}
	switch grown := numbers[saved.Extended]; {
	case grown != nil && i.DryRun:
		p.Line("New rows would be added to %s.", saved.Numbers(grown))
	case grown != nil:
		p.Line("New rows are added to %s.", saved.Numbers(grown))
	}
	switch added := numbers[saved.Added]; {
	case added != nil && i.DryRun:
		p.Line("%s would be added.", english.Plural(len(added), "session", ""))
	case added != nil && i.WantsFlags:
		p.Line(`Added as %s. To bring it in another way, first run "%s".`, saved.Numbers(added), saved.Numbers(added).Delete())
	case added != nil:
		p.Line(`Added as %s. "rummy stats" has the table.`, saved.Numbers(added))
	}
}

// whatWins says which way the games were scored, since a sheet does not.
func whatWins(games []sheet.Game) string {
	var sentences []string
	for _, game := range games {
		best := "lowest"
		if game.Rules.HighestWins() {
			best = "highest"
		}
		if s := fmt.Sprintf("The %s total wins in %s.", best, game.Rules.Game().Title()); !slices.Contains(sentences, s) {
			sentences = append(sentences, s)
		}
	}
	return strings.Join(sentences, " ")
}

// winsIn returns "Ann 3" for each player, the most first.
func winsIn(i Import) []string {
	wins := map[string]int{}
	var names []string
	for _, r := range i.Each {
		for _, name := range r.Winners {
			if wins[name] == 0 {
				names = append(names, name)
			}
			wins[name]++
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return wins[b] - wins[a] })
	return each(names, func(name string) string { return fmt.Sprintf("%s %d", name, wins[name]) })
}

// ImportJSON is what the import of a sheet did, with the standings of its last session.
type ImportJSON struct {
	StandingsJSON
	Imported []importedJSON `json:"imported"`
	ReadAs   string         `json:"read_as"`
	Sheet    string         `json:"sheet,omitempty"`
	Left     []string       `json:"columns_left,omitempty"`
	Warnings []string       `json:"warnings,omitempty"`
	Hints    []string       `json:"hints,omitempty"`
}

type importedJSON struct {
	Session int           `json:"session"`
	Outcome saved.Outcome `json:"outcome"`
}

// JSON describes the import.
func (i Import) JSON() ImportJSON {
	imported := each(i.Each, func(r merge.Merged) importedJSON { return importedJSON{r.Session, r.Outcome} })
	j := ImportJSON{Standings(i.Last), imported, i.Shape, i.Sheet, i.Left, i.Warned, i.Hints}
	j.DryRun = i.DryRun
	return j
}

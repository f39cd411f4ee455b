package view

import (
	"strings"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Log prints everything that was entered, with the time and the working.
func (p *Printer) Log(s saved.Session) {
	p.Title(s)
	p.Partners(s.Standings())
	day, games := "", recap.ColumnsScoredIn(s.Session)
	for _, entry := range s.Log() {
		when := entry.Time.Local()
		if date := when.Format("Mon " + ShortDay); date != day {
			day = date
			p.Blank()
			p.Line("%s", day)
		}
		p.Line(" %s %s", when.Format("15:04"), headline(entry, labelled(entry)+playedOn(entry)))
		p.passages("    ", details(entry))
		if scoredIn := games[entry.Label]; scoredIn != nil && !entry.Undone && !entry.Corrected {
			p.Line("    Scored in the %s", gamesInWords(scoredIn))
		}
	}
}

// playedOn gives the date of a round that has one of its own.
func playedOn(entry scoring.LogEntry) string {
	if entry.Ruling == nil || entry.Ruling.Date == "" {
		return ""
	}
	return " (played " + DayAs(ShortDay, entry.Ruling.Date) + ")"
}

func headline(entry scoring.LogEntry, text string) string {
	switch {
	case entry.Undone:
		return text + " [undone]"
	case entry.Struck:
		return text + " [struck]"
	case entry.SetAside:
		return text + " [set aside]"
	case entry.Corrected:
		return text + " [corrected below]"
	}
	return text
}

func details(entry scoring.LogEntry) (passages []passage) {
	if entry.Replaced != nil {
		passages = append(passages, passage{"It was", []string{entry.Replaced.String()}})
	}
	if entry.Ruling != nil && !entry.Ruling.Final && !entry.Ruling.Dead {
		passages = append(passages, working(*entry.Ruling)...)
	}
	if entry.Remark != "" {
		passages = append(passages, passage{head: entry.Remark})
	}
	return passages
}

type entryJSON struct {
	Label    string       `json:"label"`
	Time     string       `json:"time"`
	Kind     scoring.Kind `json:"kind"`
	Text     string       `json:"text"`
	SetAside bool         `json:"set_aside"` // it does not count, for whatever reason
	Undone   bool         `json:"undone"`
	Struck   bool         `json:"struck"`
	Date     scoring.Day  `json:"date,omitempty"` // of a round that was given one
	Cut      string       `json:"cut,omitempty"`
	Hands    []handJSON   `json:"hands,omitempty"`
}

type handJSON struct {
	Player   string     `json:"player"`
	Typed    string     `json:"typed"`
	Melds    [][]string `json:"melds"`
	LayOffs  []string   `json:"lay_offs"`
	Unmelded []string   `json:"unmelded"`
	Deadwood int        `json:"deadwood"`
	Steps    []stepJSON `json:"steps"`
	Notes    []string   `json:"notes"`
	Points   int        `json:"points"`
}

type stepJSON struct {
	Points int    `json:"points"`
	Reason string `json:"reason"`
}

func entry(e scoring.LogEntry) entryJSON {
	text := append([]string{headline(e, e.Text+playedOn(e))}, each(details(e), passage.String)...)
	j := entryJSON{
		Label: e.Label, Time: stamp(e.Time), Kind: e.Kind, Text: strings.Join(text, ". "),
		SetAside: e.SetAside || e.Undone || e.Struck, Undone: e.Undone, Struck: e.Struck,
	}
	if e.Ruling != nil {
		j.Date, j.Cut, j.Hands = e.Ruling.Date, strings.Join(codes(e.Ruling.Cut), " "), each(e.Ruling.Hands, hand)
	}
	return j
}

func hand(h scoring.Hand) handJSON {
	return handJSON{
		Player: h.Player, Typed: h.Typed, Melds: each(h.Melds, codes), LayOffs: codes(h.LaidOff), Unmelded: codes(h.Unmelded),
		Deadwood: h.Count, Steps: each(h.Steps, func(s scoring.Step) stepJSON { return stepJSON(s) }),
		Notes: append([]string{}, h.Notes...), Points: h.Points,
	}
}

// LogJSON is everything that was entered.
type LogJSON struct {
	Entries []entryJSON `json:"entries"`
}

// Log describes a session's events.
func Log(s saved.Session) LogJSON { return LogJSON{each(s.Log(), entry)} }

package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// Log prints everything that was entered, with the time and the working.
func (p *Printer) Log(s saved.Session) {
	p.Title(s)
	p.Partners(s.Standings())
	day, games := "", gamesScoredIn(s)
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

// gamesScoredIn returns, by label, which of the games that are scored side by side an entry counts in.
func gamesScoredIn(s saved.Session) map[string][]int {
	games := map[string][]int{}
	for _, row := range s.Rows() {
		for game, cells := range row.Columns {
			if slices.ContainsFunc(cells, func(cell scoring.Cell) bool { return cell.Points != 0 }) && row.Label != "" {
				games[row.Label] = append(games[row.Label], game)
			}
		}
	}
	return games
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

// Sessions prints the list of sessions.
func (p *Printer) Sessions(sessions []saved.Summary) {
	if len(sessions) == 0 {
		p.Line(`There are no sessions yet. Start one with "rummy play".`)
		return
	}
	t := table{head: []string{"ID", "Game", "Played", "State"}, left: []int{1, 2, 3}, keys: 1}
	for _, s := range sessions {
		number, state := fmt.Sprint(s.Number), "open"
		if s.Current {
			number = "*" + number
		}
		switch {
		case len(s.Winners) > 0:
			state = english.WordSeries(s.Winners, "and") + " won"
		case s.Finished:
			state = "finished"
		}
		t.add(phrases(s.Name, strings.Join(s.Players, ", ")), number, ShortTitle(s.Game, s.Preset), string(dayPlayed(s)), state)
	}
	p.table(t)
}

// dayPlayed goes by the start for a session whose days are not known, as one that cannot be replayed.
func dayPlayed(s saved.Summary) scoring.Day { return cmp.Or(s.Day, scoring.DayOf(s.Started)) }

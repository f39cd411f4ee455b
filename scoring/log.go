package scoring

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
)

// LogEntry is one event, in words.
type LogEntry struct {
	ID        string
	Label     string // for a round, a penalty, a bonus or a rebuy
	Time      time.Time
	Kind      Kind
	Text      string  // "Penalty of 10 for Bob"
	Ruling    *Ruling // on a round as it was entered, or as an edit left it
	Replaced  *Ruling // what an edit corrected
	Corrected bool    // by a later edit
	Undone    bool
	Struck    bool
	SetAside  bool   // a correction has left it with nothing to apply to
	Remark    string // why it is set aside, or which of its hands are
}

// Log returns everything that was entered, corrections included.
func (s *Session) Log() []LogEntry {
	log := make([]LogEntry, len(s.items))
	for i, it := range s.items {
		log[i] = s.logEntry(it)
	}
	return log
}

// Last returns the log's last entry.
func (s *Session) Last() LogEntry { return s.logEntry(s.items[len(s.items)-1]) }

// SetAside returns the log's entries for what does not apply, in whole or part. Each counts again if a later change lets it.
func (s *Session) SetAside() (entries []LogEntry) {
	for _, it := range s.live {
		if it.aside != nil || it.unseated != nil {
			entries = append(entries, s.logEntry(it))
		}
	}
	return entries
}

func (s *Session) logEntry(it *item) LogEntry {
	entry := LogEntry{
		ID: it.ID, Label: it.label, Time: it.Time, Kind: it.Kind, Text: s.describe(it),
		Corrected: it.latest != it.Round, Undone: it.undone, Struck: it.struck, SetAside: it.aside != nil,
	}
	if it.Round != nil {
		entry.Ruling = new(s.roster.ruling(it.Round))
	}
	if it.replaced != nil {
		entry.Replaced = new(s.roster.ruling(it.replaced))
	}
	switch {
	case it.aside != nil:
		entry.Remark = it.aside.reason
	case it.unseated != nil:
		entry.Remark = "The hand of " + english.WordSeries(s.roster.names(it.unseated), "and") + " is set aside, as they were no longer in."
	}
	return entry
}

func (s *Session) describe(it *item) string {
	switch it.Kind {
	case KindNew:
		return fmt.Sprintf("New game of %s for %s", it.Game.Title(), english.WordSeries(s.roster[:len(it.Players)], "and"))
	case KindRound:
		return "Round " + it.label + ": " + s.roster.ruling(it.Round).String()
	case KindEdit:
		return "Correction of round " + it.target.label + ": " + s.roster.ruling(it.Round).String()
	case KindStrike:
		if it.target.Kind == KindRound {
			return "Strike of round " + it.target.label + ": " + s.roster.ruling(it.target.latest).String()
		}
		return "Strike of " + it.target.label + " (" + s.describe(it.target) + ")"
	case KindUndo:
		return "Undone: " + s.describe(it.target)
	case KindRedo:
		return "Restored: " + s.describe(it.target)
	case KindEnd:
		return "The game is ended early"
	case KindRules:
		var changes []string
		for _, setting := range it.settings() {
			changes = append(changes, setting.Key+"="+setting.Value)
		}
		return "Rules set: " + strings.Join(changes, ", ")
	}
	return describeFor(s.roster.name(it.Player), it)
}

func describeFor(name string, it *item) string {
	at := ""
	if !it.undone && !it.struck && it.aside == nil {
		at = fmt.Sprintf(" at %d", it.total)
	}
	switch it.Kind {
	case KindPenalty:
		return withReason(fmt.Sprintf("Penalty of %d for %s", *it.Points, name), it.Why)
	case KindBonus:
		return withReason(fmt.Sprintf("Bonus of %d for %s", *it.Points, name), it.Why)
	case KindRebuy:
		return name + " rebuys" + at
	case KindJoin:
		return name + " joins" + at
	case KindLeave:
		return name + " leaves"
	case KindRename:
		if it.was != "" {
			name = it.was
		}
		return name + " is renamed " + it.Name
	}
	return name + " takes the deal"
}

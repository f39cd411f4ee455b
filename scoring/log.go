package scoring

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/event"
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
	Remark    string // why it is set aside, or which part of it is
}

// Log returns everything that was entered, corrections included.
func (s *Session) Log() []LogEntry { return pie.Map(s.history.Entries, s.logEntry) }

// Last returns the log's last entry.
func (s *Session) Last() LogEntry {
	e := s.last()
	entry := s.logEntry(e)
	if e.Round != nil {
		entry.Ruling = new(s.withHint(*entry.Ruling, e.Round, e.Time))
	}
	return entry
}

// SetAside returns the log's entries for what does not apply, in whole or part. Each counts again if a later change lets it.
func (s *Session) SetAside() (entries []LogEntry) {
	for _, e := range s.history.Live {
		if e.Aside != nil || e.Unseated != nil || e.IgnoredSplit != nil {
			entries = append(entries, s.logEntry(e))
		}
	}
	return entries
}

func (s *Session) logEntry(e *board.Replayed) LogEntry {
	entry := LogEntry{
		ID: e.ID, Label: e.Label, Time: e.Time, Kind: Kind(e.Kind), Text: s.describe(e),
		Corrected: e.Latest != e.Round, Undone: e.Undone, Struck: e.Struck, SetAside: e.Aside != nil,
	}
	if e.Round != nil {
		entry.Ruling = new(s.ruling(e.Round))
	}
	if e.Replaced != nil {
		entry.Replaced = new(s.ruling(e.Replaced))
	}
	switch {
	case e.Aside != nil:
		entry.Remark = e.Aside.Reason
	case e.IgnoredSplit != nil:
		entry.Remark = "The agreed amounts are set aside, and those still in share the pool equally. " + e.IgnoredSplit.Reason
	case e.Unseated != nil:
		entry.Remark = "The hand of " + english.WordSeries(s.history.Roster.Names(e.Unseated), "and") + " is set aside, as they were no longer in."
	}
	return entry
}

func (s *Session) describe(e *board.Replayed) string {
	switch e.Kind {
	case event.KindNew:
		return fmt.Sprintf("New game of %s for %s", s.title(), english.WordSeries(s.history.Roster[:len(e.Start.Players)], "and"))
	case event.KindRound:
		return "Round " + e.Label + ": " + s.ruling(e.Round).String()
	case event.KindEdit:
		return "Correction of round " + e.Subject.Label + ": " + s.ruling(e.Round).String()
	case event.KindStrike:
		if e.Subject.Kind == event.KindRound {
			return "Strike of round " + e.Subject.Label + ": " + s.ruling(e.Subject.Latest).String()
		}
		return "Strike of " + e.Subject.Label + " (" + s.describe(e.Subject) + ")"
	case event.KindUndo:
		return "Undone: " + s.describe(e.Subject)
	case event.KindRedo:
		return "Restored: " + s.describe(e.Subject)
	case event.KindEnd:
		return "The game is ended early" + s.describeSplit(e)
	case event.KindPaid:
		return "The game is marked as paid"
	case event.KindRules:
		var changes []string
		for _, setting := range e.Rules {
			changes = append(changes, setting.Key+"="+setting.Value)
		}
		return "Rules set: " + strings.Join(changes, ", ")
	}
	return describeFor(s.name(e.Player), e)
}

func (s *Session) describeSplit(e *board.Replayed) string {
	split, how := e.Split, ", and the pool split"
	if split == nil {
		return ""
	}
	if split.ByDrops {
		how += " by drops"
		if result := s.board.Result; result == nil || result.By != e || e.IgnoredSplit != nil {
			return how
		}
		split = s.board.Result.Split
	}
	if len(split.Shares) == 0 {
		return how + " equally"
	}
	var shares []string
	for _, share := range split.Shares {
		shares = append(shares, s.name(share.Player)+" "+e.InForce.Cash(share.Amount))
	}
	return how + ": " + strings.Join(shares, ", ")
}

func withReason(what, why string) string {
	if why == "" {
		return what
	}
	return what + ": " + why
}

func describeFor(name string, e *board.Replayed) string {
	at := ""
	if !e.Undone && !e.Struck && e.Aside == nil {
		at = fmt.Sprintf(" at %d", e.PutAt)
	}
	switch e.Kind {
	case event.KindPenalty:
		return withReason(fmt.Sprintf("Penalty of %d for %s", *e.Points, name), e.Why)
	case event.KindBonus:
		return withReason(fmt.Sprintf("Bonus of %d for %s", *e.Points, name), e.Why)
	case event.KindRebuy:
		return name + " rebuys" + at
	case event.KindJoin:
		return name + " joins" + at
	case event.KindLeave:
		return name + " leaves"
	case event.KindRename:
		if e.OldName != "" {
			name = e.OldName
		}
		return name + " is renamed " + e.Name
	}
	return name + " takes the deal"
}

// title is the game's, unless the preset is a game in its own right.
func (s *Session) title() string {
	if s.Rules().About() != "" {
		return s.Rules().Title()
	}
	return s.Rules().Game().Title()
}

package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/game"
	"github.com/example/rummy/scoring/internal/judge"
)

// Play is a round as the table tells it.
type Play struct {
	Entries []Entry
	Upcard  string // the first upcard, where the rules need it
	Dead    bool   // nobody scores
	Final   bool   // the entries are final points, and no rule applies
	Nobody  bool   // the round ended with nobody out
	Cut     string // the card, or just the rank, that was cut to be wild, where the rules have one
	Date    Day    // on which it was played, if not the session's own date or the day of its entry
	Ask     bool   // a person can be asked, so an entry that may not mean what it says is a [*Need], and not a warning
}

// Entry is what was said of one player: a call, a hand and what was melded, as in "knock 7" or "K 3 melded 45".
type Entry struct {
	Player string // a name, or its first letters
	Text   string
	Caller bool // this player ended the round, by the game's usual call unless the text has another

	// These are answers to needs, which [Need.Answer] fills in.
	Hand    string // in place of any in the text
	Melded  string
	Sure    bool   // a count that no hand could hold has been confirmed
	notDown bool   // the player did not lay their contract down
	byParts bool   // each part of the score is to be asked for
	skipped string // the words of the parts that were passed over
}

func (p Play) forTheJudge() judge.Play {
	play := judge.Play{Upcard: p.Upcard, Cut: p.Cut, Dead: p.Dead, Final: p.Final, Nobody: p.Nobody, Ask: p.Ask}
	for _, e := range p.Entries {
		typed := entry.Typed{Text: e.Text, Caller: e.Caller, Hand: e.Hand, Melded: e.Melded}
		play.Entries = append(play.Entries, judge.Told{
			Player: e.Player, Typed: typed, Sure: e.Sure, NotDown: e.notDown, ByParts: e.byParts, Skipped: strings.Fields(e.skipped),
		})
	}
	return play
}

// Entries splits a line such as "Ann: out  Bob: K 9 4" among the session's players. The colons may be left out if every
// name is whole. A row with no names, such as "0 23 24" or "out 23 away", is for those who play the next round, in seat order.
func (s *Session) Entries(line string) ([]Entry, error) {
	if len(line) <= event.MaxLine && !entry.HasNames(line) && len(entry.SplitRow(line, 0, s.board.Game.Form)) > 0 {
		return s.row(line)
	}
	return s.NamedEntries(line)
}

// NamedEntries is [Session.Entries], but takes no row. It is for an earlier round, which may have had other players.
func (s *Session) NamedEntries(line string) (entries []Entry, err error) {
	var named []entry.Named
	switch {
	case len(line) > event.MaxLine:
		return nil, errors.New("The entries are past the limit of 4 KiB a line.")
	case entry.HasNames(line):
		named, err = entry.SplitLine(s.withOnePartner(line), s.knownNames())
	case strings.TrimSpace(line) != "":
		named, err = s.spoken(line)
	}
	for _, n := range named {
		entries = append(entries, Entry{Player: n.Name, Text: n.Text})
	}
	return entries, err
}

// withOnePartner takes a side's name, as the standings write it, for its first player's: "Ann & Cy: 1300".
func (s *Session) withOnePartner(line string) string {
	if s.board.Game.EntriesFor == game.EachPlayer {
		return line
	}
	for _, side := range s.sides() {
		if len(side.Players) > 1 {
			written := regexp.MustCompile(`(?i)` + strings.Join(pie.Map(side.Players, regexp.QuoteMeta), `\s*(&|and)\s*`) + `\s*:`)
			line = written.ReplaceAllLiteralString(line, side.Players[0]+":")
		}
	}
	return line
}

func (s *Session) spoken(line string) ([]entry.Named, error) {
	names, form := s.knownNames(), s.board.Game.Form
	reader := entry.Reader{Form: form, Notation: s.Rules().Referee(len(names)).Notation()}
	named, err := reader.SplitSpoken(line, names)
	if named == nil && err == nil {
		err = fmt.Errorf("%.50q is no entry. Begin with a whole name, or put a colon after each, as in %s: %s.", line, names[0], cmp.Or(form.Usual().Word, "25"))
	}
	return named, err
}

// row reads a row of scores. Where only some of those who are in play each round, it is for them, unless it says who was away.
func (s *Session) row(line string) (entries []Entry, err error) {
	form, names := s.board.Game.Form, s.board.Names(s.board.StillIn())
	if due := s.board.Due(); due != nil && !strings.Contains(strings.ToLower(line), string(event.Away)) {
		names = s.history.Roster.Names(due)
	}
	scorer, scorers := s.board.Game.EntriesFor, names
	isShort := len(entry.SplitRow(line, 0, form)) < len(names)
	if scorer == game.Side || scorer == game.SideOrPartners && isShort {
		sides := pie.Filter(s.sides(), func(side Side) bool { return slices.Contains(names, side.Players[0]) })
		names = pie.Map(sides, func(side Side) string { return side.Players[0] })
		scorers = pie.Map(sides, func(side Side) string { return side.Name })
	}
	texts := entry.SplitRow(line, len(names), form)
	switch {
	case s.board.Result != nil:
		return nil, exported(s.board.GameIsOver())
	case len(texts) != len(names):
		return nil, fmt.Errorf("That row has %s, and needs %d: for %s, in that order. Or put each after its name, as in %s: %s.",
			english.Plural(len(texts), "score", ""), len(names), english.WordSeries(scorers, "and"), names[0], texts[0])
	}
	for i, text := range texts {
		entries = append(entries, Entry{Player: names[i], Text: text})
	}
	return entries, nil
}

package scoring

import (
	"cmp"
	"errors"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/judge"
	"github.com/example/rummy/scoring/internal/refusal"
)

// This file holds rounds, and their corrections.

// Record scores a round, and returns the session with it.
func (s *Session) Record(at Stamp, play Play) (*Session, error) {
	b := s.board
	if b.Result != nil {
		return nil, exported(b.GameIsOver())
	}
	r := &event.Round{Facts: event.Facts{Deal: b.Deals + 1, Seated: b.MostSeated, Date: cmp.Or(string(play.Date), s.first().Start.Date)}}
	for _, seat := range b.StillIn() {
		r.Hands = append(r.Hands, &event.Hand{Player: seat.Player})
	}
	table := s.table(s.Rules(), b.CheckIn)
	table.Due, table.Stage = b.Due(), func(p event.Player) int { return b.Seat(p).Side.Stage }
	if err := judge.Rule(r, play.forTheJudge(), table); err != nil {
		return nil, s.needOr(err, at)
	}
	return s.with(at, event.Event{Kind: event.KindRound, Round: r})
}

func (s *Session) table(rules houserules.Rules, admit func(event.Player) *refusal.Error) judge.Table {
	return judge.Table{
		Rules: rules, Roster: s.history.Roster, Known: s.history.Known,
		FromSheet: s.board.FromSheet, SideOf: s.board.SideOf, Admit: admit,
	}
}

func (s *Session) needOr(err error, at Stamp) error {
	if need, isNeed := errors.AsType[*judge.Need](err); isNeed {
		return s.needOf(need, at)
	}
	return exported(err)
}

// Edit corrects a round. The play's entries replace those of the players that it names, and the
// round is scored again under the rules that it was played by. A date alone changes no score.
func (s *Session) Edit(at Stamp, number int, play Play) (*Session, error) {
	was, err := s.round(number)
	if err != nil {
		return nil, err
	}
	r := new(*was.Latest)
	switch {
	case len(play.Entries) > 0 || play.Upcard != "" || play.Cut != "" || play.Dead:
		r, err = s.judgeAgain(was, play)
		if err != nil {
			return nil, s.needOr(err, at)
		}
	case play.Date == "":
		return nil, errors.New("Nothing is corrected. Give the entries that were wrong, as in edit 2 Bob: K 9.")
	}
	r.Date = cmp.Or(string(play.Date), r.Date)
	return s.with(at, event.Event{Kind: event.KindEdit, Target: was.ID, Round: r})
}

func (s *Session) judgeAgain(was *board.Replayed, correction Play) (*event.Round, error) {
	onlyPoints := !slices.ContainsFunc(correction.Entries, func(e Entry) bool { return !entry.IsPointsOrAway(e.Text) })
	play := correction.forTheJudge()
	play.Final = play.Final || was.Latest.Final && !play.Dead && onlyPoints
	if at := slices.IndexFunc(was.Latest.Hands, func(h *event.Hand) bool { return h.Won }); at >= 0 {
		play.Ender = was.Latest.Hands[at].Player
	}
	r := kept(was.Latest, play)
	admit := func(p event.Player) *refusal.Error {
		switch {
		case r.HandOf(p) != nil:
			return nil
		case !slices.Contains(was.Present, p):
			return refusal.New("%s was not in the game in round %d.", s.name(p), was.Number)
		}
		r.Hands = append(r.Hands, &event.Hand{Player: p})
		slices.SortStableFunc(r.Hands, func(a, b *event.Hand) int { return s.seatNumber(a.Player) - s.seatNumber(b.Player) })
		return nil
	}
	table := s.table(was.InForce, admit)
	table.Stage = func(p event.Player) int { return was.Stages[p] }
	return r, judge.Rule(r, play, table)
}

func (s *Session) seatNumber(p event.Player) int { return slices.Index(s.board.Seats, s.board.Seat(p)) }

// kept returns what a correction leaves standing. Final points are never taken for deadwood, and
// a round that becomes final points keeps the points that it gave.
func kept(r *event.Round, play judge.Play) *event.Round {
	fresh := r.Unjudged()
	if play.Dead || play.Final {
		fresh.Upcard, fresh.Cut = nil, nil
	}
	for i, h := range fresh.Hands {
		switch {
		case h.IsAway():
		case play.Final && !r.Final:
			fresh.Hands[i] = finalHand(h.Player, r.Hands[i].Points)
		case play.Dead || r.Final && !play.Final:
			fresh.Hands[i] = &event.Hand{Player: h.Player}
		}
	}
	return fresh
}

func finalHand(p event.Player, points int) *event.Hand {
	return &event.Hand{Player: p, Said: event.Said{Held: &event.Holding{Terms: []int{points}}}}
}

// Strike takes a round, a penalty, a bonus or a rebuy out of the game, by its label in the log.
func (s *Session) Strike(at Stamp, label string) (*Session, error) {
	struck, err := s.labelled(label)
	if err != nil {
		return nil, err
	}
	return s.with(at, event.Event{Kind: event.KindStrike, Target: struck.ID})
}

// Undo takes back the last change of any kind.
func (s *Session) Undo(at Stamp) (*Session, error) {
	return s.with(at, event.Event{Kind: event.KindUndo})
}

// Redo restores what Undo last took back.
func (s *Session) Redo(at Stamp) (*Session, error) {
	return s.with(at, event.Event{Kind: event.KindRedo})
}

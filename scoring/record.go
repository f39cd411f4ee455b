package scoring

import (
	"errors"
	"slices"
)

// Record scores a round, and returns the session with it.
func (s *Session) Record(at Stamp, play Play) (*Session, error) {
	t := s.table
	if t.winners != nil {
		return nil, t.gameIsOver()
	}
	r := &round{Deal: t.deals + 1, Seated: t.mostSeated}
	for _, seat := range t.stillIn() {
		r.Hands = append(r.Hands, &hand{Player: seat.player})
	}
	err := s.judge(r, s.Rules()).hear(play, func(p player) error {
		if refusal := t.checkIn(p); refusal != nil {
			return refusal
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.with(at, record{Kind: KindRound, Round: r})
}

// Edit corrects a round. The play's entries replace those of the players that it names, and the
// round is scored again under the rules that it was played by.
func (s *Session) Edit(at Stamp, number int, play Play) (*Session, error) {
	it, err := s.round(number)
	if err != nil {
		return nil, err
	}
	if len(play.Entries) == 0 && play.Upcard == "" && !play.Dead {
		return nil, errors.New("Nothing is corrected. Give the entries that were wrong, as in edit 2 Bob: K 9.")
	}
	play.Final = play.Final || it.latest.Final && !play.Dead && onlyPoints(play.Entries)
	r := it.latest.kept(play)
	err = s.judge(r, it.rules).hear(play, func(p player) error {
		if r.seatOf(p) < 0 && !slices.Contains(it.present, p) {
			return refuse("%s was not in the game in round %d.", s.roster.name(p), number)
		}
		if r.seatOf(p) < 0 {
			r.Hands = append(r.Hands, &hand{Player: p})
			slices.SortStableFunc(r.Hands, func(a, b *hand) int { return s.table.order(a.Player) - s.table.order(b.Player) })
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s.with(at, record{Kind: KindEdit, Target: it.ID, Round: r})
}

func (t *table) order(p player) int { return slices.Index(t.seats, t.seat(p)) }

func onlyPoints(entries []Entry) bool {
	return !slices.ContainsFunc(entries, func(e Entry) bool { return !isPointsOrAway(e.Text) })
}

// kept returns what a correction leaves standing. Final points are never taken for deadwood, and
// a round that becomes final points keeps the points that it gave.
func (r *round) kept(play Play) *round {
	fresh := r.unjudged()
	if play.Dead || play.Final {
		fresh.Upcard = nil
	}
	for i, h := range fresh.Hands {
		switch {
		case h.isAway():
		case play.Final && !r.Final:
			fresh.Hands[i] = &hand{Player: h.Player, Held: &holding{Terms: []int{r.Hands[i].Points}}}
		case play.Dead || r.Final && !play.Final:
			fresh.Hands[i] = &hand{Player: h.Player}
		}
	}
	return fresh
}

// Strike takes a round, a penalty, a bonus or a rebuy out of the game, by its label in the log.
func (s *Session) Strike(at Stamp, label string) (*Session, error) {
	it, err := s.labelled(label)
	if err != nil {
		return nil, err
	}
	return s.with(at, record{Kind: KindStrike, Target: it.ID})
}

// Undo takes back the last change of any kind.
func (s *Session) Undo(at Stamp) (*Session, error) { return s.with(at, record{Kind: KindUndo}) }

// Redo restores what Undo last took back.
func (s *Session) Redo(at Stamp) (*Session, error) { return s.with(at, record{Kind: KindRedo}) }

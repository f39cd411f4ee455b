package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
)

// This file applies a round to the table, and passes the deal.

func (t *table) playRound(it *item) *Refusal {
	r := &scored{item: it}
	it.present, it.unseated = nil, nil
	for _, s := range t.stillIn() {
		it.present = append(it.present, s.player)
	}
	for _, h := range it.latest.playing() {
		if slices.Contains(it.present, h.Player) {
			r.hands = append(r.hands, h)
		} else {
			it.unseated = append(it.unseated, h.Player)
		}
	}
	if len(r.hands) == 0 || len(r.hands) < 2 && it.unseated != nil {
		it.unseated = nil
		return refuse("Fewer than two of its players are still in.")
	}

	line := row{kind: KindRound, label: it.label, round: r}
	for _, h := range r.hands {
		t.seat(h.Player).tookPart = true
		line.moves = append(line.moves, t.seat(h.Player).add(h.Points))
	}
	r.winners = t.wonBy(r)
	t.rounds, t.rows = append(t.rounds, r), append(t.rows, line)
	if !it.latest.Dead || !t.game.deadIsReplayed {
		t.deals++
	}
	t.passDeal(r)
	for _, s := range t.seats {
		s.tested, s.survived = s.total, s.status == In
	}
	t.testEnd(it)
	if i := slices.IndexFunc(r.hands, func(h *hand) bool { return h.WinsGame }); i >= 0 {
		winner := t.seat(r.hands[i].Player)
		winner.status = In
		t.stop(it, []*seat{winner})
	}
	return nil
}

// wonBy returns whoever the ruling names, or else all who scored best. Nobody wins a dead round.
func (t *table) wonBy(r *scored) (winners []*seat) {
	if r.latest.Dead {
		return nil
	}
	won := slices.DeleteFunc(slices.Clone(r.hands), func(h *hand) bool { return !h.Won && !h.Undercut })
	if len(won) == 0 {
		won = best(r.hands, func(h *hand) int { return t.up * h.Points })
	}
	for _, h := range won {
		winners = append(winners, t.seat(h.Player))
	}
	return winners
}

func (r *scored) pointsOf(s *seat) int {
	if h := r.handOf(s); h != nil {
		return h.Points
	}
	return 0
}

func (r *scored) handOf(s *seat) *hand {
	if i := slices.IndexFunc(r.hands, func(h *hand) bool { return h.Player == s.player }); i >= 0 {
		return r.hands[i]
	}
	return nil
}

func (r *scored) sum() (points int) {
	for _, h := range r.hands {
		points += h.Points
	}
	return points
}

// dealer returns the first player who is in, from the seat whose deal is due. The seat is remembered, and
// not the player, so that one who goes out and rebuys does not lose their turn.
func (t *table) dealer() *seat {
	if t.due.status == In {
		return t.due
	}
	return t.nextIn(t.due)
}

func (t *table) nextIn(from *seat) *seat {
	round := t.clockwise(from)
	return round[slices.IndexFunc(round, func(s *seat) bool { return s.status == In })]
}

// clockwise returns every seat, beginning on the left of one and ending with it.
func (t *table) clockwise(from *seat) []*seat {
	at := slices.Index(t.seats, from) + 1
	return slices.Concat(t.seats[at:], t.seats[:at])
}

func (t *table) passDeal(r *scored) {
	dealer := t.dealer()
	next := t.clockwise(dealer)
	switch rule := t.rules.Word(houserules.NextDealer); {
	case r.latest.Dead && t.game.deadKeepsDealer:
		next = []*seat{dealer}
	case r.latest.Dead:
	case rule == "winner":
		next = slices.DeleteFunc(next, func(s *seat) bool { return !slices.Contains(r.winners, s) })
	case rule == "loser":
		played := slices.DeleteFunc(next, func(s *seat) bool { return r.handOf(s) == nil })
		next = best(played, func(s *seat) int {
			if slices.Contains(r.winners, s) {
				return -maxScore - 1
			}
			return -t.up * r.pointsOf(s)
		})
	}
	t.due = next[0]
}

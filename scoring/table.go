package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
)

// A table is the state of a game. The third pass of a replay folds the events into it, and is
// the only source of totals, the dealer, who is out and the pool.
type table struct {
	game       game
	roster     roster
	rules      houserules.Rules
	terms      terms
	up         int  // +1 if a higher total is better, and -1 if a lower
	fromSheet  bool // so the game's seats and its last contract set no limit
	seats      []*seat
	mostSeated int
	due        *seat // whose deal it is, or would be if they were in

	rounds []*scored
	deals  int // how many rounds have moved the deal's size, and the contract, on
	rows   []row

	winners    []*seat // nil until the game is over
	stopped    bool    // it ended in a way that no change of rules reopens
	playingOn  bool    // it would have ended, but for level leaders
	endedBy    *item
	rulesAtEnd houserules.Rules
	waiting    []*item // set aside because the game was over
}

// Status says whether a player is still in the game.
type Status string

// The statuses.
const (
	In   Status = "in"
	Out  Status = "out"  // reached the target, in a game where that puts a player out
	Left Status = "left" // left the table
)

type seat struct {
	player   player
	status   Status
	total    int
	tested   int  // the total when the last round was recorded
	survived bool // was dealt into that round, or sat it out, and has not rebought since
	lasted   int  // how many rounds had been played when the player went out
	tookPart bool
	rebuys   int
	paid     houserules.Money
}

// scored is a round as it counts: the hands of those who were in.
type scored struct {
	*item
	hands   []*hand
	winners []*seat
}

// A row is a line of the score sheet.
type row struct {
	kind        Kind
	label, note string
	round       *scored // or nil
	moves       []move
}

type move struct {
	seat          *seat
	points, total int
}

// fold applies the events in order. The last rules say which way a penalty goes, as scoring can
// change only before the first round.
func fold(names roster, last houserules.Rules, items []*item) *table {
	first := items[0]
	t := &table{game: games[first.Game], roster: names, up: -1, fromSheet: first.Sheet != ""}
	if last.HighestWins() {
		t.up = 1
	}
	t.adopt(first.rules)
	for i := range first.Players {
		t.seats = append(t.seats, &seat{player: player(i + 1), status: In, paid: t.rules.Money(houserules.Stake)})
	}
	t.mostSeated, t.due = len(t.seats), t.seat(first.Player)
	for _, it := range items[1:] {
		t.try(it)
		for t.winners == nil && len(t.waiting) > 0 {
			next := t.waiting[0]
			t.waiting = t.waiting[1:]
			t.try(next)
		}
	}
	if t.winners != nil && !t.stopped && t.game.bonuses != nil {
		t.game.bonuses(t)
	}
	return t
}

// try applies an event, or sets it aside with the reason.
func (t *table) try(it *item) {
	if t.winners != nil && it.Kind != KindRules && it.Kind != KindRename {
		it.aside, t.waiting = t.gameIsOver(), append(t.waiting, it)
		return
	}
	it.aside = t.apply(it)
}

func (t *table) gameIsOver() *Refusal {
	if t.stopped || t.terms.target == 0 {
		return refuse("The game is over.").advise("Use rematch to play again, or undo or edit to correct it.")
	}
	return refuse("The game is over.").advise("Use rematch to play again, undo or edit to correct it, or rules set to play on to a higher target-score.")
}

func (t *table) apply(it *item) *Refusal {
	switch it.Kind {
	case KindRound:
		return t.playRound(it)
	case KindRules:
		t.changeRules(it)
	case KindEnd:
		t.stop(it, t.leaders(t.stillIn()))
	case KindJoin:
		return t.join(it)
	case KindRebuy:
		return t.rebuy(it)
	case KindPenalty, KindBonus, KindDealer, KindLeave:
		if refusal := t.checkIn(it.Player); refusal != nil {
			return refusal
		}
		t.applyTo(t.seat(it.Player), it)
	}
	return nil
}

func (t *table) applyTo(s *seat, it *item) {
	switch it.Kind {
	case KindPenalty:
		s.tookPart = true
		t.addRow(it.Kind, it.label, withReason("penalty", it.Why), s.add(-t.up**it.Points))
	case KindBonus:
		s.tookPart = true
		t.addRow(it.Kind, it.label, withReason("bonus", it.Why), s.add(t.up**it.Points))
	case KindDealer:
		t.due = s
	case KindLeave:
		if !s.tookPart {
			s.paid = 0
		}
		if s.status = Left; len(t.stillIn()) == 1 {
			t.stop(it, t.stillIn())
		}
	}
}

func withReason(what, why string) string {
	if why == "" {
		return what
	}
	return what + ": " + why
}

func (s *seat) add(points int) move {
	s.total += points
	return move{s, points, s.total}
}

func (t *table) addRow(k Kind, label, note string, m move) {
	t.rows = append(t.rows, row{kind: k, label: label, note: note, moves: []move{m}})
}

// award adds a bonus at the end of the game.
func (t *table) award(s *seat, points int, why string) {
	if points != 0 {
		t.addRow(KindEnd, "end", why, s.add(points))
	}
}

// seat returns the player's seat, or nil if they have none.
func (t *table) seat(p player) *seat {
	if i := slices.IndexFunc(t.seats, func(s *seat) bool { return s.player == p }); i >= 0 {
		return t.seats[i]
	}
	return nil
}

func (t *table) name(s *seat) string { return t.roster.name(s.player) }

func (t *table) stillIn() []*seat {
	return slices.DeleteFunc(slices.Clone(t.seats), func(s *seat) bool { return s.status != In })
}

// checkIn refuses a player who is not in the game.
func (t *table) checkIn(p player) *Refusal {
	switch s, name := t.seat(p), t.roster.name(p); {
	case s == nil:
		return refuse("%s is not at the table.", name).advise("Use join %s.", name)
	case s.status == Left:
		return refuse("%s has left.", name).advise("Use join %s if they are back.", name)
	case s.status == Out:
		return refuse("%s went out in round %s.", name, t.outIn(s)).advise("Only rebuy brings a player back.")
	}
	return nil
}

// outIn returns the label of the round in which a player went out.
func (t *table) outIn(s *seat) string { return t.rounds[s.lasted-1].label }

// leaders returns those of the seats that have the best total.
func (t *table) leaders(among []*seat) []*seat {
	return best(among, func(s *seat) int { return t.up * s.total })
}

// best returns those with the highest merit, in their order.
func best[T any](among []T, merit func(T) int) (top []T) {
	for _, one := range among {
		switch {
		case top == nil || merit(one) > merit(top[0]):
			top = []T{one}
		case merit(one) == merit(top[0]):
			top = append(top, one)
		}
	}
	return top
}

func (s *seat) withdrew() bool { return s.status == Left && !s.tookPart }

package scoring

import (
	"cmp"
	"slices"
	"time"

	"github.com/example/rummy/houserules"
)

// PlayerRecord is how a player has done over many sessions. Games and money count once a game is finished.
type PlayerRecord struct {
	Name         string
	GamesPlayed  int
	GamesWon     int
	RoundsPlayed int
	RoundsWon    int
	Gins         int // big gins and Ruminos too
	Undercuts    int
	Money        houserules.Money
	Averages     []Average
	Against      []Rivalry
}

// Average is a player's rounds of one game. Games are kept apart because some want high scores, and some low.
type Average struct {
	Game   houserules.Game
	Rounds int
	Points int // in all those rounds
}

// Rivalry is how often a player has finished ahead of another, and behind.
type Rivalry struct {
	Opponent      string
	Ahead, Behind int
}

// Stats returns everyone's record from a time on, by games won and then by name, and the payments that
// would settle all their money. A name is one player in every session, in any letter case.
// Of the copies of one game, which an import can leave, only the one that was changed last counts.
func Stats(sessions []*Session, since time.Time) ([]PlayerRecord, []Payment) {
	book := recordBook{map[string]*PlayerRecord{}}
	for _, s := range oneOfEach(sessions) {
		book.add(s, since)
	}
	records := make([]PlayerRecord, 0, len(book.records))
	for _, r := range book.records {
		slices.SortFunc(r.Against, func(a, b Rivalry) int { return cmp.Compare(caseless(a.Opponent), caseless(b.Opponent)) })
		records = append(records, *r)
	}
	if len(records) == 0 {
		return records, nil
	}
	slices.SortFunc(records, func(a, b PlayerRecord) int {
		return cmp.Or(b.GamesWon-a.GamesWon, cmp.Compare(accentless(a.Name), accentless(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	names, money := make([]string, len(records)), make([]houserules.Money, len(records))
	for i, r := range records {
		names[i], money[i] = r.Name, r.Money
	}
	return records, settleUp(names, money)
}

type recordBook struct {
	records map[string]*PlayerRecord // by name in any letter case; a player keeps the spelling that was seen first
}

func (b recordBook) add(s *Session, since time.Time) {
	if !slices.ContainsFunc(s.items, func(it *item) bool { return !it.Time.Before(since) }) {
		return
	}
	t, records := s.table, map[*seat]*PlayerRecord{}
	for _, seat := range t.seats {
		if seat.withdrew() {
			continue
		}
		key := caseless(t.name(seat))
		if b.records[key] == nil {
			b.records[key] = &PlayerRecord{Name: t.name(seat)}
		}
		records[seat] = b.records[key]
	}
	for _, r := range t.rounds {
		if r.Time.Before(since) {
			continue
		}
		for _, h := range r.hands {
			seat := t.seat(h.Player)
			records[seat].addRound(t.rules.Game(), h, slices.Contains(r.winners, seat))
		}
	}
	if len(t.winners) == 0 || t.endedBy.Time.Before(since) {
		return
	}
	for i, money := range t.winnings() {
		seat := t.seats[i]
		if seat.withdrew() {
			continue
		}
		records[seat].GamesPlayed++
		records[seat].GamesWon += one(slices.Contains(t.winners, seat))
		records[seat].Money += money
		for _, other := range t.seats {
			if other != seat && !other.withdrew() {
				records[seat].addGameAgainst(records[other].Name, t.compare(seat, other))
			}
		}
	}
}

func (r *PlayerRecord) addRound(game houserules.Game, h *hand, won bool) {
	r.RoundsPlayed++
	r.RoundsWon += one(won)
	r.Gins += one(slices.Contains([]call{callGin, callBigGin, callRumino}, h.made()))
	r.Undercuts += one(h.Undercut)
	i := slices.IndexFunc(r.Averages, func(a Average) bool { return a.Game == game })
	if i < 0 {
		i, r.Averages = len(r.Averages), append(r.Averages, Average{Game: game})
	}
	r.Averages[i].Rounds++
	r.Averages[i].Points += h.Points
}

func (r *PlayerRecord) addGameAgainst(opponent string, order int) {
	i := slices.IndexFunc(r.Against, func(a Rivalry) bool { return a.Opponent == opponent })
	if i < 0 {
		i, r.Against = len(r.Against), append(r.Against, Rivalry{Opponent: opponent})
	}
	r.Against[i].Ahead += one(order < 0)
	r.Against[i].Behind += one(order > 0)
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

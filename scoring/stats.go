package scoring

import (
	"cmp"
	"slices"
	"time"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/board"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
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
		slices.SortFunc(r.Against, func(a, b Rivalry) int { return cmp.Compare(entry.Caseless(a.Opponent), entry.Caseless(b.Opponent)) })
		records = append(records, *r)
	}
	if len(records) == 0 {
		return records, nil
	}
	slices.SortFunc(records, func(a, b PlayerRecord) int {
		return cmp.Or(b.GamesWon-a.GamesWon, cmp.Compare(entry.Accentless(a.Name), entry.Accentless(b.Name)), cmp.Compare(a.Name, b.Name))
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

func (book recordBook) add(s *Session, since time.Time) {
	if !slices.ContainsFunc(s.events, func(e *event.Event) bool { return !e.Time.Before(since) }) {
		return
	}
	b, records := s.board, map[event.Player]*PlayerRecord{}
	for _, seat := range b.Seats {
		if !seat.Withdrew() {
			records[seat.Player] = book.recordOf(b.Name(seat))
		}
	}
	for _, r := range b.Rounds {
		if r.Time.Before(since) {
			continue
		}
		for _, h := range r.Hands {
			records[h.Player].addRound(s.Rules().Game(), h, slices.Contains(r.Winners, h))
		}
	}
	if b.Result != nil && len(b.Result.Winners) > 0 && !b.Result.By.Time.Before(since) {
		addGame(b, records)
	}
}

func (book recordBook) recordOf(name string) *PlayerRecord {
	key := entry.Caseless(name)
	if book.records[key] == nil {
		book.records[key] = &PlayerRecord{Name: name}
	}
	return book.records[key]
}

// addGame counts a finished game. Partners are not each other's rivals.
func addGame(b *board.Board, records map[event.Player]*PlayerRecord) {
	for i, money := range b.Winnings() {
		seat := b.Seats[i]
		if seat.Withdrew() {
			continue
		}
		record := records[seat.Player]
		record.GamesPlayed++
		record.GamesWon += one(b.HasWon(seat))
		record.Money += money
		for _, other := range b.Seats {
			if other.Side != seat.Side && !other.Withdrew() {
				record.addGameAgainst(records[other.Player].Name, b.Compare(seat, other))
			}
		}
	}
}

func (r *PlayerRecord) addRound(game houserules.Game, h *event.Hand, won bool) {
	r.RoundsPlayed++
	r.RoundsWon += one(won)
	r.Gins += one(h.Proved().IsGin())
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

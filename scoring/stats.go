package scoring

import (
	"cmp"
	"slices"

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
	Place        int // by games won; level players share one
	LongestRun   int // of wins, in the games that they played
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

// SameName reports whether two names are one player's, from one session to another.
func SameName(one, other string) bool { return entry.Caseless(one) == entry.Caseless(other) }

// A recordBook adds up the players' records.
type recordBook struct {
	byCaseless map[string]*PlayerRecord // a player keeps the spelling that was seen first
	bySpelling map[string]*PlayerRecord
	runs       map[*PlayerRecord]int // of wins, up to the last game that was added
}

func newRecordBook() recordBook {
	return recordBook{map[string]*PlayerRecord{}, map[string]*PlayerRecord{}, map[*PlayerRecord]int{}}
}

// enrol opens a record for each who had a share in a part.
func (book recordBook) enrol(p part) {
	b := p.Session.board
	for _, seat := range b.Seats {
		name := b.Name(seat)
		isDealtIn := func(r *board.Scored) bool {
			return slices.ContainsFunc(r.Hands, func(h *event.Hand) bool { return h.Player == seat.Player })
		}
		if book.bySpelling[name] != nil || seat.Withdrew() || !p.hasGame && !slices.ContainsFunc(p.rounds, isDealtIn) {
			continue
		}
		key := entry.Caseless(name)
		book.byCaseless[key] = cmp.Or(book.byCaseless[key], &PlayerRecord{Name: name})
		book.bySpelling[name] = book.byCaseless[key]
	}
}

func (book recordBook) recordOf(s *Session, p event.Player) *PlayerRecord {
	return book.bySpelling[s.name(p)]
}

// add counts a part, which must be no older than the last, and returns who won it.
func (book recordBook) add(p part) (winners []string) {
	game := p.Session.Rules().Game()
	for _, r := range p.rounds {
		for _, h := range r.Hands {
			book.recordOf(p.Session, h.Player).addRound(game, h, slices.Contains(r.Winners, h))
		}
	}
	if !p.hasGame || !p.Session.isWon() {
		return nil
	}
	book.addGame(p.Session)
	for _, seat := range p.Session.board.Result.Winners {
		winners = append(winners, book.recordOf(p.Session, seat.Player).Name)
	}
	return winners
}

// addGame counts a finished game. Partners are not each other's rivals.
func (book recordBook) addGame(s *Session) {
	b := s.board
	for i, money := range b.Winnings() {
		seat := b.Seats[i]
		if seat.Withdrew() {
			continue
		}
		record := book.recordOf(s, seat.Player)
		record.GamesPlayed++
		record.Money += money
		if b.HasWon(seat) {
			record.GamesWon++
			book.runs[record]++
		} else {
			book.runs[record] = 0
		}
		record.LongestRun = max(record.LongestRun, book.runs[record])
		for _, other := range b.Seats {
			if other.Side != seat.Side && !other.Withdrew() {
				record.addGameAgainst(book.recordOf(s, other.Player).Name, b.Compare(seat, other))
			}
		}
	}
}

// table returns the records by games won, and then by name.
func (book recordBook) table() []PlayerRecord {
	records := make([]PlayerRecord, 0, len(book.byCaseless))
	for _, r := range book.byCaseless {
		slices.SortFunc(r.Against, func(a, b Rivalry) int { return cmp.Compare(entry.Caseless(a.Opponent), entry.Caseless(b.Opponent)) })
		records = append(records, *r)
	}
	slices.SortFunc(records, func(a, b PlayerRecord) int {
		return cmp.Or(b.GamesWon-a.GamesWon, cmp.Compare(entry.Accentless(a.Name), entry.Accentless(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	for i := range records {
		records[i].Place = 1 + slices.IndexFunc(records, func(r PlayerRecord) bool { return r.GamesWon == records[i].GamesWon })
	}
	return records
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

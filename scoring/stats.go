package scoring

import (
	"cmp"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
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
	Place        int              // by games won; level players share one
	LongestRun   int              // of wins, in the games that they played
	Rating       int              // 1500 at the start of the season, and more for finishing ahead of good players
	Unpaid       houserules.Money // the part of Money that has not been marked as paid
	ByPreset     []Average        // as Averages, but with each preset apart from its game
}

// Average is a player's rounds of one game. Games are kept apart because some want high scores, and some low.
type Average struct {
	Game   houserules.Game
	Rounds int
	Points int    // in all those rounds
	Preset string // only in ByPreset
}

// Rivalry is how often a player has finished ahead of another, and behind.
type Rivalry struct {
	Opponent      string
	Ahead, Behind int
}

// SameName reports whether two names are one player's, from one session to another.
func SameName(one, other string) bool { return entry.Caseless(one) == entry.Caseless(other) }

// A register adds up the players' records, a part at a time, the oldest first.
type register struct {
	byCaseless map[string]*PlayerRecord
	runs       map[*PlayerRecord]int // of wins, up to the last game that was added
}

// openRecords opens a record for everyone in the parts, who keeps the spelling that comes first.
func openRecords(parts []part) register {
	reg := register{map[string]*PlayerRecord{}, map[*PlayerRecord]int{}}
	for _, p := range parts {
		for _, s := range p.showings {
			reg.byCaseless[s.caseless] = cmp.Or(reg.byCaseless[s.caseless], &PlayerRecord{Name: s.name})
		}
	}
	return reg
}

func (reg register) recordOf(s showing) *PlayerRecord { return reg.byCaseless[s.caseless] }

// add counts a part, and returns who won it.
func (reg register) add(p part) (winners []string) {
	for _, s := range p.showings {
		record := reg.recordOf(s)
		record.addRounds(p, s)
		record.Money += s.money
		record.Unpaid += s.unpaid
		if s.place == 0 {
			continue
		}
		record.GamesPlayed++
		if s.won {
			record.GamesWon++
			reg.runs[record]++
			winners = append(winners, record.Name)
		} else {
			reg.runs[record] = 0
		}
		record.LongestRun = max(record.LongestRun, reg.runs[record])
		for _, rival := range p.rivalsOf(s) {
			record.addGameAgainst(reg.recordOf(rival).Name, s.place-rival.place)
		}
	}
	return winners
}

// table returns the records by games won, and then by name.
func (reg register) table() []PlayerRecord {
	records := make([]PlayerRecord, 0, len(reg.byCaseless))
	for _, r := range reg.byCaseless {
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

func (r *PlayerRecord) addRounds(p part, s showing) {
	if s.rounds == 0 {
		return
	}
	r.RoundsPlayed += s.rounds
	r.RoundsWon += s.roundsWon
	r.Gins += s.gins
	r.Undercuts += s.undercuts
	r.Averages = withAverage(r.Averages, Average{Game: p.game, Rounds: s.rounds, Points: s.points})
	r.ByPreset = withAverage(r.ByPreset, Average{Game: p.game, Rounds: s.rounds, Points: s.points, Preset: p.preset})
}

func withAverage(averages []Average, more Average) []Average {
	i := slices.IndexFunc(averages, func(a Average) bool { return a.Game == more.Game && a.Preset == more.Preset })
	if i < 0 {
		return append(averages, more)
	}
	averages[i].Rounds += more.Rounds
	averages[i].Points += more.Points
	return averages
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

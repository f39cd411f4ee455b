package ledger

import (
	"database/sql"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

const (
	earliestDay = "0000-01-01"
	latestDay   = "9999-12-31"
)

// zoneSlack is by how many days a session's stored span may be out. It was worked out in the time zone of whoever
// last changed the session, and two zones can be 26 hours apart.
const zoneSlack = 2

// nearDays is the SQL condition for every copy of a game that may have been played in a period. daysAround gives its arguments.
const nearDays = `root IN (SELECT root FROM sessions WHERE last_day >= ? AND first_day <= ?)`

func daysAround(from, until scoring.Day) []any {
	return []any{shifted(from, -zoneSlack, earliestDay), shifted(until, zoneSlack, latestDay)}
}

// EachGame hands over the games that could count from one day until another, the oldest first, and holds only a few
// at a time. An empty day is an open end. Games up to zoneSlack days outside are given too.
// A game comes with all the copies that imports have made of it, so that the caller can count just one.
func (l *Ledger) EachGame(from, until scoring.Day, visit func(copies []saved.Session)) error {
	return unlessEmpty(l.transact(reading, func(tx *transaction) error { return tx.eachGame(from, until, visit) }))
}

func (tx *transaction) eachGame(from, until scoring.Day, visit func(copies []saved.Session)) error {
	headings, err := collect(tx, scanHeading, selectHeadings+` WHERE `+nearDays+` ORDER BY min(id) OVER (PARTITION BY root), id`, daysAround(from, until)...)
	if err != nil {
		return err
	}
	var copies []saved.Session
	for s, err := range tx.sessions(headings) {
		if err != nil {
			return err
		}
		if copies != nil && copies[0].About().ID != s.About().ID {
			visit(copies)
			copies = nil
		}
		copies = append(copies, s)
	}
	if copies != nil {
		visit(copies)
	}
	return nil
}

// shifted adds days to a day. It returns the limit for an empty day, or for a year past four digits.
func shifted(day scoring.Day, by int, limit string) string {
	date, err := time.Parse(time.DateOnly, string(day))
	later := date.AddDate(0, 0, by)
	if err != nil || later.Year() < 0 || later.Year() > 9999 {
		return limit
	}
	return later.Format(time.DateOnly)
}

// LastDay returns the last day on which anything was played, or none. Played is given the copies of one game, and
// says on which day it was last played, if on any. It is asked of the newest games only, until no other could be later.
func (l *Ledger) LastDay(played func(copies []saved.Session) scoring.Day) (last scoring.Day, err error) {
	err = l.transact(reading, func(tx *transaction) error {
		rows, err := tx.Query(`SELECT root, last_day FROM sessions ORDER BY last_day DESC`)
		if err != nil {
			return err
		}
		defer rows.Close()
		last, err = tx.lastDayAmong(rows, played)
		return err
	})
	return last, unlessEmpty(err)
}

func (tx *transaction) lastDayAmong(newestFirst *sql.Rows, played func(copies []saved.Session) scoring.Day) (last scoring.Day, err error) {
	for newestFirst.Next() {
		var root, storedDay string
		if err := newestFirst.Scan(&root, &storedDay); err != nil {
			return "", damage{err}
		}
		if storedDay <= shifted(last, -zoneSlack, earliestDay) {
			break
		}
		copies, err := tx.loadWhere(`root = ?`, root)
		if err != nil {
			return "", err
		}
		last = max(last, played(copies))
	}
	return last, newestFirst.Err()
}

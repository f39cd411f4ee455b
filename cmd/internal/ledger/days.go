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

// Between returns the sessions that could count from one day until another, the oldest first. An empty day is an
// open end. It may give a few too many, and with any game it gives every copy of it, for only one of those counts.
func (l *Ledger) Between(from, until scoring.Day) (sessions []saved.Session, err error) {
	err = l.transact(reading, func(tx *transaction) (err error) {
		if tx.format == 1 || from == "" && until == "" {
			sessions, err = tx.loadWhere(`true`)
			return err
		}
		sessions, err = tx.loadWhere(`root IN (SELECT root FROM sessions WHERE last_day >= ? AND first_day <= ?)`,
			shifted(from, -zoneSlack, earliestDay), shifted(until, zoneSlack, latestDay))
		return err
	})
	return sessions, unlessEmpty(err)
}

// shifted returns the day so many later, or the limit if there is none.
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
		query := `SELECT root, last_day FROM sessions ORDER BY last_day DESC`
		if tx.format == 1 {
			query = `SELECT root, '` + latestDay + `' FROM sessions`
		}
		rows, err := tx.Query(query)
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

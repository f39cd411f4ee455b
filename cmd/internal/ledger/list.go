package ledger

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"modernc.org/sqlite"

	"github.com/example/rummy/cmd/internal/saved"
)

// Summary is a line in the list of sessions.
type Summary = saved.Summary

// List returns a summary of every session, the newest first.
func (l *Ledger) List() (list []Summary, err error) {
	err = l.transact(reading, func(tx *sql.Tx) (err error) {
		list, err = collect(tx, scanSummary, `
			SELECT id, game, name, started, finished, id IN current,
				(SELECT json_group_array(player ORDER BY seat) FROM totals WHERE session = id)
			FROM sessions ORDER BY started DESC, id DESC`)
		return err
	})
	return list, unlessEmpty(err)
}

func scanSummary(rows *sql.Rows) (s Summary, err error) {
	var started, players string
	if err := rows.Scan(&s.Number, &s.Game, &s.Name, &started, &s.Finished, &s.Current, &players); err != nil {
		return s, err
	}
	return s, errors.Join(s.Started.UnmarshalText([]byte(started)), json.Unmarshal([]byte(players), &s.Players))
}

// All returns every session, the oldest first, and the number of the current one or 0.
func (l *Ledger) All() (all []Stored, current int, err error) {
	err = l.transact(reading, func(tx *sql.Tx) (err error) {
		if all, err = loadWhere(tx, `true`); err != nil {
			return err
		}
		return tx.QueryRow(`SELECT coalesce(max(session), 0) FROM current`).Scan(&current)
	})
	return all, current, unlessEmpty(err)
}

// Evening returns a session after those that it is a rematch of, the first of them first.
func (l *Ledger) Evening(last Stored) (evening []Stored, err error) {
	evening = []Stored{last}
	err = l.transact(reading, func(tx *sql.Tx) error {
		for evening[0].About().RematchOf != "" {
			earlier, err := loadWhere(tx, `root = ? AND id < ?`, evening[0].About().RematchOf, evening[0].Number)
			if err != nil || len(earlier) == 0 {
				return err
			}
			evening = slices.Insert(evening, 0, earlier[0])
		}
		return nil
	})
	return evening, unlessEmpty(err)
}

func unlessEmpty(err error) error {
	if errors.Is(err, errEmpty) {
		return nil
	}
	return err
}

func loadWhere(tx *sql.Tx, condition string, args ...any) ([]Stored, error) {
	numbers, err := collect(tx, func(rows *sql.Rows) (n int, err error) {
		err = rows.Scan(&n)
		return n, err
	}, `SELECT id FROM sessions WHERE `+condition+` ORDER BY id`, args...)
	sessions := make([]Stored, len(numbers))
	for i, number := range numbers {
		if err == nil {
			sessions[i], err = load(tx, number)
		}
	}
	return sessions, err
}

// collect runs a query, and scans each row.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, unreadable(err)
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// unreadable takes a row that was found, and could not be scanned, for damage.
func unreadable(err error) error {
	if fromSQLite := (*sqlite.Error)(nil); errors.Is(err, sql.ErrNoRows) || errors.As(err, &fromSQLite) {
		return err
	}
	return damage{err}
}

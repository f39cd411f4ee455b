package ledger

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

// List returns a summary of every session, the newest first.
func (l *Ledger) List() (list []saved.Summary, err error) {
	err = l.transact(reading, func(tx *transaction) (err error) {
		list, err = collect(tx, scanSummary, `
			SELECT id, game, coalesce((SELECT event ->> 'preset' FROM events WHERE session = id AND seq = 1 AND json_valid(event)), ''), name,
				started, last_date, last_entered, finished, id IN current,
				(SELECT json_group_array(player ORDER BY seat) FROM totals WHERE session = id),
				(SELECT json_group_array(player ORDER BY seat) FROM totals WHERE session = id AND won)
			FROM sessions ORDER BY started DESC, id DESC`)
		if err != nil {
			return err
		}
		return tx.completeByReplay(list)
	})
	return list, unlessEmpty(err)
}

// scanSummary reads a row of the list. It works out the day in this time zone, which may not be the one in which the session was saved.
func scanSummary(rows *sql.Rows) (s saved.Summary, err error) {
	var started, players, winners []byte
	var lastEntered string
	err = rows.Scan(&s.Number, &s.Game, &s.Preset, &s.Name, &started, &s.Day, &lastEntered, &s.Finished, &s.Current, &players, &winners)
	if err != nil {
		return s, err
	}
	if entered, err := time.Parse(time.RFC3339, lastEntered); err == nil {
		s.Day = max(s.Day, scoring.DayOf(entered))
	}
	return s, errors.Join(s.Started.UnmarshalText(started), json.Unmarshal(players, &s.Players), json.Unmarshal(winners, &s.Winners))
}

// completeByReplay fills in the winners and the day, which an older format does not store. A session that cannot be replayed keeps neither.
func (tx *transaction) completeByReplay(list []saved.Summary) error {
	summaries := map[int]*saved.Summary{}
	for i := range list {
		summaries[list[i].Number] = &list[i]
	}
	return tx.eachSound(`last_date = '' AND last_entered = ''`, func(s saved.Session) error {
		if summary := summaries[s.Number]; summary != nil {
			summary.Winners = s.Standings().Winners
			_, summary.Day = s.Days()
		}
		return nil
	})
}

// Each hands over every session, the oldest first, holding only a few at a time. It passes over those that are
// damaged, or newer, and returns an error for each. No lock is held while visit runs, so a slow one holds up no game.
func (l *Ledger) Each(visit func(s saved.Session, isCurrent bool) error) (passedOver []error, err error) {
	var headings []heading
	var current int
	err = l.transact(reading, func(tx *transaction) (err error) {
		headings, err = tx.headings(`true`)
		if err != nil {
			return err
		}
		current, err = tx.current()
		return err
	})
	if err != nil {
		return nil, unlessEmpty(err)
	}
	for _, batch := range batches(headings) {
		sessions, err := l.replayRange(batch[0].number, batch[len(batch)-1].number)
		if err != nil {
			return nil, err
		}
		for _, read := range sessions {
			if errors.As(read.err, new(unreadable)) {
				passedOver = append(passedOver, l.explain(read.err))
				continue
			}
			if read.err != nil {
				return nil, l.explain(read.err)
			}
			if err := visit(read.stored, read.stored.Number == current); err != nil {
				return nil, err
			}
		}
	}
	return passedOver, nil
}

func (l *Ledger) replayRange(first, last int) (sessions []replayed, err error) {
	err = l.transact(reading, func(tx *transaction) error {
		headings, err := tx.headings(`id BETWEEN ? AND ?`, first, last)
		if err != nil {
			return err
		}
		sessions = slices.Collect(tx.replayEach(headings))
		return nil
	})
	return sessions, err
}

// Rematches returns the run of rematches that ends with a session, the oldest first.
func (l *Ledger) Rematches(last saved.Session) (games []saved.Session, err error) {
	games = []saved.Session{last}
	err = l.transact(reading, func(tx *transaction) error {
		for games[0].About().RematchOf != "" {
			earlier, err := tx.loadWhere(`root = ? AND id < ?`, games[0].About().RematchOf, games[0].Number)
			if err != nil || len(earlier) == 0 {
				return err
			}
			games = slices.Insert(games, 0, earlier[0])
		}
		return nil
	})
	return games, unlessEmpty(err)
}

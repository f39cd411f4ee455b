package ledger

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/example/rummy/cmd/internal/saved"
)

// List returns a summary of every session, the newest first.
func (l *Ledger) List() (list []saved.Summary, err error) {
	err = l.transact(reading, func(tx *transaction) (err error) {
		won, day := `won`, `iif(last_day = '`+latestDay+`', '', last_day)`
		if tx.format == 1 {
			won, day = `false`, `''`
		}
		list, err = collect(tx, scanSummary, `
			SELECT id, game, coalesce((SELECT event ->> 'preset' FROM events WHERE session = id AND seq = 1 AND json_valid(event)), ''), name,
				started, `+day+`, finished, id IN current,
				(SELECT json_group_array(player ORDER BY seat) FROM totals WHERE session = id),
				(SELECT json_group_array(player ORDER BY seat) FROM totals WHERE session = id AND `+won+`)
			FROM sessions ORDER BY started DESC, id DESC`)
		if err != nil || tx.format > 1 {
			return err
		}
		return tx.completeByReplay(list)
	})
	return list, unlessEmpty(err)
}

func scanSummary(rows *sql.Rows) (s saved.Summary, err error) {
	var started, players, winners []byte
	if err := rows.Scan(&s.Number, &s.Game, &s.Preset, &s.Name, &started, &s.Day, &s.Finished, &s.Current, &players, &winners); err != nil {
		return s, err
	}
	return s, errors.Join(s.Started.UnmarshalText(started), json.Unmarshal(players, &s.Players), json.Unmarshal(winners, &s.Winners))
}

// completeByReplay is for format 1, which lists neither winners nor days. A session that cannot be replayed has none.
func (tx *transaction) completeByReplay(list []saved.Summary) error {
	headings, err := tx.headings(`true`)
	if err != nil {
		return err
	}
	summaries := map[int]*saved.Summary{}
	for i := range list {
		summaries[list[i].Number] = &list[i]
	}
	for _, batch := range batches(headings) {
		for _, read := range tx.replayEach(batch) {
			if summary := summaries[read.stored.Number]; summary != nil && read.err == nil {
				summary.Winners = append(summary.Winners, read.stored.Standings().Winners...)
				_, summary.Day = read.stored.Days()
			}
		}
	}
	return nil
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
		sessions = tx.replayEach(headings)
		return nil
	})
	return sessions, err
}

// Rematches returns a session after those that it is a rematch of, the first of them first.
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

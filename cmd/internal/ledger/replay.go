package ledger

import (
	"database/sql"
	"fmt"
	"hash/crc32"
	"iter"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

type eventRow struct {
	seq      int
	event    string        // as the driver gives it: bytes would be one more copy
	checksum sql.NullInt64 // format 1 has none
}

// replayed is a session, or its number and the reason that it cannot be read.
type replayed struct {
	stored saved.Session
	err    error
}

// checksum covers where an event is as well as what it says: it is the CRC-32 of "SESSION SEQ EVENT".
func checksum(session, seq int, event []byte) int64 {
	place := crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %d ", session, seq))
	return int64(crc32.Update(place, crc32.IEEETable, event))
}

// These bound what is held, however many years there are.
const (
	eventsAtOnce   = 3000
	sessionsAtOnce = 128
)

// batches parts sessions into runs that are small enough to hold at once.
func batches(headings []heading) (runs [][]heading) {
	start, events := 0, 0
	for i, h := range headings {
		events += h.events
		if events >= eventsAtOnce || i == len(headings)-1 {
			runs = append(runs, headings[start:i+1])
			start, events = i+1, 0
		}
	}
	return runs
}

// replayEach yields the sessions in order. It reads ahead, so that every core is replaying some while the caller works on one.
func (tx *transaction) replayEach(headings []heading) iter.Seq[replayed] {
	return func(yield func(replayed) bool) {
		var ahead []<-chan replayed
		unread, eventsAhead := headings, 0
		for _, h := range headings {
			for ; len(unread) > 0 && eventsAhead < eventsAtOnce && len(ahead) < sessionsAtOnce; unread = unread[1:] {
				ahead = append(ahead, tx.startReplay(unread[0]))
				eventsAhead += unread[0].events
			}
			if !yield(<-ahead[0]) {
				return
			}
			ahead, eventsAhead = ahead[1:], eventsAhead-h.events
		}
	}
}

// startReplay reads a session's rows, and replays them in the background.
func (tx *transaction) startReplay(h heading) <-chan replayed {
	done, stored := make(chan replayed, 1), saved.Session{Number: h.number, UID: h.uid, Origin: h.origin}
	rows, err := tx.eventRows(h.number)
	if err != nil {
		done <- replayed{stored, inSession(h.number, err)}
		return done
	}
	go func() {
		stored.Session, err = h.replay(rows)
		done <- replayed{stored, err}
	}()
	return done
}

func (tx *transaction) eventRows(session int) ([]eventRow, error) {
	return collect(tx, func(rows *sql.Rows) (row eventRow, err error) {
		err = rows.Scan(&row.seq, &row.event, &row.checksum)
		return row, err
	}, `SELECT seq, event, checksum FROM events WHERE session = ? ORDER BY seq`, session)
}

func (h heading) replay(rows []eventRow) (*scoring.Session, error) {
	if len(rows) != h.events {
		return nil, unreadable{h.number, fmt.Errorf("it has %d events, and should have %d", len(rows), h.events)}
	}
	stored := make([]string, len(rows))
	var data []byte
	for i, row := range rows {
		stored[i], data = row.event, append(data[:0], row.event...)
		if row.checksum.Valid && row.checksum.Int64 != checksum(h.number, i+1, data) {
			return nil, unreadable{h.number, fmt.Errorf("event %d does not match its checksum", i+1)}
		}
	}
	events, err := saved.ReadEvents(stored)
	if err != nil {
		return nil, unreadable{h.number, err}
	}
	session, err := scoring.Replay(events)
	if err != nil {
		return nil, unreadable{h.number, err}
	}
	return session, nil
}

// inSession adds the session's number to a corruption error.
func inSession(number int, err error) error {
	if isDamage(err) {
		return unreadable{number, err}
	}
	return err
}

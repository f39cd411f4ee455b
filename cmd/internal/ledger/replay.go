package ledger

import (
	"database/sql"
	"fmt"
	"hash/crc32"
	"runtime"
	"sync"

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

// batches parts sessions into runs that are small enough to hold at once, however many years there are.
func batches(headings []heading) (runs [][]heading) {
	const eventsAtOnce = 2000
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

// replayEach reads the sessions one after another, and meanwhile has every core replay those that have been read.
func (tx *transaction) replayEach(headings []heading) []replayed {
	results := make([]replayed, len(headings))
	jobs := make(chan func(), 32)
	var workers sync.WaitGroup
	for range min(len(headings), runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for job := range jobs {
				job()
			}
		})
	}
	for i, h := range headings {
		result := &results[i]
		result.stored = saved.Session{Number: h.number, UID: h.uid, Origin: h.origin}
		rows, err := tx.eventRows(h.number)
		if err != nil {
			result.err = inSession(h.number, err)
			continue
		}
		jobs <- func() { result.stored.Session, result.err = h.replay(rows) }
	}
	close(jobs)
	workers.Wait()
	return results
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
	stored := make([][]byte, len(rows))
	for i, row := range rows {
		stored[i] = []byte(row.event)
		if row.checksum.Valid && row.checksum.Int64 != checksum(h.number, i+1, stored[i]) {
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

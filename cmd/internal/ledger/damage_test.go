package ledger

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestAFlippedBitInAnEventOrItsRowNamesTheSessionAndIsNeverAWrongTotal(t *testing.T) {
	f := newFile(t)
	f.create(game(t, someDay, 19, 30))
	f.create(game(t, someDay, 7))
	sound, event := f.bytes(), f.query(`SELECT event FROM events WHERE session = 1 AND seq = 2`)
	const fieldsBefore, checksumAfter = 9, 4 // bytes: the row's size, id, types, session and seq; and then the checksum
	start := strings.Index(sound, event)
	end := start + len(event)
	for at := start - fieldsBefore; at < end+checksumAfter; at++ {
		inEvent := at >= start && at < end
		for bit := range 8 {
			if inEvent && bit != at%8 {
				continue
			}
			flipped := []byte(sound)
			flipped[at] ^= 1 << bit
			f.overwrite(string(flipped))
			s, err := f.Load(1)
			if err != nil || inEvent || totals(s) != "1:49" { // the index has its own copy of some fields, so not every flip does harm
				wantError(t, err, "damaged in session 1")
			}
			if other, err := f.Load(2); inEvent && (err != nil || totals(other) != "2:7") {
				t.Fatalf("bit %d of byte %d has spoilt the other session: %v", bit, at-start, err)
			}
		}
	}
}

func TestAnEventThatIsOutOfItsPlaceIsDamage(t *testing.T) {
	for name, spoil := range map[string]string{
		"lost":               `DELETE FROM events WHERE session = 1 AND seq = 3`,
		"out of order":       `UPDATE events SET seq = 9 WHERE session = 1 AND seq = 2`,
		"another session's":  `UPDATE events SET (event, checksum) = (SELECT event, checksum FROM events WHERE rowid = 5) WHERE rowid = 2`,
		"with no checksum":   `UPDATE events SET checksum = 'none' WHERE session = 1`,
		"with another score": `UPDATE events SET event = replace(event, '"points":19', '"points":18')`,
	} {
		t.Run(name, func(t *testing.T) {
			f := newFile(t)
			f.create(game(t, someDay, 19, 30))
			f.create(game(t, someDay, 7))
			f.query(spoil)
			_, err := f.Load(1)
			wantError(t, err, "damaged in session 1")
			must(t, f.Delete(1))
			f.wantTotals("2:7")
		})
	}
}

func TestASessionWithARuleThatThisVersionLacksIsNewerAndNotDamaged(t *testing.T) {
	f := newFile(t)
	f.create(game(t, someDay, 19))
	f.create(game(t, someDay, 7))
	first := strings.Replace(f.query(`SELECT event FROM events WHERE rowid = 1`), `"rules":{`, `"rules":{"moon-bonus":"5",`, 1)
	f.query(fmt.Sprintf(`UPDATE events SET event = '%s', checksum = %d WHERE rowid = 1`, first, checksum(1, 1, []byte(first))))
	_, err := f.Load(1)
	wantError(t, err, "newer version")
	if strings.Contains(err.Error(), "damaged") || !strings.Contains(err.Error(), "moon-bonus") {
		t.Errorf("it says: %v", err)
	}
	f.addRound(2, someDay, 1)
}

func TestDamageIsFirstMendedFromTheCopyThatACrashLeft(t *testing.T) {
	f := newFile(t)
	f.create(game(t, someDay, 19, 30))
	must(t, os.WriteFile(f.path+".found.bak", []byte(f.bytes()), 0o600))
	f.query(`DELETE FROM events WHERE session = 1 AND seq = 2`)
	_, err := f.Load(1)
	wantError(t, err, f.path+".found.bak")
}

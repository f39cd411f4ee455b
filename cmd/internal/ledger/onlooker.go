package ledger

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"os"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/example/rummy/scoring"
)

// Onlooker returns a ledger that can only read the same file, from another goroutine.
// It recovers no journal, and gives up on a lock after one try.
func (l *Ledger) Onlooker() *Ledger {
	onlooker := At(l.path)
	onlooker.isOnlooker, onlooker.visiting = true, l.visiting
	return onlooker
}

// What keeps an onlooker from reading, besides damage. The first two may pass with no change to the file.
var (
	ErrLocked   = errors.New("another program has the score file locked")
	ErrCutShort = errors.New("a change to the score file was cut short, and has yet to be taken back")
	ErrNewer    = errors.New("the session is from a newer version of rummy")
)

func (l *Ledger) explainToOnlooker(err error) error {
	fault, _ := errors.AsType[unreadable](err)
	switch {
	case hasCode(err, sqlite3.SQLITE_BUSY):
		return ErrLocked
	case hasCode(err, sqlite3.SQLITE_READONLY_ROLLBACK):
		return ErrCutShort
	case errors.Is(fault.error, scoring.ErrNewer):
		return ErrNewer
	}
	return l.explain(err)
}

// A Version tells one state of the file from another, at the cost of reading its header.
type Version struct {
	file    fs.FileInfo // nil if there is none
	commits uint32      // for two can come within one tick of the file's clock
}

// Version returns the file's, as it is now.
func (l *Ledger) Version() Version {
	l.visiting.Lock()
	defer l.visiting.Unlock()
	file, err := os.Stat(l.path)
	if err != nil || !file.Mode().IsRegular() {
		return Version{}
	}
	var h header
	data, _ := l.firstBytes() // a visit reports any trouble
	_, _ = binary.Decode(data, binary.BigEndian, &h)
	return Version{file, h.Commits}
}

// Exists reports whether there was a file.
func (v Version) Exists() bool { return v.file != nil }

func (v Version) isOfSameFile(other Version) bool {
	return v.Exists() && other.Exists() && os.SameFile(v.file, other.file)
}

// CouldFollow is false if another file has been moved into the place of an earlier one, or one with fewer commits copied over it.
func (v Version) CouldFollow(earlier Version) bool {
	return v.isOfSameFile(earlier) && v.commits >= earlier.commits
}

// Equal reports whether nothing has happened to the file between two versions.
func (v Version) Equal(other Version) bool {
	if !v.isOfSameFile(other) {
		return !v.Exists() && !other.Exists()
	}
	return v.commits == other.commits && v.file.Size() == other.file.Size() && v.file.ModTime().Equal(other.file.ModTime())
}

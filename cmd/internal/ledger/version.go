package ledger

import (
	"encoding/binary"
	"io/fs"
	"os"

	"github.com/example/rummy/cmd/internal/textfile"
)

// A Version tells one state of the file from another, at the cost of reading its header.
type Version struct {
	file    fs.FileInfo // nil if there is none
	commits uint32      // SQLite's count of them. Two commits can have the same time of modification
}

// Version returns the file's present version.
func (l *Ledger) Version() Version {
	l.visiting.Lock()
	defer l.visiting.Unlock()
	file, err := os.Stat(l.path)
	if err != nil || !file.Mode().IsRegular() {
		return Version{}
	}
	var h header
	data, _ := textfile.FirstBytes(l.path, binary.Size(h)) // the next transaction reports any error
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

package ledger

import (
	"fmt"
	"io"
	"os"
)

// This file writes the copies of the score file that are kept before an upgrade, or before a journal is rolled back.

// writeCopy makes a new file, as private as the score file, and flushes it to the drive.
func (l *Ledger) writeCopy(path string, fill func(io.Writer) error) error {
	original, err := os.Stat(l.path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, original.Mode().Perm())
	if err != nil {
		return err
	}
	defer file.Close()
	if err := fill(file); err != nil {
		return err
	}
	return file.Sync()
}

// freeBackupName never gives a name that is taken: scores.db.format1.bak, then scores.db.format1-2.bak.
func (l *Ledger) freeBackupName(label string) string {
	name := l.path + "." + label + ".bak"
	for n := 2; isTaken(name); n++ {
		name = fmt.Sprintf("%s.%s-%d.bak", l.path, label, n)
	}
	return name
}

func isTaken(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

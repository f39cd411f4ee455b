package ledger

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // the driver

	"github.com/example/rummy/cmd/internal/textfile"
)

// A writer takes the exclusive lock as it begins, so that it waits for readers before it has done anything.
// busy_timeout is the wait of one try: see begin.
// synchronous(EXTRA) also syncs the folder once the journal is gone, without which a power cut could undo a commit.
// fullfsync has macOS flush the drive's own cache, as a plain sync does elsewhere.
const connectionOptions = "_txlock=exclusive&_pragma=busy_timeout(1000)&_pragma=foreign_keys(1)" +
	"&_pragma=synchronous(EXTRA)&_pragma=fullfsync(1)&_pragma=temp_store(memory)"

// SQLite's modes of opening a file.
const (
	readOnly  = "ro"
	readWrite = "rw"
	orCreate  = "rwc"
)

// open checks the file, and connects to it. It returns errEmpty if there is no file, and none is to be made.
func (l *Ledger) open(how access) (*sql.DB, error) {
	mode := readWrite // even to read, for only a writer can recover the file after a crash
	info, err := os.Stat(l.path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && how == creating:
		mode = orCreate
		err = l.makeFolder()
	case errors.Is(err, fs.ErrNotExist):
		err = errEmpty
	case err != nil:
		err = l.cannotOpen(err)
	case !info.Mode().IsRegular():
		err = l.cannotOpen(errors.New("it is a folder or a device, not a file"))
	case l.isOnlooker:
		mode, err = readOnly, l.checkHeader()
	default:
		if err = l.checkHeader(); err == nil {
			err = l.recoverJournal()
		}
	}
	if err != nil {
		return nil, err
	}
	return l.connect(mode)
}

func (l *Ledger) connect(mode string) (*sql.DB, error) {
	path, err := filepath.Abs(l.path)
	if err != nil {
		return nil, l.cannotOpen(err)
	}
	db, err := sql.Open("sqlite", textfile.URL(path)+"?mode="+mode+"&"+connectionOptions)
	if err != nil {
		return nil, l.cannotOpen(err)
	}
	return db, nil
}

func (l *Ledger) makeFolder() error {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o700); err != nil {
		return l.cannotOpen(err)
	}
	return nil
}

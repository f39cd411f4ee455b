package ledger

import (
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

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

// open returns errEmpty if there is no file, and none is to be made.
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
	address := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "mode=" + mode + "&" + connectionOptions,
	}
	db, err := sql.Open("sqlite", address.String())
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

// A header is how every SQLite file begins.
type header struct {
	Magic        [16]byte
	_            [2]byte
	WriteVersion byte // 2 if the file has a write-ahead log
	_            [5]byte
	Commits      uint32
	_            [32]byte
	UserVersion  int32
	_            [4]byte
	Application  int32
	_            [31]byte
	SchemaRows   uint16 // on the first page
}

// checkHeader refuses a file that is not ours before SQLite sees it. Merely to open another program's database
// would replay its log or its journal into it.
func (l *Ledger) checkHeader() error {
	data, err := l.firstBytes()
	if err != nil {
		return l.cannotOpen(err)
	}
	var h header
	err = binary.Read(bytes.NewReader(data), binary.BigEndian, &h)
	switch {
	case len(data) == 0:
		return nil
	case err != nil:
		return l.notOurs()
	case h == header{}: // a large first write reaches the header last, and may be under way, or have been killed
		return nil
	case !textfile.IsDatabase(data):
		return l.notOurs()
	case h.Application == applicationID && int(h.UserVersion) > latestFormat:
		return l.newerFormat(int(h.UserVersion))
	case h.Application == applicationID, h.isOfEmptyDatabase():
		return nil
	}
	return l.notOurs()
}

// firstBytes returns as much of a header as the file has.
func (l *Ledger) firstBytes() ([]byte, error) {
	file, err := os.Open(l.path)
	if err != nil {
		return nil, err
	}
	defer file.Close() // before SQLite opens it: closing a file drops every lock that the process has on it
	return io.ReadAll(io.LimitReader(file, int64(binary.Size(header{}))))
}

func (h header) isOfEmptyDatabase() bool {
	return h.Application == 0 && h.UserVersion == 0 && h.SchemaRows == 0 && h.WriteVersion == 1
}

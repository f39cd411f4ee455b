package ledger

import (
	"bytes"
	"encoding/binary"

	"github.com/example/rummy/cmd/internal/textfile"
)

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
	// The file is closed again before SQLite opens it: closing a file drops every lock that the process has on it.
	data, err := textfile.FirstBytes(l.path, binary.Size(header{}))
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

func (h header) isOfEmptyDatabase() bool {
	return h.Application == 0 && h.UserVersion == 0 && h.SchemaRows == 0 && h.WriteVersion == 1
}

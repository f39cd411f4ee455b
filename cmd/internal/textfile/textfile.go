// Package textfile reads text as people's editors and spreadsheets save it, and writes it whole or not at all.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Read returns a file's bytes, unless there are more than so many MiB.
func Read(path string, mebibytes int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, explain("read", path, err)
	}
	defer file.Close()
	tooLarge := fmt.Errorf("%s is past the limit of %d MiB.", path, mebibytes)
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil && info.Size() > mebibytes<<20 {
		return nil, tooLarge
	} else if err == nil {
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	switch size, err := data.ReadFrom(io.LimitReader(file, mebibytes<<20+1)); {
	case err != nil:
		return nil, explain("read", path, err)
	case size > mebibytes<<20:
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

func explain(verb, path string, err error) error {
	if inner := (*fs.PathError)(nil); errors.As(err, &inner) {
		err = inner.Err
	}
	return fmt.Errorf("Cannot %s %s: %w. Check the path.", verb, path, err)
}

// Decode turns UTF-8, UTF-16, UTF-32 or Windows-1252 into UTF-8, with no byte-order mark and with \n ending each line.
func Decode(data []byte) string {
	if from := encodingOf(data); from != nil {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read, and do not fail
	}
	data = bytes.TrimLeft(data, "\uFEFF")
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return string(bytes.TrimSuffix(data, []byte("\x1a")))
}

// encodingOf returns nil for UTF-8. UTF-16 with no mark gives itself away by the zero byte in each ASCII character.
func encodingOf(data []byte) encoding.Encoding {
	beginning := data[:min(len(data), 200)]
	zero := bytes.IndexByte(beginning, 0)
	if bytes.Count(beginning, []byte{0}) < 3 { // a stray one
		zero = -1
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")), zero%2 == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zero >= 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// IsDatabase reports whether the data begins as an SQLite file does.
func IsDatabase(data []byte) bool { return bytes.HasPrefix(data, []byte("SQLite format 3\x00")) }

// Write replaces a file in one step, so that a failure never leaves half of one. It follows a link,
// and will not replace a database.
func Write(path string, data []byte) error {
	target := path
	if linked, err := filepath.EvalSymlinks(path); err == nil {
		target = linked
	}
	info, err := os.Stat(path)
	switch {
	case err == nil && !info.Mode().IsRegular(): // a printer or a pipe cannot be replaced, only written to
		err = os.WriteFile(path, data, 0o600)
	case err == nil && IsDatabase(beginning(target)):
		return fmt.Errorf("%s is a database, and writing to it would destroy it. Name another file.", path)
	default:
		if _, err = os.Stat(filepath.Dir(target)); err == nil {
			err = atomic.WriteFile(target, bytes.NewReader(data))
		}
	}
	if err != nil {
		return explain("write", path, err)
	}
	return nil
}

func beginning(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, 16))
	return data
}

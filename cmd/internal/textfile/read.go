// Package textfile reads text as people's editors and spreadsheets save it, and writes it whole or not at all.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
)

// Read returns a file's bytes, unless there are more than so many MiB.
func Read(path string, mebibytes int64) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return file.Bytes(mebibytes)
}

// FirstBytes returns up to so many bytes from the start of a file.
func FirstBytes(path string, most int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(most)))
}

// File is a file that is being read. Its beginning can be looked at first, even if it is a pipe.
type File struct {
	path   string
	file   *os.File
	reader *bufio.Reader
}

// Open opens a file for reading.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, explain("read", path, err)
	}
	f := &File{path, file, bufio.NewReaderSize(file, 64<<10)}
	if _, err := f.reader.Peek(1); err != nil && err != io.EOF {
		f.Close()
		return nil, explain("read", path, err)
	}
	return f, nil
}

// Close closes the file.
func (f *File) Close() { _ = f.file.Close() }

// Path returns the name by which it was opened.
func (f *File) Path() string { return f.path }

// Beginning returns the first few pages as text, and leaves them to be read.
func (f *File) Beginning() string { return Decode(f.peek()) }

func (f *File) peek() []byte {
	data, _ := f.reader.Peek(f.reader.Size()) // a short file is no error, and reading finds any other
	return data
}

// Bytes returns the whole file, unless there are more than so many MiB.
func (f *File) Bytes(mebibytes int64) ([]byte, error) {
	tooLarge := fmt.Errorf("%s is past the limit of %d MiB.", f.path, mebibytes)
	limit := mebibytes << 20
	var data bytes.Buffer
	if info, err := f.file.Stat(); err == nil {
		if info.Size() > limit {
			return nil, tooLarge
		}
		data.Grow(int(info.Size()) + bytes.MinRead)
	}
	size, err := data.ReadFrom(io.LimitReader(f.reader, limit+1))
	if err != nil {
		return nil, explain("read", f.path, err)
	}
	if size > limit {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// Stream returns a reader for a file that may be too large to hold. It turns UTF-16 and UTF-32 into UTF-8, and drops a
// byte-order mark. It does not convert Windows-1252, which can be told from UTF-8 only by reading the whole file.
func (f *File) Stream() io.Reader {
	text := f.reader
	if from := encodingOf(f.peek()); from != nil && IsUnicode(f.peek()) {
		text = bufio.NewReader(from.NewDecoder().Reader(f.reader))
	}
	for {
		next, _ := text.Peek(len(byteOrderMark))
		if string(next) != byteOrderMark {
			return text
		}
		_, _ = text.Discard(len(byteOrderMark)) // they are in the buffer
	}
}

// MaxLine is the most that may be typed as one answer, one question or one list of cards, in bytes.
const MaxLine = 4 << 10

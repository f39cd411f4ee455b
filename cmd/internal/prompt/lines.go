package prompt

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/example/rummy/cmd/internal/textfile"
)

// ErrLongLine is a line past the limit. The lines after it can still be read.
var ErrLongLine = errors.New("The line is past the limit of 4 KiB.")

// Lines reads a file or a pipe a line at a time, and passes over blank lines and comments.
type Lines struct {
	in         *bufio.Reader
	number     int
	unfinished bool // the input ended in the middle of the last line
	overflow   bool // the rest of a long line is still to be passed over
}

// NewLines reads lines from in.
func NewLines(in io.Reader) *Lines { return &Lines{in: bufio.NewReaderSize(in, 16*textfile.MaxLine)} }

// Next returns the next line that is not blank, and does not begin with #.
func (l *Lines) Next() (string, error) { return l.next(Question{}.saysSomething) }

func (l *Lines) next(wanted func(line string) bool) (string, error) {
	if l.number == 0 {
		l.decodeUTF16()
	}
	for {
		data, err := l.in.ReadSlice('\n')
		wasOverflow := l.overflow
		l.overflow, l.unfinished = errors.Is(err, bufio.ErrBufferFull), errors.Is(err, io.EOF)
		if len(data) == 0 {
			return "", err
		}
		if wasOverflow {
			continue
		}
		l.number++
		line := strings.TrimSpace(textfile.Decode(data))
		switch {
		case l.overflow || len(line) > textfile.MaxLine:
			return "", ErrLongLine
		case wanted(line):
			return line, nil
		}
	}
}

// decodeUTF16 converts the input if it begins with UTF-16's byte-order mark, as a file from Notepad or PowerShell may.
func (l *Lines) decodeUTF16() {
	if first, err := l.in.Peek(1); err == nil && first[0] >= 0xfe {
		l.in = bufio.NewReaderSize(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(l.in), l.in.Size())
	}
}

// Number returns the number of the line that Next last returned.
func (l *Lines) Number() int { return l.number }

// Waiting reports whether more has been read in already, so that Next is unlikely to block.
func (l *Lines) Waiting() bool { return l.in.Buffered() > 0 }

// BadLine is a mistake in a line from a file or a pipe.
type BadLine struct {
	Number int
	Cause  error
}

func (b BadLine) Error() string { return fmt.Sprintf("Line %d: %v", b.Number, b.Cause) }
func (b BadLine) Unwrap() error { return b.Cause }

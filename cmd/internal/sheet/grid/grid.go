// Package grid turns a file into rows of cells, and reads the number or the date in a cell.
// It knows CSV, tables from a chat or a note, and workbooks. It knows nothing of players or rounds.
package grid

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/example/rummy/cmd/internal/textfile"
)

// The limits.
const (
	MaxMiB     = 64 // of a file, and of what a workbook unzips to
	MaxCells   = 5_000_000
	Glance     = 50 // how many rows are enough to tell a sheet's shape
	maxRows    = 250_000
	maxColumns = 400
	maxRowSize = 64 << 10
)

var (
	errTooLong = errors.New("the sheet is past the limit of 250,000 rows. Split it in two.")
	errTooWide = errors.New("the sheet is past the limit of 400 columns. Remove some.")
	errNoSheet = errors.New("this is not CSV or an .xlsx workbook. Unpack it if it is compressed, or save its table as .xlsx or as CSV, with no password.")
	// ErrTooManyCells is the refusal of a sheet past [MaxCells].
	ErrTooManyCells = errors.New("the sheet is past the limit of 5,000,000 cells. Remove its empty rows and columns, or split it.")
)

// A Grid is a text file, or one sheet of a workbook.
type Grid struct {
	Name   string // of a workbook's sheet
	Hidden bool
	Rows   []Row
	Err    error // why the sheet cannot be read, which matters only if it is the one that is wanted
	// AssumedWindows1252 says that the text was not Unicode, and that nobody had said what it was.
	AssumedWindows1252 bool
	Merged             map[Place]bool // a workbook's cells that take up the next column too
	Warnings
}

// A Place is a row's number in the file, and a column counted from 0.
type Place struct{ Row, Column int }

// A Row is a row that has something in it.
type Row struct {
	Number int // in the file
	Cells  []string
}

// Cell returns nothing for a column that the row does not have.
func (r Row) Cell(column int) string {
	if column >= 0 && column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// HasNumber reports whether any cell was meant for a number.
func (r Row) HasNumber() bool { return slices.ContainsFunc(r.Cells, LooksNumeric) }

// Read returns a workbook's sheets, or a text file's one grid. The encoding may be left empty.
func Read(data []byte, encoding string) ([]Grid, error) {
	if startsWith(data, "PK\x03\x04") {
		if encoding != "" {
			return nil, errors.New("this is a workbook, which says how it is encoded. Leave out --encoding.")
		}
		return readWorkbook(data)
	}
	if err := checkIsText(data); err != nil {
		return nil, err
	}
	assumed := encoding == "" && !textfile.IsUnicode(data)
	if encoding != "" {
		from, err := htmlindex.Get(encoding)
		if err != nil {
			return nil, fmt.Errorf("there is no encoding %.30q. "+
				"Type one like utf-8, windows-1250, windows-1251, macintosh, shift_jis or gbk.", encoding)
		}
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read, and do not fail
	}
	g, err := readText(textfile.Decode(data))
	g.AssumedWindows1252 = assumed
	return []Grid{g}, cmp.Or(checkSize(g.Rows), err)
}

func checkSize(rows []Row) error {
	switch {
	case len(rows) > maxRows:
		return errTooLong
	case slices.ContainsFunc(rows, func(row Row) bool { return len(row.Cells) > maxColumns }):
		return errTooWide
	}
	return nil
}

func startsWith(data []byte, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) })
}

// checkIsText refuses a database, an old or locked workbook, a document or a compressed file.
func checkIsText(data []byte) error {
	beginning := bytes.ToLower(bytes.TrimFunc(data[:min(len(data), 20)], IsBlank))
	switch {
	case textfile.IsDatabase(data):
		return errors.New(`this is a database. For another score file, run "rummy export --db FILE --output all.json", and import that.`)
	case startsWith(data, "\xd0\xcf\x11\xe0", "\x1f\x8b"), startsWith(beginning, "<?xml", "<html", "<!doctype", "%pdf"):
		return errNoSheet
	}
	return nil
}

// IsBlank reports whether a character is a space, or shows as nothing.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\uFEFF' || r == 0 }

// tidy trims each cell, and drops the empty ones at the end.
func tidy(cells []string) []string {
	used := 0
	for i := range cells {
		cells[i] = strings.TrimFunc(cells[i], IsBlank)
		if cells[i] != "" {
			used = i + 1
		}
	}
	return cells[:used]
}

// Warnings say what was doubtful in a sheet, or left out.
type Warnings struct {
	Warned []string
	times  map[string]int // by the wording
}

// Warn adds a warning. It keeps only the first few with one wording, so that a fault in every row hides no other.
func (w *Warnings) Warn(format string, args ...any) {
	const most = 8
	if w.times == nil {
		w.times = map[string]int{}
	}
	warning := fmt.Sprintf(format, args...)
	if w.times[format] == most || slices.Contains(w.Warned, warning) {
		return
	}
	if w.times[format]++; w.times[format] == most {
		warning += " Any more like it are not listed."
	}
	w.Warned = append(w.Warned, warning)
}

// WarnOnce adds a warning, unless there is one with this wording.
func (w *Warnings) WarnOnce(format string, args ...any) {
	if w.times[format] == 0 {
		w.Warn(format, args...)
	}
}

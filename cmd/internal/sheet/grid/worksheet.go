package grid

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// This file reads the cells of a workbook's sheet, as the text that a CSV file would have.

// noValue stands for a formula that a program wrote, and no spreadsheet has yet worked out.
const noValue = "=…"

type storedCell struct {
	Place   string  `xml:"r,attr"` // as in B7
	Type    string  `xml:"t,attr"`
	Style   uint    `xml:"s,attr"`
	Formula *string `xml:"f"`
	Value   string  `xml:"v"`
	Text    text    `xml:"is"`
}

// A worksheet gathers the rows of one sheet. A row or a cell that does not give its place follows the one before.
type worksheet struct {
	*workbook
	Grid
	row, column int
	hasResults  bool           // some formula has a value other than 0
	zeros       map[Place]bool // the formulas whose value is 0, if that may only be a placeholder
}

func (w *workbook) readSheet(part string) Grid {
	s := worksheet{workbook: w, Grid: Grid{Merged: map[Place]bool{}}, zeros: map[Place]bool{}}
	s.Err = w.decode(part, &s)
	if s.Err != nil && !errors.Is(s.Err, errTooLong) && !errors.Is(s.Err, errTooWide) && !errors.Is(s.Err, ErrTooManyCells) {
		s.Err = damaged(s.Err)
	}
	s.distrustZeros()
	return s.Grid
}

// distrustZeros takes formulas for unworked if all their values are 0. XlsxWriter stores 0 for a value that it was not given.
func (s *worksheet) distrustZeros() {
	if len(s.zeros) > 0 && s.hasResults {
		s.Warn("A program wrote this workbook, and gave some formulas the value 0. If that is wrong, open it in a spreadsheet, and save it again.")
		return
	}
	for _, row := range s.Rows {
		for column := range row.Cells {
			if s.zeros[Place{row.Number, column}] {
				row.Cells[column] = noValue
			}
		}
	}
}

// UnmarshalXML reads a cell at a time, so that a sheet past a limit is refused before it fills the memory.
func (s *worksheet) UnmarshalXML(decoder *xml.Decoder, _ xml.StartElement) error {
	for {
		token, err := decoder.Token()
		if start, begins := token.(xml.StartElement); begins {
			err = s.visit(decoder, &start)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *worksheet) visit(decoder *xml.Decoder, start *xml.StartElement) error {
	switch start.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attribute(start, "r"))
		s.row, s.column = cmp.Or(number, s.row+1), -1
	case "mergeCell":
		first, last, _ := strings.Cut(attribute(start, "ref"), ":")
		row, _ := strconv.Atoi(strings.TrimLeftFunc(first, unicode.IsLetter))
		s.Merged[Place{row, columnNumber(first) - 1}] = columnNumber(last) > columnNumber(first)
	case "c":
		var cell storedCell
		if err := decoder.DecodeElement(&cell, start); err != nil {
			return err
		}
		return s.add(cell)
	}
	return nil
}

func attribute(element *xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (s *worksheet) add(cell storedCell) error {
	s.column = cmp.Or(columnNumber(cell.Place), s.column+2) - 1
	value, err := s.valueOf(cell)
	value = strings.TrimFunc(value, IsBlank)
	if err != nil || value == "" {
		return err
	}
	if s.Calculation.OnLoad && cell.Formula != nil && cell.Value == "0" {
		s.zeros[Place{s.row, s.column}] = true
	} else if cell.Formula != nil && cell.Value != "" {
		s.hasResults = true
	}
	if len(s.Rows) == 0 || s.Rows[len(s.Rows)-1].Number != s.row {
		s.Rows = append(s.Rows, Row{Number: s.row})
	}
	row := &s.Rows[len(s.Rows)-1]
	missing := max(s.column+1-len(row.Cells), 0)
	switch {
	case s.column >= maxColumns:
		return errTooWide
	case len(s.Rows) > maxRows:
		return errTooLong
	case missing > s.cellsLeft:
		return ErrTooManyCells
	case len(value) > maxRowSize:
		return fmt.Errorf("row %d has a cell past the limit of 64 KiB", s.row)
	}
	s.cellsLeft -= missing
	row.Cells = append(row.Cells, make([]string, missing)...)
	row.Cells[s.column] = value
	return nil
}

// columnNumber returns 2 for B7, and 0 for no place.
func columnNumber(place string) (number int) {
	for _, letter := range strings.ToUpper(place) {
		if letter < 'A' || letter > 'Z' || number > maxColumns {
			break
		}
		number = 26*number + int(letter-'A') + 1
	}
	return number
}

func (w *workbook) valueOf(cell storedCell) (string, error) {
	switch {
	case cell.Type == "inlineStr":
		return string(cell.Text), nil
	case cell.Value == "" && cell.Formula != nil && cell.Type != "str":
		return noValue, nil
	case cell.Value == "":
		return "", nil
	case cell.Type == "b":
		return strings.ToUpper(strconv.FormatBool(cell.Value != "0")), nil
	case cell.Type == "s":
		index, err := strconv.Atoi(cell.Value)
		if err != nil || index < 0 || index >= len(w.shared.Texts) {
			return "", fmt.Errorf("the text of cell %.10s is missing", cell.Place)
		}
		return string(w.shared.Texts[index]), nil
	case cell.Type == "" || cell.Type == "n":
		if number, err := strconv.ParseFloat(cell.Value, 64); err == nil {
			return w.show(number, cell.Style), nil
		}
	}
	return unescape(cell.Value), nil
}

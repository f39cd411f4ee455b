package grid

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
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
	rows        []Row
	row, column int
}

func (w *workbook) readRows(part string) ([]Row, error) {
	sheet := worksheet{workbook: w}
	err := w.eachElement(part, sheet.visit)
	if err != nil && !errors.Is(err, errTooLong) && !errors.Is(err, errTooWide) && !errors.Is(err, ErrTooManyCells) {
		err = damaged(err)
	}
	return sheet.rows, err
}

func (s *worksheet) visit(decoder *xml.Decoder, start *xml.StartElement) error {
	switch start.Name.Local {
	case "row":
		s.row, s.column = s.row+1, -1
		for _, attribute := range start.Attr {
			if number, err := strconv.Atoi(attribute.Value); err == nil && attribute.Name.Local == "r" {
				s.row = number
			}
		}
	case "c":
		var cell storedCell
		if err := decoder.DecodeElement(&cell, start); err != nil {
			return err
		}
		return s.add(cell)
	}
	return nil
}

func (s *worksheet) add(cell storedCell) error {
	s.column = cmp.Or(columnNumber(cell.Place), s.column+2) - 1
	value, err := s.valueOf(cell)
	value = strings.TrimFunc(value, IsBlank)
	if err != nil || value == "" {
		return err
	}
	if len(s.rows) == 0 || s.rows[len(s.rows)-1].Number != s.row {
		s.rows = append(s.rows, Row{Number: s.row})
	}
	row := &s.rows[len(s.rows)-1]
	missing := max(s.column+1-len(row.Cells), 0)
	switch {
	case s.column >= maxColumns:
		return errTooWide
	case len(s.rows) > maxRows:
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
		return cell.Text.String(), nil
	case cell.Value == "" && cell.Formula != nil && cell.Type != "str":
		return noValue, nil
	case cell.Value == "":
		return "", nil
	case cell.Type == "b":
		return strings.ToUpper(strconv.FormatBool(cell.Value != "0")), nil
	case cell.Type == "s":
		index, err := strconv.Atoi(cell.Value)
		if err != nil || index < 0 || index >= len(w.texts) {
			return "", fmt.Errorf("the text of cell %.10s is missing", cell.Place)
		}
		return w.texts[index], nil
	case cell.Type == "" || cell.Type == "n":
		if number, err := strconv.ParseFloat(cell.Value, 64); err == nil {
			return w.show(number, cell.Style), nil
		}
	}
	return cell.Value, nil
}

// show writes a number to the fifteen digits that a spreadsheet trusts, so that a formula's 24.999999999999996 is 25.
func (w *workbook) show(number float64, style uint) string {
	digits := strconv.FormatFloat(number, 'g', 15, 64)
	if style >= uint(len(w.formats)) {
		return digits
	}
	f := w.formats[style]
	switch {
	case number < 0:
		return "-" + f.currency + digits[1:]
	case !f.isDate:
		return f.currency + digits
	case number < 1:
		return serialTime(number).Format(time.TimeOnly)
	case w.from1904:
		number += 1462
	}
	return strings.TrimSuffix(serialTime(number).Format(time.DateTime), " 00:00:00")
}

// A format is what matters here of how a number is shown.
type format struct {
	isDate   bool
	currency string
}

func (w *workbook) readFormats(part string) error {
	type numberFormat struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Own   []numberFormat `xml:"numFmts>numFmt"`
		Cells []numberFormat `xml:"cellXfs>xf"`
	}
	err := w.decode(part, &styles)
	own := map[int]format{}
	for _, f := range styles.Own {
		own[f.ID] = formatOf(f.Code)
	}
	for _, style := range styles.Cells {
		f, isOwn := own[style.ID]
		if !isOwn {
			f = builtInFormat(style.ID)
		}
		w.formats = append(w.formats, f)
	}
	return err
}

// builtInFormat knows the formats that the standard gives by number alone.
func builtInFormat(id int) format {
	if id >= 5 && id <= 8 || id == 42 || id == 44 {
		return format{currency: "$"}
	}
	return format{isDate: id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58}
}

var (
	literals     = pattern(`\[[^\]]*\]|"[^"]*"|[\\_*].`) // in a format: [Red], "pts", \-
	notCurrency  = pattern(`\[\$|_.`)                    // [$-409] only names a locale, and _€ is a space as wide as €
	currencySign = pattern(`\p{Sc}`)
)

func formatOf(code string) format {
	return format{
		isDate:   strings.ContainsAny(literals().ReplaceAllString(code, ""), "dmyhsDMYHS"),
		currency: currencySign().FindString(notCurrency().ReplaceAllString(code, "")),
	}
}

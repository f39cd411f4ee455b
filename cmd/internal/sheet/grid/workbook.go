package grid

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
)

// This file finds the parts of an .xlsx workbook, which is a zip archive of XML files.

type workbook struct {
	contents
	shared struct {
		Texts []text `xml:"si"` // which cells refer to by number
	}
	parts     map[string]*zip.File // by name, in lower case
	formats   []format             // of each style of cell
	cellsLeft int
}

// contents is the part that lists the sheets.
type contents struct {
	Properties struct {
		From1904 bool `xml:"date1904,attr"` // as old Macs counted days
	} `xml:"workbookPr"`
	Calculation struct {
		OnLoad bool `xml:"fullCalcOnLoad,attr"` // a program wrote it, and asks a spreadsheet to work out its formulas
	} `xml:"calcPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

// links is the part that says which other part holds each sheet, the texts and the styles.
type links struct {
	All []struct {
		ID     string `xml:"Id,attr"`
		Type   string `xml:"Type,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
}

func damaged(cause error) error {
	return fmt.Errorf("this workbook is damaged (%w). Open it in a spreadsheet, and save it again.", cause)
}

func readWorkbook(data []byte) (grids []Grid, err error) {
	w, err := unzip(data)
	if err != nil {
		return nil, err
	}
	worksheets, err := w.readSharedParts()
	if err != nil {
		return nil, damaged(err)
	}
	for _, sheet := range w.Sheets {
		if part, hasCells := worksheets[sheet.Link]; hasCells { // a chart can be a sheet too
			g := w.readSheet(part)
			g.Name, g.Hidden = unescape(sheet.Name), sheet.State != "" && sheet.State != "visible"
			grids = append(grids, g)
		}
	}
	if len(grids) == 0 {
		return nil, damaged(errors.New("it has no sheets"))
	}
	return grids, nil
}

// unzip lists the parts, and unpacks none. Their stated sizes can be trusted: package zip fails a part that is larger.
func unzip(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	w := &workbook{parts: map[string]*zip.File{}, cellsLeft: MaxCells}
	room := uint64(MaxMiB << 20)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, fmt.Errorf("this workbook unzips past the limit of %d MiB. Save the sheet of scores by itself, or as CSV.", MaxMiB)
		}
		room -= file.UncompressedSize64
		w.parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	if w.parts["xl/workbook.xml"] == nil {
		return nil, errNoSheet
	}
	return w, nil
}

// readSharedParts reads the contents, the texts and the styles. It returns the name of each sheet's part, by the ID of its link.
func (w *workbook) readSharedParts() (worksheets map[string]string, err error) {
	var linked links
	err = cmp.Or(w.decode("xl/workbook.xml", &w.contents), w.decode("xl/_rels/workbook.xml.rels", &linked))
	worksheets = map[string]string{}
	for _, link := range linked.All {
		part, isAbsolute := strings.CutPrefix(link.Target, "/")
		if !isAbsolute {
			part = path.Join("xl", part)
		}
		switch path.Base(link.Type) {
		case "worksheet":
			worksheets[link.ID] = part
		case "sharedStrings":
			err = cmp.Or(err, w.decode(part, &w.shared))
		case "styles":
			err = cmp.Or(err, w.readFormats(part))
		}
	}
	return worksheets, err
}

// decode reads a part, and then forgets it, so that no more is ever unzipped than unzip counted.
func (w *workbook) decode(name string, into any) error {
	file := w.parts[strings.ToLower(name)]
	if file == nil {
		return fmt.Errorf("it lacks %.60q", name)
	}
	delete(w.parts, strings.ToLower(name))
	part, err := file.Open()
	if err != nil {
		return err
	}
	defer part.Close()
	if err := xml.NewDecoder(part).Decode(into); err != nil && !errors.Is(err, io.EOF) { // a part may be empty
		return err
	}
	_, err = io.Copy(io.Discard, part) // the checksum is tested at the end
	return err
}

// A text is stored either plain, or in runs that each have a style.
type text string

// UnmarshalXML joins the runs.
func (t *text) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	var stored struct {
		Plain string   `xml:"t"`
		Runs  []string `xml:"r>t"`
	}
	err := decoder.DecodeElement(&stored, &start)
	*t = text(unescape(stored.Plain + strings.Join(stored.Runs, "")))
	return err
}

var escaped = pattern(`_x[[:xdigit:]]{4}_`)

// unescape decodes the characters that XML cannot hold, such as _x000D_ for a carriage return.
func unescape(text string) string {
	return escaped().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

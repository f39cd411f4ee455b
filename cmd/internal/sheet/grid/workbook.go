package grid

import (
	"archive/zip"
	"bytes"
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
	parts     map[string]*zip.File // by name, in lower case
	texts     []string             // which cells refer to by number
	formats   []format             // of each style of cell
	from1904  bool                 // as old Macs counted days
	wantsCalc bool                 // a program wrote it, and asks a spreadsheet to work out its formulas
	cellsLeft int
}

// contents is the part that lists the sheets.
type contents struct {
	Properties struct {
		From1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Calculation struct {
		OnLoad bool `xml:"fullCalcOnLoad,attr"`
	} `xml:"calcPr"`
	Sheets []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		Link  string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

// A link leads from the contents to another part.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

func (l link) part() string {
	if name, isAbsolute := strings.CutPrefix(l.Target, "/"); isAbsolute {
		return name
	}
	return path.Join("xl", l.Target)
}

func damaged(cause error) error {
	return fmt.Errorf("this workbook is damaged (%w). Open it in a spreadsheet, and save it again.", cause)
}

func readWorkbook(data []byte) ([]Grid, error) {
	w, err := unzip(data)
	if err != nil {
		return nil, err
	}
	var list contents
	if err := w.decode("xl/workbook.xml", &list); err != nil {
		return nil, damaged(err)
	}
	w.from1904, w.wantsCalc = list.Properties.From1904, list.Calculation.OnLoad
	worksheets, err := w.followLinks()
	if err != nil {
		return nil, damaged(err)
	}
	var grids []Grid
	for _, sheet := range list.Sheets {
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

// unzip only reads the archive's list. The sizes there can be trusted, as package zip fails a part that outgrows its own.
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
		return nil, errors.New("this is not an .xlsx workbook. " +
			"Open it in a spreadsheet and save it as .xlsx or as CSV, or unpack it if it is an archive.")
	}
	return w, nil
}

// followLinks reads the texts and the styles, and returns the part that holds each sheet, by its link.
func (w *workbook) followLinks() (worksheets map[string]string, err error) {
	var links struct {
		All []link `xml:"Relationship"`
	}
	if err := w.decode("xl/_rels/workbook.xml.rels", &links); err != nil {
		return nil, err
	}
	worksheets = map[string]string{}
	for _, l := range links.All {
		switch path.Base(l.Type) {
		case "worksheet":
			worksheets[l.ID] = l.part()
		case "sharedStrings":
			err = w.readTexts(l.part())
		case "styles":
			err = w.readFormats(l.part())
		}
		if err != nil {
			return nil, err
		}
	}
	return worksheets, nil
}

// open gives out each part once, so that no more is ever unzipped than was counted.
func (w *workbook) open(name string) (io.ReadCloser, error) {
	file := w.parts[strings.ToLower(name)]
	if file == nil {
		return nil, fmt.Errorf("it lacks %.60q", name)
	}
	delete(w.parts, strings.ToLower(name))
	return file.Open()
}

func (w *workbook) decode(name string, into any) error {
	part, err := w.open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	return xml.NewDecoder(part).Decode(into)
}

// eachElement reads a part to its end, where its checksum is tested, and visits each element that begins.
func (w *workbook) eachElement(name string, visit func(*xml.Decoder, *xml.StartElement) error) error {
	part, err := w.open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	decoder := xml.NewDecoder(part)
	for {
		token, err := decoder.Token()
		if start, begins := token.(xml.StartElement); begins {
			err = visit(decoder, &start)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// A text is plain, or in runs that each have a style.
type text struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t text) String() string { return unescape(t.Plain + strings.Join(t.Runs, "")) }

var escaped = pattern(`_x[[:xdigit:]]{4}_`)

// unescape reads what XML cannot hold, as _x000D_ for a carriage return.
func unescape(text string) string {
	return escaped().ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

func (w *workbook) readTexts(part string) error {
	return w.eachElement(part, func(decoder *xml.Decoder, start *xml.StartElement) error {
		if start.Name.Local != "si" {
			return nil
		}
		var t text
		err := decoder.DecodeElement(&t, start)
		w.texts = append(w.texts, t.String())
		return err
	})
}

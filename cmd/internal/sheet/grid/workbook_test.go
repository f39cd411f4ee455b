package grid_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

const (
	someTexts  = `<sst count="9999999999999"><si><r><t>A</t></r><r><t>nn</t></r><rPh><t>アン</t></rPh></si></sst>`
	someStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;days&quot;;[Red]\-0"/>` +
		`<numFmt numFmtId="165" formatCode="#,##0.00\ [$€-407]"/><numFmt numFmtId="166" formatCode="[$-409]0\ _€"/>` +
		`<numFmt numFmtId="167" formatCode="#,##0\ &quot;kr&quot;;[Red]\-#,##0\ &quot;kr&quot;"/><numFmt numFmtId="168" formatCode="[$CHF-807]\ 0"/></numFmts><cellXfs>` +
		`<xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/>` +
		`<xf numFmtId="167"/><xf numFmtId="168"/><xf numFmtId="9"/></cellXfs></styleSheet>`
)

// zipped makes a workbook of one sheet, as a program other than a spreadsheet might.
func zipped(t testing.TB, rows, texts, styles string, more ...*zip.FileHeader) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, part := range map[string]string{
		"workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="One" r:id="a"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>`,
		"_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/one.xml"/>` +
			`<Relationship Id="b" Type="x/sharedStrings" Target="texts.xml"/><Relationship Id="c" Type="x/styles" Target="styles.xml"/></Relationships>`,
		"one.xml": "<worksheet><sheetData>" + rows + "</sheetData></worksheet>", "texts.xml": texts, "styles.xml": styles,
	} {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: "xl/" + name})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, part)
	}
	for _, header := range more {
		if _, err := archive.CreateRaw(header); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func rowsIn(data []byte) string {
	grids, err := grid.Read(data, "")
	if err == nil {
		err = grids[0].Err
	}
	if err != nil {
		return err.Error()
	}
	var rows []string
	for _, row := range grids[0].Rows {
		rows = append(rows, fmt.Sprint(row.Number, ":", strings.Join(row.Cells, ",")))
	}
	return strings.Join(rows, " ")
}

var cells = map[string]string{
	`<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="b"><v>1</v></c></row>`:                                    "3:,Ann,,TRUE",
	`<row><c><v>1</v></c><c/><c><v>2</v></c></row><row><c t="inlineStr"><is><t> Bob </t></is></c></row>`:           "1:1,,2 2:Bob",
	`<row><c><f>A2*100</f><v>24.999999999999996</v></c><c><v>2.5</v></c></row>`:                                    "1:25,2.5",
	`<row><c s="1"><v>43531.75</v></c><c s="1" t="str"><f>""</f><v></v></c><c s="1"><v>0.5</v></c></row>`:          "1:2019-03-07 18:00:00,,12:00:00",
	`<row><c s="2"><v>5</v></c><c s="3"><v>-5</v></c><c s="4"><v>5</v></c><c s="99"><v>5</v></c></row>`:            "1:5,-5 €,5,5",
	`<row><c s="5"><v>-5</v></c><c s="6"><v>5</v></c><c s="7"><v>1</v></c></row>`:                                  "1:-5 kr,5 CHF,100%",
	`<row><c t="inlineStr"><is><t>Ann_x000D_</t></is></c><c t="inlineStr"><is><t>_x005F_x0041_</t></is></c></row>`: "1:Ann,_x0041_",
	`<row><c><f>A2</f><v>0</v></c><c><v>0</v></c></row>`:                                                           "1:=…,0",
	`<row><c><f>A2</f><v>0</v></c><c><f>B2</f><v>7</v></c></row>`:                                                  "1:0,7",
	`<row><c t="s"><v>-1</v></c></row>`:                                                                            "this workbook is damaged",
	`<row><c><v>1</v></c></row><row><c><v>2</v></row>`:                                                             "this workbook is damaged",
	`<row><c r="XFDXFDXFDXFDXFDXFD1"><v>1</v></c></row>`:                                                           "the sheet is past the limit",
}

func TestAWorkbooksCellsAreReadAsTheyAreShown(t *testing.T) {
	for rows, want := range cells {
		if got := rowsIn(zipped(t, rows, someTexts, someStyles)); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", rows, got, want)
		}
	}
}

func TestAFormulaWithNoStoredValueIsNeverAnEmptyCell(t *testing.T) {
	grids, err := grid.Read(zipped(t, `<row><c><f>1+1</f><v/></c></row>`, someTexts, someStyles), "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := grid.ReadNumber(grids[0].Rows[0].Cell(0)); err == nil || !strings.Contains(err.Error(), "save it again") {
		t.Errorf("got %v", err)
	}
}

func TestAWorkbookPastTheLimitIsRefusedBeforeItIsUnzipped(t *testing.T) {
	// These parts have no data at all, so only their sizes in the archive's list can give the refusal.
	half := func(name string) *zip.FileHeader {
		return &zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: grid.MaxMiB << 19}
	}
	if got := rowsIn(zipped(t, "", someTexts, someStyles, half("a"), half("b"))); !strings.Contains(got, "unzips past the limit of 64 MiB") {
		t.Errorf("got %s", got)
	}
}

func TestAChangedDigitInAWorkbookIsNoticed(t *testing.T) {
	data := zipped(t, `<row><c><v>1999</v></c></row>`, someTexts, someStyles)
	if got := rowsIn(bytes.Replace(data, []byte("1999"), []byte("1998"), 1)); !strings.Contains(got, "damaged") {
		t.Errorf("got %s", got)
	}
}

// FuzzWorkbook changes the XML inside the archive, where a change to the archive itself would only fail its checksum.
func FuzzWorkbook(f *testing.F) {
	for rows := range cells {
		f.Add(rows, someTexts, someStyles)
	}
	f.Fuzz(func(t *testing.T, rows, texts, styles string) {
		grids, _ := grid.Read(zipped(t, rows, texts, styles), "")
		for _, g := range grids {
			for _, row := range g.Rows {
				if g.Err == nil && row.Cell(len(row.Cells)-1) == "" {
					t.Errorf("row %d ends in an empty cell", row.Number)
				}
			}
		}
	})
}

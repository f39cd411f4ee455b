package sheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
)

// The workbooks in testdata were saved by LibreOffice Calc.
func workbook(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAWorkbookGivesItsOneSheetOfScoresOrTheOneNamed(t *testing.T) {
	for _, c := range []struct{ why, file, sheet, want string }{
		{"formulas and real dates, beside notes and a summary", "family.xlsx", "", "Ann Zoë: 10 25 @2021-04-03, 30 -15 @2021-04-03, 0 7 @2021-04-05"},
		{"days counted from 1904", "mac.xlsx", "", "Ann Bob: 10 0 @2019-03-07"},
		{"names merged over two columns", "club.xlsx", "2019", "Ann Bob: 10 0, 5 20"},
		{"a row for each player", "club.xlsx", "2020", "Ann Bob: 0 23 @2020-01-05"},
		{"several", "club.xlsx", "", `file: this workbook has scores in "2019", "2020" and "Spoilt". Import one at a time, as with --sheet 2019.`},
		{"no such sheet", "club.xlsx", "2021", `file: there is no sheet "2021". This workbook has "2019", "2020", "Spoilt" and "Money".`},
		{"a formula that failed", "club.xlsx", "spoilt", `file, sheet "Spoilt": row 3, column Bob: "#DIV/0!" is not a whole number.`},
		{"numbers shown as money", "club.xlsx", "Money", `file, sheet "Money": row 2, column Ann: "-5 $" is money`},
	} {
		got := readWith(workbook(t, c.file), sheet.Options{Sheet: c.sheet})
		if !strings.HasPrefix(got, c.want) || strings.Contains(got, " ! ") {
			t.Errorf("%s: got %s, want %s", c.why, got, c.want)
		}
	}
}

func TestAScoreMergedOverTwoPlayersGetsAWarning(t *testing.T) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, part := range map[string]string{
		"workbook.xml":            `<workbook><sheets><sheet name="One" id="a"/></sheets></workbook>`,
		"_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="one.xml"/></Relationships>`,
		"one.xml": `<worksheet><row><c t="str"><v>Ann</v></c><c t="str"><v>Bob</v></c></row><row><c><v>1</v></c><c><v>2</v></c></row>` +
			`<row><c><v>25</v></c></row><mergeCell ref="A3:B3"/></worksheet>`,
	} {
		w, err := archive.Create("xl/" + name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, part)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if got, want := read(data.String(), sheet.Flags{}), "Ann Bob: 1 2, 25 - ! Row 3 has one score merged"; !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

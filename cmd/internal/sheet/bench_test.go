package sheet_test

import (
	"fmt"
	"testing"

	"github.com/example/rummy/cmd/internal/sheet"
)

// BenchmarkReadTenYears reads 2,000 games of 20 rounds, kept in two shapes.
func BenchmarkReadTenYears(b *testing.B) {
	columns, rows := []byte("Date,Game,Round,Ann,Bob,Cy\n"), []byte("Date,Game,Round,Player,Score\n")
	for n := range 2000 * 20 {
		start := fmt.Sprintf("%d/%d/%d,%d,%d", 1+n/20%28, 1+n/560%12, 2015+n/6720, 1+n/20, 1+n%20)
		columns = fmt.Appendf(columns, "%s,%d,%d,%d\n", start, n*n%61, n*7%53, n*13%47)
		rows = fmt.Appendf(rows, "%s,Ann,%d\n%[1]s,Bob,%[3]d\n%[1]s,Cy,%[4]d\n", start, n*n%61, n*7%53, n*13%47)
	}
	for name, data := range map[string][]byte{"a column for each player": columns, "a row for each player": rows} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := sheet.Read(data, sheet.Options{Flags: sheet.Flags{Split: "Game"}, Rules: catalogue{}}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

package typed

import (
	"errors"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

func TestALineIsSplitAsItWasMeant(t *testing.T) {
	for _, c := range []struct{ system, line, want string }{
		{"linux", `penalty O'Neil 5 --why "looked at stock"`, `penalty|O'Neil|5|--why|looked at stock`},
		{"linux", `penalty O'Neil 5 --why 'it's no run'`, `penalty|O'Neil|5|--why|it's no run`},
		{"linux", `ask can I lay 'em off if it's late`, `ask|can|I|lay|'em|off|if|it's|late`},
		{"linux", `rename "Mary Ann" 't`, `rename|Mary Ann|'t`},
		{"linux", `bonus Ann 5 --why=“the cut”`, `bonus|Ann|5|--why=the cut`},
		{"linux", `round "Mary Ann": out`, `round|Mary Ann:|out`},
		{"linux", `--why "a \"run\"" --name ""`, `--why|a "run"|--name|`},
		{"linux", `import My\ Scores.csv`, `import|My Scores.csv`},
		{"windows", `import C:\Cards\new.csv --name "a b"`, `import|C:\Cards\new.csv|--name|a b`},
		{"windows", `import "C:\My Cards\" \\host\x`, `import|C:\My Cards\|\\host\x`},
	} {
		words, err := split(c.line, c.system)
		if got := strings.Join(words, "|"); err != nil || got != c.want {
			t.Errorf("on %s, %s is %s (%v), want %s", c.system, c.line, got, err, c.want)
		}
	}
}

func TestADoubleQuoteMustBeClosed(t *testing.T) {
	if words, err := Split(`penalty Bob --why "looked`); err == nil {
		t.Errorf("it is split as %q", words)
	}
}

func TestACommandIsQuotedForItsOwnShell(t *testing.T) {
	for _, c := range []struct{ system, path, want string }{
		{"linux", "/my cards/s.db", `--db '/my cards/s.db'`},
		{"linux", "#1$AP", `--db \#1\$AP`},
		{"windows", "Ann's $(x)", `--db 'Ann''s $(x)'`},
		{"windows", `C:\Cards\s.db`, `--db C:\Cards\s.db`},
		{"windows", `C:\My Cards\s.db`, `--db "C:\My Cards\s.db"`},
	} {
		if got := forShell([]string{"--db", c.path}, c.system); got != c.want {
			t.Errorf("on %s it is %s, want %s", c.system, got, c.want)
		}
	}
}

func TestNamesArePartedByCommasOrElseBySpaces(t *testing.T) {
	for line, want := range map[string]string{
		"Ann Bob and Cy":          "Ann|Bob|Cy",
		"Ann and Bob and Cy":      "Ann|Bob|Cy",
		"Pat vs Sam":              "Pat|Sam",
		"AB VS CD":                "AB|VS|CD",
		"Mum and Dad,Bob,Cy":      "Mum and Dad|Bob|Cy",
		"Mary Ann,Bob and Cy":     "Mary Ann|Bob|Cy",
		`"Lee, Jr." O'Neil`:       "Lee, Jr.|O'Neil",
		"'t Hooft,Mary O'Neil,Cy": "'t Hooft|Mary O'Neil|Cy",
	} {
		names, err := NamesInLine(line)
		if got := strings.Join(names, "|"); err != nil || got != want {
			t.Errorf("%s is %s (%v), want %s", line, got, err, want)
		}
	}
}

func TestSidesAreNotTakenForPlayers(t *testing.T) {
	for _, line := range []string{
		"Ann and Cy against Bob and Dee", "Ann & Cy vs Bob & Dee", "Ann and Cy, Bob and Dee", "Ann and Cy Bob and Dee", "Ann, Cy vs Bob, Dee", "Ann Cy vs Bob",
	} {
		if names, err := NamesInLine(line); !errors.Is(err, errSides) {
			t.Errorf("%s is %q (%v)", line, names, err)
		}
	}
}

func TestAStakesSignIsTheCurrencyUnlessOneIsGiven(t *testing.T) {
	for line, want := range map[string]string{"stake=$5": "$5.00", "Stake=5€": "€5.00", "stake=5": "5.00", "stake=$5 currency=kr": "kr 5.00"} {
		settings, err := Settings("gin", strings.Fields(line), "test")
		if err != nil {
			t.Fatal(err)
		}
		rules, err := houserules.New(houserules.Rummy, settings...)
		if got := rules.Cash(rules.Money(houserules.Stake)); err != nil || got != want {
			t.Errorf("%s is a stake of %s (%v), want %s", line, got, err, want)
		}
	}
}

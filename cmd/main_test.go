package cmd_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"github.com/example/rummy/cmd"
)

// binary is the real program, built as a user builds it.
var binary string

func TestMain(m *testing.M) {
	os.Exit(runTests(m))
}

// runTests keeps the tests away from the scores and the rules of whoever runs them.
func runTests(m *testing.M) int {
	home, err := os.MkdirTemp("", "rummy")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	if err := os.Chmod(home, 0o755); err != nil { // one test runs the binary as another user
		panic(err)
	}
	binary = filepath.Join(home, "bin", "rummy")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", filepath.Dir(binary)+"/", "..")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	for key, value := range map[string]string{
		"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home, "RUMMY_DB": "", "RUMMY_RULES": "", "LC_ALL": "C.UTF-8", "NO_COLOR": "", "TERM": "xterm",
	} {
		if err := os.Setenv(key, value); err != nil {
			panic(err)
		}
	}
	xdg.Reload()
	return m.Run()
}

// A table runs commands against a score file of its own.
type table struct {
	testing.TB
	db string
}

func newTable(t testing.TB, lines ...string) table {
	t.Helper()
	tb := table{t, filepath.Join(t.TempDir(), "scores.db")}
	for _, line := range lines {
		tb.must(line)
	}
	return tb
}

// path names a file beside the score file.
func (t table) path(name string) string { return filepath.Join(filepath.Dir(t.db), name) }

func (t table) args(line string, more ...string) []string {
	return append(append(strings.Fields(line), more...), "--db", t.db)
}

// run runs a command in this process, and returns its exit code and all that it printed.
func (t table) run(stdin, line string, more ...string) (int, string) {
	var out bytes.Buffer
	return cmd.Main(t.args(line, more...), strings.NewReader(stdin), &out, &out), out.String()
}

func (t table) must(line string, more ...string) string {
	t.Helper()
	code, out := t.run("", line, more...)
	if code != 0 {
		t.Fatalf("%s %q: exit %d: %s", line, more, code, out)
	}
	return out
}

// process is the same command for the real binary.
func (t table) process(line string, more ...string) *exec.Cmd {
	return exec.Command(binary, t.args(line, more...)...)
}

type standings struct {
	Game     string
	Finished bool
	Winners  []string
	Pool     string
	Payments []struct{ From, To, Amount string }
	Players  []struct {
		Name, Status string
		Total, Place int
	}
	Rounds []struct {
		Number int
		Points map[string]int
	}
}

func (t table) standings(more ...string) (s standings) {
	t.Helper()
	var out, notices bytes.Buffer // such as that a crash's change was taken back
	code := cmd.Main(t.args("standings --json", more...), strings.NewReader(""), &out, &notices)
	if err := json.Unmarshal(out.Bytes(), &s); err != nil || code != 0 {
		t.Fatalf("standings: exit %d, %v: %s%s", code, err, &out, &notices)
	}
	return s
}

// totals returns them in seat order: "0 23 24".
func (s standings) totals() string {
	var totals []string
	for _, p := range s.Players {
		totals = append(totals, fmt.Sprint(p.Total))
	}
	return strings.Join(totals, " ")
}

func (t table) wantTotals(want string) {
	t.Helper()
	if got := t.standings().totals(); got != want {
		t.Errorf("the totals are %s, want %s", got, want)
	}
}

func (t table) query(statement string) (result string) {
	t.Helper()
	db, err := sql.Open("sqlite", t.db)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.QueryRow(statement).Scan(&result); err != nil && !errors.Is(err, sql.ErrNoRows) {
		t.Fatal(err)
	}
	return result
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// importRounds starts a session of three players, with so many rounds in it already.
func (t table) importRounds(rounds int) {
	t.Helper()
	text := []string{"Ann,Bob,Cy"}
	for i := range rounds {
		text = append(text, fmt.Sprintf("%d,%d,%d", i%7, i%11, i%13))
	}
	t.must("import", write(t, t.path("sheet.csv"), strings.Join(text, "\n")))
}

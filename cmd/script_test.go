package cmd_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs each file in testdata/script against the real binary, in a home of its own.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "data"))
			env.Setenv("XDG_CONFIG_HOME", filepath.Join(env.WorkDir, "config"))
			env.Setenv("LANG", "C.UTF-8")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"rummy":  func(ts *testscript.TestScript, _ bool, args []string) { wantExit(ts, "0", args) },
			"exit":   func(ts *testscript.TestScript, _ bool, args []string) { wantExit(ts, args[0], args[1:]) },
			"refuse": wantRefusal,
			"type":   typeLines,
			"totals": wantTotals,
		},
	})
}

// wantExit is "exit CODE ARGS…".
func wantExit(ts *testscript.TestScript, want string, args []string) {
	code, exit := 0, (*exec.ExitError)(nil)
	if err := ts.Exec(binary, args...); errors.As(err, &exit) {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != want {
		ts.Fatalf("exit %d, want %s", code, want)
	}
}

// wantRefusal is "refuse CODE WORDS ARGS…": the command fails with those words, and leaves the score file as it was.
func wantRefusal(ts *testscript.TestScript, _ bool, args []string) {
	scores := func() string {
		data, _ := os.ReadFile(ts.MkAbs("data/rummy/scores.db"))
		return string(data)
	}
	before := scores()
	wantExit(ts, args[0], args[2:])
	switch {
	case !strings.Contains(ts.ReadFile("stderr"), args[1]):
		ts.Fatalf("the message lacks %q", args[1])
	case scores() != before:
		ts.Fatalf("the score file has changed")
	}
}

// typeLines is "type LINE…". It writes the file that "stdin typed" then gives to a command.
func typeLines(ts *testscript.TestScript, _ bool, lines []string) {
	ts.Check(os.WriteFile(ts.MkAbs("typed"), []byte(strings.Join(lines, "\n")+"\n"), 0o600))
}

// wantTotals is "totals N…", in seat order.
func wantTotals(ts *testscript.TestScript, _ bool, want []string) {
	var s standings
	wantExit(ts, "0", []string{"standings", "--json"})
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &s))
	if s.totals() != strings.Join(want, " ") {
		ts.Fatalf("the totals are %s", s.totals())
	}
}

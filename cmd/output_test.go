//go:build unix

package cmd_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// inShell runs a command with the shell's own redirections after it, in the table's folder, and returns what is left on its streams.
func (t table) inShell(line, redirections string) (code int, said string) {
	shell := exec.Command("sh", append([]string{"-c", `"$0" "$@" ` + redirections, binary}, t.args(line)...)...)
	shell.Dir = t.path("")
	out, _ := shell.CombinedOutput()
	return shell.ProcessState.ExitCode(), string(out)
}

func TestOutputToAStreamIsAddedToItAndNothingElseIsSaid(t *testing.T) {
	tb := newTable(t, endless, "round --dead")
	for _, line := range []string{"export", "export --json", "standings", "standings --format csv"} {
		for output, redirection := range map[string]string{
			"/dev/stdout": ">> log.txt",
			"/dev/fd/1":   "| cat >> log.txt",
			"log.txt":     ">> log.txt",
			"/dev/stderr": "2>> log.txt",
			"/dev/fd/3":   "3>> log.txt",
		} {
			if strings.Contains(line, "--json") && redirection[0] != '>' {
				continue // standard output then has the JSON that says where the file went
			}
			log := write(t, tb.path("log.txt"), "earlier\n")
			code, said := tb.inShell(line+" --output "+output, redirection)
			if code != 0 || said != "" || read(t, log) != "earlier\n"+tb.must(line) {
				t.Errorf("%s --output %s exits %d, says %q, and leaves %q", line, output, code, said, read(t, log))
			}
		}
	}
}

func TestOutputThatCannotBeWrittenIsToldOnStandardError(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no /dev/full")
	}
	tb := newTable(t)
	tb.importRounds(200)
	for _, c := range []struct {
		line string
		code int
		says string
	}{
		{"standings", 2, "no space left"},
		{"sessions --json", 2, "no space left"},
		{"standings --json", 2, "no space left"},
		{"export", 2, "no space left"},
		{"rebuy Ann --json", 1, "rebuy"},
		{"penalty Ann 5 --json", 0, "That is saved"},
	} {
		if code, said := tb.inShell(c.line, "> /dev/full"); code != c.code || strings.Count(said, "\n") != 1 || !strings.Contains(said, c.says) {
			t.Errorf("%s exits %d with %q, want %d with %q", c.line, code, said, c.code, c.says)
		}
	}
}

// opening runs a command with a home folder of its own, and a stand-in for the system's opener, which prints what it is handed.
func (t table) opening(home, line string, more ...string) (address string) {
	t.Helper()
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(t.path(opener), []byte("#!/bin/sh\necho \"$1\" > \"$0.got\"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	run := t.process(line, more...)
	run.Env = append(os.Environ(), "HOME="+home, "BROWSER=", "PATH="+t.path(""))
	if out, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", line, err, out)
	}
	if got, _ := filepath.Glob(t.path("*.got")); got != nil {
		return strings.TrimSpace(read(t, got[0]))
	}
	return ""
}

func TestAPageIsOpenedByAnEscapedAddress(t *testing.T) {
	tb := newTable(t, "new gin Ann Bob")
	got := tb.opening(t.TempDir(), "standings --open --output", tb.path("game #1 100%?.html"))
	if !strings.HasPrefix(got, "file:///") || !strings.HasSuffix(got, "/game%20%231%20100%25%3F.html") {
		t.Errorf("the browser is handed %s", got)
	}
}

func TestAPageWaitsInSightOfASnapAndIsRemovedOnceItHasHadTimeToOpen(t *testing.T) {
	tb, home := newTable(t, "new gin Ann Bob"), t.TempDir()
	page := strings.TrimPrefix(tb.opening(home, "print"), "file://")
	if inHome, found := strings.CutPrefix(page, home); !found || strings.Contains(inHome, "/.") {
		t.Fatalf("the page is %s", page)
	}
	tb.opening(home, "standings")
	if !strings.Contains(read(t, page), "Ann") {
		t.Error("the page is not the game's")
	}
	if err := os.Chtimes(filepath.Dir(page), time.Time{}, time.Now().Add(-2*time.Minute)); err != nil {
		t.Fatal(err)
	}
	tb.opening(home, "standings")
	if left, _ := os.ReadDir(home); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

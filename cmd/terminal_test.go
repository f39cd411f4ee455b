//go:build unix

package cmd_test

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/hinshun/vt10x"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// A terminal is the real binary on a real pseudo-terminal, with an emulator for its screen.
type terminal struct {
	table
	keys, tty *os.File
	screen    vt10x.Terminal
	process   *exec.Cmd
	mode      term.State // as it was found
}

func (t table) open(columns int, line string, env ...string) *terminal {
	t.Helper()
	const rows = 400
	keys, tty, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	if err := pty.Setsize(keys, &pty.Winsize{Rows: rows, Cols: uint16(columns)}); err != nil {
		t.Fatal(err)
	}
	if line != "" && line != "play" { // nothing will ask where the cursor is, so let a line that is too long show as such
		columns *= 2
	}
	tm := &terminal{table: t, keys: keys, tty: tty, screen: vt10x.New(vt10x.WithWriter(keys), vt10x.WithSize(columns, rows)), process: t.process(line)}
	tm.mode = tm.currentMode()
	tm.process.Env = append(os.Environ(), env...)
	tm.process.Stdin, tm.process.Stdout, tm.process.Stderr = tty, tty, tty
	tm.process.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := tm.process.Start(); err != nil {
		t.Fatal(err)
	}
	go tm.show()
	t.Cleanup(func() { _, _, _ = tm.process.Process.Kill(), tty.Close(), keys.Close() })
	return tm
}

func (tm *terminal) show() {
	for output := bufio.NewReader(tm.keys); tm.screen.Parse(output) == nil; {
	}
}

func (tm *terminal) currentMode() term.State {
	mode, err := term.GetState(int(tm.tty.Fd()))
	if err != nil {
		tm.Fatal(err)
	}
	return *mode
}

var trailingSpace = regexp.MustCompile(` +\n`)

func (tm *terminal) text() string {
	return strings.TrimSpace(trailingSpace.ReplaceAllString(tm.screen.String(), "\n"))
}

// until waits for something to be so. The time is only to end a test that would hang.
func (tm *terminal) until(what string, isSo func() bool) {
	tm.Helper()
	for began := time.Now(); !isSo(); time.Sleep(5 * time.Millisecond) {
		if time.Since(began) > time.Minute {
			tm.Fatalf("still waiting for %s on this screen:\n%s", what, tm.text())
		}
	}
}

func (tm *terminal) see(text string) {
	tm.Helper()
	tm.until(text, func() bool { return strings.Contains(tm.text(), text) })
}

// press types keys, and waits for the screen to show the text.
func (tm *terminal) press(keys, text string) {
	tm.Helper()
	if _, err := io.WriteString(tm.keys, keys); err != nil {
		tm.Fatal(err)
	}
	tm.see(text)
}

// wantExit also holds that the terminal is left as it was found.
func (tm *terminal) wantExit(code int) {
	tm.Helper()
	_ = tm.process.Wait()
	if got := tm.process.ProcessState.ExitCode(); got != code || tm.currentMode() != tm.mode {
		tm.Errorf("exit %d, want %d; the terminal's mode is restored: %v\n%s", got, code, tm.currentMode() == tm.mode, tm.text())
	}
	tm.until("the cursor", func() bool {
		tm.screen.Lock()
		defer tm.screen.Unlock()
		return tm.screen.CursorVisible()
	})
}

const threePlayers = "new rummy Ann Bob Cy --target 10000"

func TestAnEveningIsSetUpAndPlayedAtThePrompts(t *testing.T) {
	tm := newTable(t).open(80, "")
	tm.see("? Game:")
	tm.press("\r", "? Players")
	tm.press("Ann Bob Cy\r", "? Change a house rule?")
	tm.press("target 250\r", "reaches 250")
	tm.press("\r", "? Who went out?")
	tm.press("a\rk94\r5z\r", `"5z" is not a card`)
	tm.press("qqa3\r", "226 short of 250")
	tm.press("\r", "? Menu:")
	tm.press("che\rqh kh ah\r", "aces are low")
	tm.press("\x04", "Every finished round is saved")
	tm.wantExit(0)
	tm.wantTotals("0 23 24")
}

func TestPastedRoundsAreAllKept(t *testing.T) {
	for _, enter := range []string{"\r", "\n", "\r\n"} {
		tm := newTable(t, threePlayers).open(80, "play")
		tm.see("? Who went out?")
		tm.press(strings.Repeat(strings.ReplaceAll("a|k94|qqa3|", "|", enter), 5), "Round 6")
		tm.wantTotals("0 115 120")
	}
}

func TestAPastedLineThatWasRefusedIsPointedOut(t *testing.T) {
	tm := newTable(t, "new rummy Ann Bob").open(80, "play")
	tm.see("? Who went out?")
	tm.press("Ann: out Bob: zz\rAnn: out Bob: 5\r", "Look above: 1 of the lines")
	tm.wantTotals("0 5")
}

func TestARoundTakesFewKeys(t *testing.T) {
	for _, c := range []struct {
		table, keys, totals string
		most                int
	}{
		{"rummy A B C", "a\rk94\rqqa3\r", "0 23 24", 11},
		{"rummy A B C D", "a\r23\r24\r8\r", "0 23 24 8", 10},
		{"gin Ann Bob", "a\r7\r23\r", "16 0", 7},
		{"rumino Ann Bob Cy Dee Eve", "a\r3\r12\r25\r40\r9\r", "3 12 25 40 9", 15},
		{"500 Ann Bob Cy Dee", "a\r60\r-25\r45\r30\r", "60 -25 45 30", 15},
		{"500 Ann Bob Cy Dee --teams 2", "a\r60\r-25\r45\r30\r", "105 5 105 5", 15},
		{"rummy A B C D", "0 23 24 8\r", "0 23 24 8", 10},
		{"indian Ann Bob Cy", "a\rd\r35\r", "0 20 35", 7},
		{"three-thirteen Ann Bob Cy", "a\r12\r9\r", "0 12 9", 7},
		{"gin Ann Bob Cy", "a\r7\r23\r", "16 0 0", 7},
		{"hollywood Ann Bob", "a\r7\r23\r", "16 0", 7},
	} {
		tm := newTable(t, "new "+c.table).open(40, "play")
		tm.see("? Who")
		tm.press(c.keys[:min(len(c.keys), c.most)], "Round 2")
		tm.wantTotals(c.totals)
	}
}

func TestTheLineHasAShellsKeys(t *testing.T) {
	tm := newTable(t, threePlayers).open(40, "play")
	tm.see("? Who went out?")
	tm.press("nonsense\x15b\t ru\t\r", "Bob went rummy")     // Ctrl-U, and Tab twice
	tm.press("k 4 oops\x17\x1b[1;5D9 \r", "Ann: K 9 4 = 23") // Ctrl-W, Ctrl-Left
	tm.press("/pen\t c\t\r", "Penalty of 10 for Cy")
	tm.press("z\r", "is not a card")
	tm.press("\x1b[A\x7fq\x1bbk\r", "Round 2") // Up, Alt-b
	tm.wantTotals("46 0 50")
}

func TestALongAnswerErasesNothingAboveIt(t *testing.T) {
	tm := newTable(t, "new gin Ann Bob").open(40, "play")
	tm.see("? Who knocked?")
	tm.press("a 5s 6s 7s / 9c Tc Jc / Ks Kc Kd / 4d\r23\r", "Round 2")
	tm.see("Round 1 · Ann deals 10 each · Bob starts\n? Who knocked? a 5s 6s 7s / 9c Tc Jc / K\ns Kc Kd / 4d\n")
}

func TestLeavingDropsOnlyTheHalfRoundAndRestoresTheTerminal(t *testing.T) {
	for name, c := range map[string]struct {
		keys   string
		signal syscall.Signal
		code   int
	}{
		"quit": {"quit\r", 0, 0}, "Ctrl-D": {"\x04", 0, 0}, "Ctrl-C": {"\x03", 0, 130},
		"SIGTERM": {"", syscall.SIGTERM, 143}, "SIGHUP": {"", syscall.SIGHUP, 129},
	} {
		t.Run(name, func(t *testing.T) {
			tm := newTable(t, threePlayers).open(80, "play")
			tm.see("? Who went out?")
			tm.press("a\r1\r2\rb\r30\r1234", "? Cy's cards: 1234")
			if err := tm.process.Process.Signal(c.signal); err != nil {
				t.Fatal(err)
			}
			tm.press("\x15"[:min(len(c.keys), 1)]+c.keys, "middle of round 2")
			tm.wantExit(c.code)
			tm.wantTotals("0 1 2")
		})
	}
}

func TestASignalInAMenuShowsTheCursorAgain(t *testing.T) {
	tm := newTable(t).open(80, "play")
	tm.see("rumino")
	if err := tm.process.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	tm.wantExit(143)
}

func TestARoundFromAnotherTerminalIsNotEnteredTwice(t *testing.T) {
	for answer, totals := range map[string]string{"no": "0 23 24", "yes": "0 46 48"} {
		tm := newTable(t, threePlayers).open(80, "play")
		tm.see("? Who went out?")
		tm.press("a\r23\r", "? Cy's cards:")
		tm.must("round Ann: out Bob: 23 Cy: 24")
		tm.press("24\r", "Round 1: Ann 0, Bob 23, Cy 24\n? Still make your change?")
		tm.press(answer+"\rquit\r", "round is saved")
		tm.wantTotals(totals)
	}
}

func TestARematchFromAnotherTerminalIsNotStartedTwice(t *testing.T) {
	tm := newTable(t, threePlayers, "end").open(80, "play")
	tm.see("? Play again?")
	tm.must("rematch")
	tm.press("y\ra\r1\r2\r", "Round 2")
	if got := tm.query("SELECT count(*) FROM sessions"); got != "2" {
		t.Errorf("there are %s sessions, want 2", got)
	}
}

func TestAfterTwelveIdleHoursItAsksWhetherToGoOn(t *testing.T) {
	old := newTable(t, threePlayers)
	yesterday := `"time":"` + time.Now().Add(-13*time.Hour).Format(time.RFC3339) + `"`
	unchecked := regexp.MustCompile(`"checksum":"\w*",`).ReplaceAllString(old.must("export"), "")
	export := write(t, old.path("old.json"), regexp.MustCompile(`"time":"[^"]*"`).ReplaceAllString(unchecked, yesterday))
	for keys, question := range map[string]string{"\r": "? Who went out?", "n\r": "? Game:"} {
		tb := newTable(t)
		tb.must("import", export)
		tm := tb.open(80, "play")
		tm.see("? Continue or new?")
		tm.press(keys, question)
	}
}

func TestADumbTerminalIsAskedInPlainLinesAndAskedAgain(t *testing.T) {
	tm := newTable(t, threePlayers).open(80, "play", "TERM=dumb")
	tm.see("? Who went out?")
	tm.press("a\r5z\r", "is not a card")
	tm.press("5\r6\r", "Round 2")
	tm.press("\x03", "round is saved")
	tm.wantExit(130)
	tm.wantTotals("0 5 6")
}

func TestDeleteAsksFirst(t *testing.T) {
	tb := newTable(t, threePlayers)
	for _, c := range [][2]string{{"n\r", "Session 1 is kept"}, {"y\r", "Session 1 is deleted"}} {
		tm := tb.open(80, "delete 1")
		tm.see("? Delete it for good?")
		tm.press(c[0], c[1])
		tm.wantExit(0)
	}
}

func TestRedSuitsAreRedUnlessColourIsOff(t *testing.T) {
	for env, want := range map[string]vt10x.Color{"NO_COLOR=": vt10x.Red, "NO_COLOR=1": vt10x.DefaultFG} {
		tm := newTable(t).open(80, "check 4h 5h 6h", env)
		tm.see("4♥ 5♥ 6♥")
		tm.screen.Lock()
		if cell := tm.screen.Cell(len([]rune("  ✓ ")), 0); cell.Char != '4' || cell.FG != want {
			t.Errorf("with %s, %q has the colour %v, want %v", env, cell.Char, cell.FG, want)
		}
		tm.screen.Unlock()
	}
}

func TestEveryLineFitsFortyColumns(t *testing.T) {
	tb := newTable(t, "new rumino Ann Bartholomew-the-Great 李小龍 Zoe\u0308 Eve", "round Ann: knock 4-6h Kc Kd JK 2s Bar: 50 李: 100 Zoe: 9 Eve: 30")
	for line, last := range map[string]string{"standings --rounds --chart": "pool 5.00", "log": "Eve: 30 points", "rules": "rumino-wilds", "stats": "李小龍"} {
		tm := tb.open(40, line)
		tm.see(last)
		for row := range strings.Lines(tm.text()) {
			if uniseg.StringWidth(row) > 40 {
				t.Errorf("%s prints %q", line, row)
			}
		}
	}
}

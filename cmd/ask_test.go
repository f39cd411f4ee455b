package cmd_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestAQuestionPastTheLineLimitIsRefused(t *testing.T) {
	tb, atTheLimit := newTable(t), strings.Repeat("who deals 7h 8h ", 256)
	if code, out := tb.run("", "ask", atTheLimit); code != 0 {
		t.Errorf("at the limit: exit %d, %s", code, out)
	}
	if code, out := tb.run("", "ask", atTheLimit+"next"); code != 2 || !strings.Contains(out, "limit of 4 KiB") {
		t.Errorf("past it: exit %d, %s", code, out)
	}
}

func BenchmarkAskAgainstVersion(b *testing.B) {
	t := newTable(b, "new gin Ann Bob")
	compare(b, func() *exec.Cmd { return t.process("ask may I throw away the card that I have just picked up") }, justVersion)
}

package cmd_test

import (
	"encoding/json"
	"errors"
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

func TestTheVerdictOnCardsInAQuestionIsChecks(t *testing.T) {
	type verdict struct {
		Valid   bool
		Message string
	}
	tb := newTable(t)
	for _, game := range []string{"gin", "contract", "kalooki", "indian --cut 9"} {
		for question, cards := range map[string]string{
			"is Qh Kh Ah a run": "Qh Kh Ah", "can 7h 7h 7d be a set": "7h 7h 7d", "does 7s go on 5s 6s joker 8s": "7s onto 5s 6s joker 8s",
		} {
			var asked struct{ Verdict verdict }
			var checked verdict
			answer := tb.must("ask --json " + question + " --game " + game)
			_, check := tb.run("", "check --json "+cards+" --game "+game)
			if err := errors.Join(json.Unmarshal([]byte(answer), &asked), json.Unmarshal([]byte(check), &checked)); err != nil {
				t.Fatalf("%s in %s: %v", cards, game, err)
			}
			if asked.Verdict != checked {
				t.Errorf("in %s, ask says %s and check says %s", game, answer, check)
			}
		}
	}
}

func BenchmarkAskOfCardsInWordsAgainstVersion(b *testing.B) {
	t := newTable(b, "new kalooki Ann Bob")
	compare(b, func() *exec.Cmd {
		return t.process("ask is 10 to queen of clubs with three twos enough for Bob to go down")
	}, justVersion)
}

func BenchmarkCheckAgainstVersion(b *testing.B) {
	t := newTable(b, "new gin Ann Bob")
	compare(b, func() *exec.Cmd { return t.process("check 7h onto 4h 5h 6h") }, justVersion)
}

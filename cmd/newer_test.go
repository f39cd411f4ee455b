//go:build unix

package cmd_test

import (
	"fmt"
	"hash/crc32"
	"regexp"
	"strings"
	"testing"
)

func TestASessionThatALaterVersionPlayedIsCalledNewerAndHoldsUpNoOther(t *testing.T) {
	tiles := []string{"new tiles Ann Bob", "round Ann: out Bob: 7r 9k"}
	canasta := []string{"new canasta Ann Bob Cy", "round Ann: concealed natural 1 melded 70 Bob: 5 Cy: 5"}
	for what, later := range map[string]struct{ lines, replacements []string }{
		`the game "mahjong"`:           {tiles, []string{`"game":"rummy"`, `"game":"mahjong"`, "7r 9k", "east west"}},
		`the rule "deck=dominoes"`:     {tiles, []string{`"deck":"tiles"`, `"deck":"dominoes"`, "7r 9k", "6:6 5:1"}},
		`the call or count "revealed"`: {canasta, []string{"concealed\"", "revealed\""}},
		`the call or count "sevens"`:   {canasta, []string{`"natural":`, `"sevens":`}},
	} {
		t.Run(what, func(t *testing.T) {
			tb, asLater := newTable(t, append(later.lines, endless)...), strings.NewReplacer(later.replacements...).Replace
			export := regexp.MustCompile(`"checksum":"\w+",`).ReplaceAllString(asLater(tb.must("export --session 1")), "")
			code, said := newTable(t).run("", "import", write(t, tb.path("later.json"), export))
			if code != 2 || !strings.Contains(said, "newer version") || !strings.Contains(said, what) {
				t.Errorf("an import exits %d with %q", code, said)
			}

			for row := 1; row <= len(later.lines); row++ {
				event := asLater(tb.query(fmt.Sprint(`SELECT event FROM events WHERE rowid = `, row)))
				checksum := crc32.ChecksumIEEE(fmt.Appendf(nil, "1 %d %s", row, event))
				tb.query(fmt.Sprintf(`UPDATE events SET event = '%s', checksum = %d WHERE rowid = %d`, event, checksum, row))
			}
			tb.wantRefused(tb.process("standings --session 1"), "newer version: it has "+what)
			tb.must("round --points Ann: 0 Bob: 5 Cy: 1")
			tb.wantTotals("0 5 1")
		})
	}
}

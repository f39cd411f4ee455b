//go:build browser

package cmd_test

import (
	"strings"
	"testing"
)

func TestTheRulebookPrintsOnBothSidesOfOneSheet(t *testing.T) {
	tb := newTable(t)
	for game, paper := range map[string]string{"shanghai": "letter", "indian": "A4", "hand-and-foot": "letter", "canasta": "letter", "phases": "letter"} {
		html := strings.Replace(tb.must("ask --all --format html --game", game), "@page {", "@page { size: "+paper+";", 1)
		tb.browse(html, "--no-pdf-header-footer", "--print-to-pdf="+tb.path("page.pdf"))
		if pages := strings.Count(read(t, tb.path("page.pdf")), "/Type /Page\n"); pages < 1 || pages > 2 {
			t.Errorf("%s takes %d pages of %s, want 1 or 2", game, pages, paper)
		}
	}
}

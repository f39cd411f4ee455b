//go:build browser

package cmd_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// chromium is headless Chromium, or the browser that $CHROMIUM names.
func (t table) chromium(flags ...string) *exec.Cmd {
	flags = append(flags, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir="+t.path("profile"))
	if os.Getuid() == 0 { // Chromium will not start as root otherwise
		flags = append(flags, "--no-sandbox")
	}
	return exec.Command(cmp.Or(os.Getenv("CHROMIUM"), "chromium"), flags...)
}

// browse opens a page in it.
func (t table) browse(html string, flags ...string) string {
	t.Helper()
	out, err := t.chromium(append(flags, "file://"+write(t, t.path("page.html"), html))...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

var measured = regexp.MustCompile(`data-measured="([^"]*)"`)

// measure lays the page out in a frame of some width, and returns what a script says of its document, d.
func (t table) measure(width int, script string) string {
	t.Helper()
	return t.measurePage(t.must("standings --format html"), width, script)
}

func (t table) measurePage(html string, width int, script string) string {
	t.Helper()
	frame := fmt.Sprintf(`<iframe width=%d height=800 srcdoc="%s" onload="const d = contentDocument; parent.document.body.dataset.measured = %s"></iframe>`,
		width, strings.NewReplacer("&", "&amp;", `"`, "&quot;").Replace(html), script)
	found := measured.FindStringSubmatch(t.browse("<meta charset=utf-8>"+frame, "--dump-dom"))
	if found == nil {
		t.Fatal("the page was not measured")
	}
	return found[1]
}

// sheets returns how many a page takes, printed on a size of paper.
func (t table) sheets(html, paper string) int {
	t.Helper()
	t.browse(strings.Replace(html, "@page {", "@page { size: "+paper+";", 1), "--no-pdf-header-footer", "--print-to-pdf="+t.path("page.pdf"))
	return strings.Count(read(t, t.path("page.pdf")), "/Type /Page\n")
}

func example(t *testing.T, name string) table {
	tb := newTable(t)
	if code, out := tb.run(read(t, "../examples/"+name+".txt"), "play"); code != 0 {
		t.Fatal(out)
	}
	return tb
}

func TestThePageFitsAPhoneAndDrawsEachPlayer(t *testing.T) {
	tb := example(t, "rumino")
	tb.must("rename Ann", strings.Repeat("W", 40))
	const script = `[d.documentElement.scrollWidth <= 360, [...d.querySelectorAll('polyline')].filter(l => l.getBBox().width > 0).length]`
	if got := tb.measure(360, script); got != "true,4" {
		t.Errorf("whether it fits, and the lines drawn: %s, want true,4", got)
	}
}

func TestThePageKeepsNamesAsTextAndNeedsNoOtherFile(t *testing.T) {
	tb := newTable(t, "new rummy <b>Ann</b> <script>x()</script>", "round --points <b: 1 <s: 2", "penalty <b --why <img/src>")
	const script = `[d.querySelectorAll('b, script, img, link, [src], [href]').length, d.querySelector('#standings bdi').textContent.length]`
	if got, want := tb.measure(800, script), fmt.Sprint("0,", len("<script>x()</script>")); got != want {
		t.Errorf("the foreign elements, and the length of the leader's name: %s, want %s", got, want)
	}
}

func TestAnEveningPrintsOnOnePageAnd500RoundsOnAFew(t *testing.T) {
	long := newTable(t)
	long.importRounds(500)
	for _, paper := range []string{"A4", "letter"} {
		for tb, most := range map[table]int{example(t, "rumino"): 1, example(t, "hollywood"): 1, long: 8} {
			if pages := tb.sheets(tb.must("standings --format html"), paper); pages < 1 || pages > most {
				t.Errorf("it takes %d pages of %s, want 1 to %d", pages, paper, most)
			}
		}
	}
}

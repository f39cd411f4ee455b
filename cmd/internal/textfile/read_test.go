package textfile_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/textfile"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scores.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

var unicodeForms = map[string]string{
	"UTF-8":                  "Zoë\n1",
	"UTF-8 with a mark":      "\xef\xbb\xbfZoë\n1",
	"UTF-8 with two marks":   "\xef\xbb\xbf\xef\xbb\xbfZoë\n1",
	"UTF-16":                 "\xff\xfeZ\x00o\x00\xeb\x00\n\x001\x00",
	"UTF-16, big end first":  "\xfe\xff\x00Z\x00o\x00\xeb\x00\n\x001",
	"UTF-16 with no mark":    "Z\x00o\x00\xeb\x00\n\x001\x00",
	"big end first, no mark": "\x00Z\x00o\x00\xeb\x00\n\x001",
	"UTF-32":                 "\xff\xfe\x00\x00Z\x00\x00\x00o\x00\x00\x00\xeb\x00\x00\x00\n\x00\x00\x001\x00\x00\x00",
}

func TestEveryFormOfUnicodeIsTheSameTextWholeOrStreamed(t *testing.T) {
	for name, data := range unicodeForms {
		file, err := textfile.Open(fileWith(t, data))
		if err != nil {
			t.Fatal(err)
		}
		beginning := file.Beginning()
		streamed, err := io.ReadAll(file.Stream())
		file.Close()
		if want := "Zoë\n1"; err != nil || beginning != want || string(streamed) != want {
			t.Errorf("%s begins %q, and streams as %q: %v", name, beginning, streamed, err)
		}
	}
}

func TestOldEncodingsAndLineEndingsAreRead(t *testing.T) {
	for _, data := range []string{"Zo\xeb\n1", "Zoë\r\n1", "Zoë\r1", "Zoë\n1\x1a"} {
		if got := textfile.Decode([]byte(data)); got != "Zoë\n1" {
			t.Errorf("%q is read as %q", data, got)
		}
	}
}

func TestAFileAtTheLimitIsReadAndOnePastItIsNot(t *testing.T) {
	full := strings.Repeat("x", 1<<20)
	if data, err := textfile.Read(fileWith(t, full), 1); err != nil || string(data) != full {
		t.Errorf("at the limit: %d bytes, %v", len(data), err)
	}
	if _, err := textfile.Read(fileWith(t, full+"x"), 1); err == nil || !strings.Contains(err.Error(), "limit of 1 MiB") {
		t.Errorf("past it: %v", err)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "missing.csv")} {
		if _, err := textfile.Read(path, 1); err == nil || !strings.HasPrefix(err.Error(), "Cannot read "+path+": ") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

//go:build unix

package textfile_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/example/rummy/cmd/internal/textfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantFile also holds that no draft is left beside it.
func wantFile(t *testing.T, path, text string, mode fs.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	drafts, err := filepath.Glob(filepath.Join(filepath.Dir(path), ".*"))
	must(t, err)
	if string(data) != text || info.Mode() != mode || drafts != nil {
		t.Errorf("it is %q, %v, beside %v; want %q, %v", data, info.Mode(), drafts, text, mode)
	}
}

func TestANewFileTakesItsModeFromTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	for umask, mode := range map[int]fs.FileMode{0o022: 0o644, 0o002: 0o664, 0o077: 0o600} {
		syscall.Umask(umask)
		path := filepath.Join(t.TempDir(), "page.html")
		must(t, textfile.Write(path, []byte("new")))
		wantFile(t, path, "new", mode)
	}
}

func TestAFileThatIsReplacedKeepsItsMode(t *testing.T) {
	path := fileWith(t, "old")
	must(t, os.Chmod(path, 0o660))
	must(t, textfile.Write(path, []byte("new")))
	wantFile(t, path, "new", 0o660)
}

func TestAReadOnlyFileIsLeftAsItIs(t *testing.T) {
	path := fileWith(t, "old")
	must(t, os.Chmod(path, 0o444))
	if err := textfile.Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	wantFile(t, path, "old", 0o444)
}

func TestADatabaseIsLeftAsItIs(t *testing.T) {
	path := fileWith(t, "SQLite format 3\x00")
	if err := textfile.Write(path, []byte("new")); err == nil || !strings.Contains(err.Error(), "is a database") {
		t.Errorf("got %v", err)
	}
	wantFile(t, path, "SQLite format 3\x00", 0o600)
}

func TestLinksAreFollowedThoughTheFileIsNotThereYet(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o022))
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("sync/cards", 0o700))
	must(t, errors.Join(os.Symlink("sync/cards", "cards"), os.Symlink("../page.html", "cards/latest"), os.Symlink("cards/latest", "link")))
	for _, text := range []string{"first", "second"} {
		must(t, textfile.Write("link", []byte(text)))
		wantFile(t, "sync/page.html", text, 0o644)
	}
	if _, err := os.Readlink("link"); err != nil {
		t.Errorf("the link is gone: %v", err)
	}
}

func TestALinkThatLeadsNowhereIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	for link, target := range map[string]string{"loop": "loop", "unplugged": "stick/page.html"} {
		must(t, os.Symlink(target, link))
		err := textfile.Write(link, []byte("new"))
		if now, _ := os.Readlink(link); err == nil || now != target {
			t.Errorf("%s leads to %q: %v", link, now, err)
		}
	}
}

func TestAnOpenStreamIsAddedTo(t *testing.T) {
	path := fileWith(t, "earlier\n")
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	defer log.Close()
	must(t, textfile.Write(fmt.Sprint("/dev/fd/", log.Fd()), []byte("later\n")))
	wantFile(t, path, "earlier\nlater\n", 0o600)
}

func TestAFailureHalfWayLeavesTheOldFile(t *testing.T) {
	path, halfWay := fileWith(t, "old"), errors.New("half way")
	err := textfile.WriteFrom(path, func(out io.Writer) error {
		_, err := io.WriteString(out, strings.Repeat("new", 100_000))
		return errors.Join(err, halfWay)
	})
	if !errors.Is(err, halfWay) {
		t.Errorf("got %v", err)
	}
	wantFile(t, path, "old", 0o600)
}

func TestAFullDiskIsCalledOne(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no /dev/full")
	}
	if err := textfile.Write("/dev/full", []byte("new")); err == nil || !strings.Contains(err.Error(), "no space left") {
		t.Errorf("got %v", err)
	}
}

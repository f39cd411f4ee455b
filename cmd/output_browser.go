package cmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/example/rummy/cmd/internal/textfile"
)

// pagesFolder is where pages wait for the browser, each in a folder of its own. It is in the home folder, and not
// hidden, as Ubuntu's browsers can see neither the temporary folder nor a hidden one.
func pagesFolder() string { return filepath.Join(xdg.Home, "rummy-temporary") }

const pagePrefix = "rummy-page-"

// removeOldPages deletes the pages of an earlier --open, which had to leave them: a browser reads its page after rummy has exited.
func removeOldPages() {
	const timeToOpen = time.Minute
	pages, _ := os.ReadDir(pagesFolder()) // nearly always there is no such folder
	for _, page := range pages {
		if info, err := page.Info(); err == nil && strings.HasPrefix(page.Name(), pagePrefix) && time.Since(info.ModTime()) > timeToOpen {
			_ = os.RemoveAll(filepath.Join(pagesFolder(), page.Name())) // if this fails, the next command tries again
			_ = os.Remove(pagesFolder())                                // once it is empty
		}
	}
}

// deliverToBrowser writes a page and opens it.
func (p *program) deliverToBrowser(to destination, html []byte) error {
	if to.file == "" {
		within := pagesFolder()
		if err := os.Mkdir(within, 0o700); err != nil && !errors.Is(err, os.ErrExist) { // no home folder can be written to
			within = os.TempDir()
		}
		folder, err := os.MkdirTemp(within, pagePrefix) // which only its owner can read
		if err != nil {
			return textfile.CannotWrite("a page in "+within, err)
		}
		to.file = filepath.Join(folder, strings.TrimPrefix(to.what, "the ")+".html")
	}
	to.open = false
	if err := p.deliver(to, html); err != nil {
		return err
	}
	_ = p.out.Flush() // a browser may not return until it is closed; a failure is reported on the way out
	path, err := filepath.Abs(to.file)
	if err == nil {
		err = openInBrowser(path, textfile.URL(path), p.stdin, p.stderr) // standard output may be kept for JSON
	}
	if err != nil {
		p.notify(fmt.Sprintf("No browser opened it (%v). Open the file yourself, or set BROWSER to your browser's command.", err))
		return reported(exitNotUnderstood)
	}
	return nil
}

package cmd

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/cli/browser"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/typed"
)

// pagesFolder is where pages wait for the browser, each in a folder of its own. It is in the home folder, and not
// hidden, as Ubuntu's browsers can see neither the temporary folder nor a hidden one.
func pagesFolder() string { return filepath.Join(xdg.Home, "rummy-temporary") }

const pagePrefix = "rummy-page-"

// removeOldPages clears up after an earlier --open. That could not, as a browser reads its page after rummy has gone.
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
		address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")} // which escapes #, ? and %
		err = p.openInBrowser(path, address.String())
	}
	if err != nil {
		p.notify(fmt.Sprintf("No browser opened it (%v). Open the file yourself, or set BROWSER to your browser's command.", err))
		return reported(exitNotUnderstood)
	}
	return nil
}

// openInBrowser tries each of the commands in $BROWSER, which is a list as $PATH is. Without it, the system chooses.
// A command is given the path, and the system the address, of one and the same page.
func (p *program) openInBrowser(path, address string) (err error) {
	commands := slices.DeleteFunc(filepath.SplitList(os.Getenv("BROWSER")), func(command string) bool { return strings.TrimSpace(command) == "" })
	if len(commands) == 0 {
		browser.Stdout, browser.Stderr = nil, nil
		return browser.OpenURL(address)
	}
	for _, command := range commands {
		err = p.runBrowser(command, path)
		if !errors.Is(err, exec.ErrNotFound) && !errors.Is(err, os.ErrNotExist) {
			break
		}
	}
	return err
}

// runBrowser puts the path in place of a %s, or else at the end.
func (p *program) runBrowser(command, path string) (err error) {
	words := []string{command}
	if _, notAProgram := exec.LookPath(command); notAProgram != nil { // a program's own path may have spaces
		words, err = typed.Split(command)
	}
	if err != nil {
		return err
	}
	if !strings.Contains(command, "%s") {
		words = append(words, "%s")
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "%s", path)
	}
	run := exec.Command(words[0], words[1:]...)
	run.Stdout, run.Stderr = p.stderr, p.stderr // standard output may be promised to JSON
	if prompt.IsTyped(p.stdin) {                // for a browser that runs in the terminal
		run.Stdin = p.stdin
	}
	return run.Run()
}

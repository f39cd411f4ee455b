package cmd

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cli/browser"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/typed"
)

// deliverToBrowser writes a page and opens it. A temporary file is left, as the browser may read it after rummy has gone.
func (p *program) deliverToBrowser(to destination, html []byte) error {
	if to.file == "" {
		folder, err := os.MkdirTemp("", "rummy-") // which only its owner can read
		if err != nil {
			return textfile.CannotWrite("a page in "+os.TempDir(), err)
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
		err = p.openInBrowser(path)
	}
	if err != nil {
		p.notify(fmt.Sprintf("No browser opened it (%v). Open the file yourself, or set BROWSER to your browser's command.", err))
		return reported(exitNotUnderstood)
	}
	return nil
}

// openInBrowser tries each of the commands in $BROWSER, which is a list as $PATH is. Without it, the system chooses.
func (p *program) openInBrowser(path string) (err error) {
	commands := slices.DeleteFunc(filepath.SplitList(os.Getenv("BROWSER")), func(command string) bool { return strings.TrimSpace(command) == "" })
	if len(commands) == 0 {
		browser.Stdout, browser.Stderr = nil, nil
		return browser.OpenFile(path)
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

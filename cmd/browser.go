package cmd

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cli/browser"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
)

// openInBrowser tries each of the commands in $BROWSER, which is a list as $PATH is. Without it, the system chooses.
// Path and address name the same page: a command is given the path, and the system the address.
func openInBrowser(path, address string, stdin io.Reader, screen io.Writer) (err error) {
	commands := slices.DeleteFunc(filepath.SplitList(os.Getenv("BROWSER")), func(command string) bool { return strings.TrimSpace(command) == "" })
	if len(commands) == 0 {
		browser.Stdout, browser.Stderr = nil, nil
		return browser.OpenURL(address)
	}
	for _, command := range commands {
		err = runBrowser(command, path, stdin, screen)
		if !errors.Is(err, exec.ErrNotFound) && !errors.Is(err, os.ErrNotExist) {
			break
		}
	}
	return err
}

// runBrowser runs a command with the path in place of its %s, or else at its end.
func runBrowser(command, path string, stdin io.Reader, screen io.Writer) (err error) {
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
	run.Stdout, run.Stderr = screen, screen
	if prompt.IsTyped(stdin) { // for a browser that runs in the terminal
		run.Stdin = stdin
	}
	return run.Run()
}

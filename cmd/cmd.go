// Package cmd is the rummy command line: what did the person ask for?
package cmd

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// Main runs rummy with the arguments that follow the program's name, and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, out: view.New(stdout), errs: view.New(stderr)}
	err := a.execute(args)
	if a.ledger != nil {
		a.ledger.Close()
	}
	if unwritten := a.out.Flush(); unwritten != nil && err == nil && !a.saved {
		err = fmt.Errorf("Cannot write the output: %w.", unwritten)
	}
	return a.exit(err)
}

// An app is one command being run, from the shell or from a line at the prompts.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	out, errs      *view.Printer
	talk           *dialogue // at whose prompt the command was typed, or nil

	json    bool
	paths   config.Paths
	ledger  *ledger.Ledger
	session int // or ledger.Current
	saved   bool
}

// execute builds a fresh tree of commands, because the values of flags outlive a run.
func (a *app) execute(args []string) error {
	root := a.tree()
	if a.json = asksForJSON(args); a.json {
		root.SetVersionTemplate(`{"version":"{{.Version}}"}` + "\n")
	}
	root.SetArgs(forCobra(args))
	return root.Execute()
}

// locate finds the files and the session that the command is about.
func (a *app) locate(c *cobra.Command) error {
	flags := c.Flags()
	paths, err := config.Find(flags)
	switch {
	case err != nil:
		return err
	case a.talk == nil:
		a.paths, a.ledger = paths, ledger.At(paths.Scores)
	case flags.Changed("db"):
		return errors.New("The prompts keep to one score file. Leave out --db, or quit and start again with it.")
	case flags.Changed("rules"):
		a.paths.Rules, a.paths.RulesNamed = paths.Rules, true
	}
	if id := flags.Lookup("session"); id.Changed {
		a.session, err = sessionNumber(id.Value.String())
	}
	return err
}

// noteSaved keeps trouble with the output from failing the command, which would invite the person to make the change twice.
func (a *app) noteSaved() {
	a.saved = true
	signal.Ignore(syscall.SIGPIPE)
}

func (a *app) rulesFile() (*config.File, error) {
	return config.Load(a.paths.Rules, a.paths.RulesNamed)
}

func stamp() scoring.Stamp {
	return scoring.Stamp{ID: rand.Text(), Time: time.Now().Truncate(time.Second)}
}

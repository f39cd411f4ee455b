// Package cmd is the rummy command line: what did the person ask for?
package cmd

import (
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/live"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
)

// Main runs rummy with the arguments that follow the program's name, and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	p := &program{stdin: stdin, stdout: stdout, stderr: stderr, out: view.New(stdout), errs: view.New(stderr)}
	return p.exit(p.execute(args))
}

// A program is one command being run, from the shell or from a line at the prompts.
type program struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	out, errs      *view.Printer
	atPrompts      bool
	sure           bool // the person has confirmed the command at the prompts

	json  bool
	app   *app.App    // nil until locate has read the flags
	board *live.Board // shared by every command at the prompts
}

// execute runs a command line. It builds a fresh tree of commands, because cobra keeps the flags' values after a run.
func (p *program) execute(args []string) error {
	root := p.tree()
	args = forCobra(root, args)
	p.json = asksForJSON(args)
	if p.json {
		root.SetVersionTemplate(`{"version":"{{.Version}}"}` + "\n")
	}
	root.SetArgs(args)
	return root.Execute()
}

// locate finds the files and the session that the command is about.
func (p *program) locate(c *cobra.Command) error {
	flags := c.Flags()
	paths, err := config.Find(flags)
	paths.Scores, paths.Rules = typed.Path(paths.Scores), typed.Path(paths.Rules) // the environment may have a ~ too
	switch {
	case err != nil:
		return err
	case p.app == nil:
		p.app = app.Open(paths)
		p.app.Ledger.Notify = p.notify
	case p.atPrompts && flags.Changed("db"):
		return errors.New("The prompts keep to one score file. Leave out --db, or quit and start again with it.")
	case flags.Changed("rules"):
		p.app.Paths.Rules, p.app.Paths.RulesNamed = paths.Rules, true
	}
	if id := flags.Lookup("session"); id.Changed {
		p.app.Session, err = sessionNumber(id.Value.String())
	}
	return err
}

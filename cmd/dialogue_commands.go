package cmd

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

// This file runs and completes the commands that are typed at the prompts.

func (d *dialogue) isCommand(line string) bool {
	args := withoutProgram(strings.Fields(line))
	return len(args) > 0 && slices.Contains(d.commands, args[0])
}

// withoutProgram lets a command be typed as at the shell, and with a phone's capital letter.
func withoutProgram(args []string) []string {
	if len(args) > 1 && strings.EqualFold(args[0], "rummy") {
		args = args[1:]
	}
	if len(args) > 0 {
		args[0] = strings.ToLower(args[0])
	}
	return args
}

var openingQuote = regexp.MustCompile(`(^|[\s=])["']`)

// split takes quotes as a shell does, but leaves the apostrophes in O'Neil and can't alone.
func split(line string) ([]string, error) {
	if !openingQuote.MatchString(line) {
		return strings.Fields(line), nil
	}
	args, err := shellquote.Split(line)
	if err != nil {
		return nil, errors.New("A quote is not closed. Close it, or leave it out.")
	}
	return args, nil
}

// command runs a line, and reports whether that moved the game on.
func (d *dialogue) command(line string) error {
	args, err := split(line)
	if err != nil {
		return err
	}
	if args = withoutProgram(args); len(args) > 0 && len(args) <= 2 && args[0] == "new" && !strings.Contains(line, " -") {
		d.startAfresh() // and ask for the rest
		d.heard = words(args[1:])
		return errMoved
	}
	before, child := d.seen.Session, *d.app
	switch err := child.execute(args); {
	case err != nil:
		return err
	case d.seen.Session != before:
		return errMoved
	}
	return errAgain
}

// completer offers a question's own answers, and commands where they may stand.
func (d *dialogue) completer(q question) func(string) []string {
	return func(line string) (lines []string) {
		if command, found := strings.CutPrefix(line, "/"); found {
			return d.completeCommand("/", command)
		}
		if q.Complete != nil {
			lines = q.Complete(line)
		}
		if q.opening && line != "" {
			lines = append(lines, d.completeCommand("", line)...)
		}
		return lines
	}
}

// completeCommand asks cobra, as a shell would.
func (d *dialogue) completeCommand(mark, line string) (lines []string) {
	at := strings.LastIndex(line, " ") + 1
	var offers bytes.Buffer
	child := *d.app
	child.out, child.errs = view.New(&offers), view.New(io.Discard)
	args := slices.Concat([]string{cobra.ShellCompNoDescRequestCmd}, strings.Fields(line[:at]), []string{line[at:]})
	if errors.Join(child.execute(args), child.out.Flush()) != nil {
		return nil
	}
	for offer := range strings.Lines(offers.String()) {
		if offer = strings.TrimSpace(offer); !strings.HasPrefix(offer, ":") {
			lines = append(lines, mark+line[:at]+offer)
		}
	}
	return lines
}

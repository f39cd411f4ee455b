package cmd

import (
	"errors"
	"fmt"

	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring"
)

const (
	exitDone          = 0
	exitRefused       = 1
	exitNotUnderstood = 2
	exitScoreFile     = 3
)

// reported is the exit code of a command that has already said all that it has to say.
type reported int

func (r reported) Error() string { return fmt.Sprint("exit ", int(r)) }

func exitCode(err error) int {
	var (
		code      reported
		interrupt prompt.Interrupt
		refusal   *scoring.Refusal
		file      *ledger.Error
	)
	switch {
	case err == nil:
		return exitDone
	case errors.As(err, &code):
		return int(code)
	case errors.As(err, &interrupt):
		return 128 + int(interrupt)
	case errors.As(err, &file):
		return exitScoreFile
	case errors.As(err, &refusal), errors.Is(err, ledger.ErrNoSession), referee.IsRuling(err):
		return exitRefused
	}
	return exitNotUnderstood
}

// exit is the one place where a command's error is printed.
func (p *program) exit(err error) int {
	if err != nil && !errors.As(err, new(reported)) {
		p.complain(err)
	}
	_, _ = p.out.Flush(), p.errs.Flush() // there is nowhere left to report a failure to
	return exitCode(err)
}

func (p *program) complain(err error) {
	if p.json {
		_ = p.out.JSON(view.Failure(exitCode(err), err.Error())) // a failure is plain data, and Flush reports a write that failed
		return
	}
	p.errs.Message("", err.Error())
}

// notify says something by the way, on standard error, where it gets into no JSON and no file.
func (p *program) notify(notice string) {
	p.errs.Message("", notice)
	_ = p.errs.Flush() // there is nowhere left to report a failure to
}

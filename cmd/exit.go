package cmd

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/textfile"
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

// refused is a no that comes from a command, and not from the rules of a game.
type refused string

func (r refused) Error() string { return string(r) }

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
	case errors.As(err, &file), errors.As(err, new(*app.NotSaved)):
		return exitScoreFile
	case errors.As(err, &refusal), errors.As(err, new(refused)), errors.Is(err, ledger.ErrNoSession), referee.IsRuling(err):
		return exitRefused
	}
	return exitNotUnderstood
}

// exit is the one place where a command's error is printed.
func (p *program) exit(err error) int {
	defer func() { _ = p.errs.Flush() }() // there is nowhere left to report a failure to
	unwritten := p.out.Flush()
	if unwritten != nil && errors.Is(err, unwritten) {
		err = nil // the command met the same trouble, and it is told once
	}
	if err != nil && !errors.As(err, new(reported)) {
		p.complain(err)
	}
	if unwritten == nil || err != nil {
		return exitCode(err)
	}
	if p.app == nil || !p.app.Saved {
		p.errs.Line("%v", textfile.CannotWrite("the output", unwritten))
		return exitNotUnderstood
	}
	if !errors.Is(unwritten, syscall.EPIPE) { // a reader such as head has simply had enough
		p.errs.Line("That is saved, so do not enter it again. %v", textfile.CannotWrite("the output", unwritten))
	}
	return exitDone
}

// complain prints an error: as JSON if that is asked for and can be written, and otherwise on standard error.
func (p *program) complain(err error) {
	if p.json {
		unwritten := errors.Join(p.out.JSON(view.Failure(exitCode(err), err.Error())), p.out.Flush())
		if unwritten == nil {
			return
		}
	}
	p.errs.Message("", err.Error())
}

// notify prints a notice on standard error, so that it stays out of JSON and of redirected output.
func (p *program) notify(notice string) {
	p.errs.Message("", notice)
	_ = p.errs.Flush() // there is nowhere left to report a failure to
}

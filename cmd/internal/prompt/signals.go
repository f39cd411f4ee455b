package prompt

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// Interrupt is Ctrl-C, or another signal to stop, by its number.
type Interrupt syscall.Signal

const ctrlC = Interrupt(syscall.SIGINT)

func (Interrupt) Error() string { return "Interrupted." }

// interruptible turns a signal into the answer to the question that is waiting, or to the next. So
// a change is never cut short, and there is time to put the terminal back as it was.
type interruptible struct {
	Prompter
	out     io.Writer
	signals chan os.Signal
}

func catchSignals(p Prompter, out io.Writer) Prompter {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	return interruptible{p, out, signals}
}

func (p interruptible) Ask(q Question) (string, error) {
	if len(p.signals) > 0 {
		return "", interruptBy(<-p.signals)
	}
	select {
	case r := <-inBackground(func() (string, error) { return p.Prompter.Ask(q) }):
		return r.text, p.orInterrupt(r.err)
	case caught := <-p.signals:
		fmt.Fprintln(p.out) // to end the question's line
		return "", interruptBy(caught)
	}
}

// orInterrupt turns the end of the input into an Interrupt if a signal follows. On Windows, Ctrl-C gives both, in that order.
func (p interruptible) orInterrupt(err error) error {
	if runtime.GOOS != "windows" || !errors.Is(err, io.EOF) {
		return err
	}
	select {
	case caught := <-p.signals:
		return interruptBy(caught)
	case <-time.After(100 * time.Millisecond):
		return err
	}
}

func interruptBy(caught os.Signal) Interrupt {
	number, _ := caught.(syscall.Signal)
	return Interrupt(number)
}

// A reply is what a read returned.
type reply struct {
	text string
	err  error
}

// inBackground starts a read, so that a signal can be waited for as well.
func inBackground(read func() (string, error)) <-chan reply {
	replies := make(chan reply, 1)
	go func() {
		text, err := read()
		replies <- reply{text, err}
	}()
	return replies
}

func (p interruptible) Close() {
	p.Prompter.Close()
	signal.Stop(p.signals)
}

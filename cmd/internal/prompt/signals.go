package prompt

import (
	"os"
	"os/signal"
	"syscall"
)

// Interrupt is Ctrl-C, or another signal to stop, by its number.
type Interrupt syscall.Signal

const ctrlC = Interrupt(syscall.SIGINT)

func (Interrupt) Error() string { return "Interrupted." }

// interruptible turns a signal into the answer to the question that is waiting, or to the next. So
// a change is never cut short, and there is time to put the terminal back as it was.
type interruptible struct {
	Prompter
	signals chan os.Signal
}

func catchSignals(p Prompter) Prompter {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	return interruptible{p, signals}
}

func (p interruptible) Ask(q Question) (string, error) {
	type reply struct {
		answer string
		err    error
	}
	replies := make(chan reply, 1)
	if len(p.signals) == 0 {
		go func() {
			answer, err := p.Prompter.Ask(q)
			replies <- reply{answer, err}
		}()
	}
	select {
	case r := <-replies:
		return r.answer, r.err
	case caught := <-p.signals:
		number, _ := caught.(syscall.Signal)
		return "", Interrupt(number)
	}
}

func (p interruptible) Close() {
	p.Prompter.Close()
	signal.Stop(p.signals)
}

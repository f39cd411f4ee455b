//go:build unix

package prompt

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// whenResumed returns a channel that tells each time that the program goes on after a stop, as by fg.
func whenResumed() chan os.Signal {
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	return resumed
}

// suspend does what Ctrl-Z does in a terminal's usual mode, and returns after fg.
func suspend(resumed chan os.Signal) {
	_ = syscall.Kill(0, syscall.SIGTSTP) // a program may always signal its own job
	// With no shell to go back to, the signal is ignored and no SIGCONT comes, so the wait has a limit.
	// It counts short waits, because one long timer would run out while the program was stopped.
	for range 20 {
		select {
		case <-resumed:
			return
		case <-time.After(10 * time.Millisecond):
		}
	}
}

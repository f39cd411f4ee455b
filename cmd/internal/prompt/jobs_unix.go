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
	select {
	case <-resumed:
	case <-time.After(200 * time.Millisecond): // with no shell to go back to, the signal stops nothing
	}
}

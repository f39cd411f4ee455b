//go:build !unix

package prompt

import "os"

// Only Unix stops a program and lets it go on.

func whenResumed() chan os.Signal { return make(chan os.Signal) }

func suspend(chan os.Signal) {}

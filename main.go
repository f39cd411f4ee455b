// Rummy keeps the score, and referees the house rules, for people who play with real cards.
package main

import (
	"os"

	"github.com/example/rummy/cmd"
)

func main() {
	os.Exit(cmd.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

package cmd

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/referee/card"
)

const many = math.MaxInt

// takes refuses too few words or too many, and shows how to type the command.
func takes(fewest, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return misused(c, "Something is missing.")
		case len(args) > most && most > 0:
			return misused(c, fmt.Sprintf("%.40q is a word too many. Put quotes around anything with a space in it.", args[most]))
		case len(args) > most:
			return misused(c, fmt.Sprintf("%.40q is a word too many.", args[most]))
		}
		return nil
	}
}

func misused(c *cobra.Command, reason string) error {
	example, _, _ := strings.Cut(c.Example, "\n")
	if c.Use == c.Name() {
		return fmt.Errorf("%s Type just %q.", reason, c.CommandPath())
	}
	return fmt.Errorf("%s Type %s, as in:\n  %s", reason, c.Use, example)
}

// wholeNumber reads a number in decimal, so 010 is ten. What names the number in an error: "a round".
func wholeNumber(text, what string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(card.Fold(text)))
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%.30s is past the limit of 1,000,000.", strings.TrimSpace(text))
	case err != nil:
		return 0, fmt.Errorf("%.40q is not %s. Type a whole number.", strings.TrimSpace(text), what)
	}
	return n, nil
}

func sessionNumber(text string) (int, error) {
	n, err := wholeNumber(text, "an ID")
	if err != nil || n < 1 {
		return 0, fmt.Errorf("There is no session %.40q. \"rummy sessions\" lists their numbers.", strings.TrimSpace(text))
	}
	return n, nil
}

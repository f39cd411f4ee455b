package cmd

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

func (p *program) addDateFlag(c *cobra.Command, usage string) {
	c.Flags().String("date", "", usage)
	p.completeFlag(c, "date", dayWords)
}

// dateGiven returns the day that --date names, or none. One that has yet to come is most likely a slip, and is pointed out.
func (p *program) dateGiven(c *cobra.Command) (scoring.Day, error) {
	flag := c.Flag("date")
	if !flag.Changed {
		return "", nil
	}
	now := time.Now()
	day, err := typed.Day(flag.Value.String(), now)
	if string(day) > now.Format(time.DateOnly) {
		p.notify(fmt.Sprintf("! %s is in the future. Check the date.", day))
	}
	return day, err
}

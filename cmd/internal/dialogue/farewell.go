package dialogue

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

// farewell says what was dropped and how to go on. If the dialogue failed, or something is not saved, it returns that error instead.
func (d *dialogue) farewell() error {
	defer func() { _ = d.out.Flush() }() // the terminal may have closed
	interrupted, inputEnded := errors.As(d.cause, new(prompt.Interrupt)), errors.Is(d.cause, io.EOF)
	lost := d.putBack()
	wasDeleted := errors.As(lost, new(ledger.Deleted)) // on purpose, so that is no loss
	switch {
	case lost != nil && !wasDeleted && d.unsaved == nil && !errors.As(d.cause, new(*app.NotSaved)):
		return fmt.Errorf("Not all that was played is saved. %w", lost)
	case inputEnded && !d.atTable && d.halfway != "":
		return fmt.Errorf("The input ended after line %d, in the middle of %s, which is not saved. All before it is.", d.prompter.Line(), d.halfway)
	case d.cause != nil && !inputEnded && !interrupted:
		return d.cause
	case d.unsaved != nil:
		return fmt.Errorf("The last thing that you entered is not saved. %w", d.unsaved)
	case d.halfway != "":
		d.out.Line("You left in the middle of %s, so that much is dropped.", d.halfway)
	}
	d.sumUpTheEvening()
	if d.seen.Session != nil && !wasDeleted {
		d.sayWayBack()
	}
	if interrupted {
		return d.cause
	}
	return nil
}

// sumUpTheEvening prints the evening, once today has two finished games. Nobody asked for it, so an error only leaves it out.
func (d *dialogue) sumUpTheEvening() {
	today := scoring.DayOf(time.Now())
	evening, err := d.app.Evening(today)
	if err != nil || len(evening.Won()) < 2 {
		return
	}
	d.out.Blank()
	d.out.Evening(evening, today)
	d.out.Blank()
}

// sayWayBack prints the command that goes on with the game. One with quotes or backslashes gets a line of its own, to be copied.
func (d *dialogue) sayWayBack() {
	command := d.wayBack()
	if strings.ContainsAny(command, `"'\`) {
		d.out.Message("", "Every finished round is saved. To go on, type:\n  "+command)
		return
	}
	d.out.Line(`Every finished round is saved. Type "%s" to go on.`, command)
}

// wayBack is the command that opens the same game again.
func (d *dialogue) wayBack() string {
	words := slices.Clone(d.program.Again)
	current, _ := d.app.Ledger.Load(ledger.Current)
	if current.Number != d.seen.Number {
		words = append(words, "--session", strconv.Itoa(d.seen.Number))
	}
	return typed.ForShell(words)
}

package dialogue

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// This file corrects a round by question and answer.

// askEdit asks which round, unless its number is given.
func (d *dialogue) askEdit(number string) (outcome, error) {
	if number != "" {
		came, err := d.editRound(number)
		return asAgainIfDone(came), err
	}
	rounds := pie.Filter(d.seen.Rows(), func(row scoring.Row) bool { return row.Round > 0 })
	if len(rounds) == 0 {
		return again, errors.New("There is no round to edit yet.")
	}
	last := strconv.Itoa(rounds[len(rounds)-1].Round)
	return asAgainIfDone(d.ask(question{
		Question:     prompt.Question{Label: "Which round? (" + last + ")"},
		help:         "Type the round's number. Enter alone is the last one.",
		takesNothing: true,
		accept: func(answer string) (outcome, error) {
			if len(strings.Fields(answer)) > 1 { // its entries follow
				return asAnswered(d.command("edit " + answer))
			}
			came, err := d.editRound(cmp.Or(answer, last))
			return asAgainIfBack(came), err
		},
	})), nil
}

func (d *dialogue) editRound(text string) (outcome, error) {
	number, err := strconv.Atoi(text)
	if err != nil {
		return again, fmt.Errorf("%.30q is no round. Type its number.", text)
	}
	round, err := d.seen.Round(number)
	if err != nil {
		return again, err
	}
	d.out.Line("Round %d: %s", number, round)
	new(view.Echo).Show(d.out, round)
	d.out.Line("Enter alone keeps an entry.")
	c := &correction{dialogue: d, number: number, texts: map[string]string{}, hands: round.Hands}
	for {
		came := inTurn(pie.Map(round.Hands, c.step))
		if came == stopped && len(c.texts) > 0 {
			d.halfway = fmt.Sprint("correcting round ", number)
		}
		if came != answered {
			return came, nil
		}
		came, err := c.save()
		if err == nil {
			return came, nil
		}
		if d.refuse(err) == stopped {
			return stopped, nil
		}
	}
}

// A correction is the new entries for an earlier round.
type correction struct {
	*dialogue
	number int
	hands  []scoring.Hand    // as they stand
	texts  map[string]string // what has been typed in their place, by name
}

func (c *correction) step(hand scoring.Hand) func() outcome {
	return func() outcome {
		return c.ask(question{
			Question:     prompt.Question{Label: fmt.Sprintf("%s (%s):", hand.Scorer(), cmp.Or(c.texts[hand.Player], hand.Typed, "no entry"))},
			help:         "Type the whole entry, with any call, as for a round; or away. Enter alone keeps the one shown.",
			takesNothing: true,
			accept:       func(answer string) (outcome, error) { return answeredUnless(c.take(hand.Player, answer)) },
		})
	}
}

// take keeps a player's new entry, unless it cannot be read. One that clashes with another entry is kept, as that may be corrected next.
func (c *correction) take(player, text string) error {
	if text == "" {
		return nil
	}
	_, err := c.seen.Edit(app.Stamp(), c.number, scoring.Play{Entries: []scoring.Entry{{Player: player, Text: text}}})
	if err != nil && !wasUnderstood(err) && !errors.As(err, new(*scoring.Need)) {
		return err
	}
	c.texts[player] = text
	return nil
}

func (c *correction) save() (outcome, error) {
	var play scoring.Play
	for _, hand := range c.hands {
		if text := c.texts[hand.Player]; text != "" && text != hand.Typed {
			play.Entries = append(play.Entries, scoring.Entry{Player: hand.Player, Text: text})
		}
	}
	if play.Entries == nil {
		c.out.Line("Round %d stays as it was.", c.number)
		return answered, nil
	}
	edit := func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
		return s.Edit(at, c.number, play)
	}
	return c.dialogue.save(edit, &view.Echo{})
}

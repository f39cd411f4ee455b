package dialogue

import (
	"slices"

	"github.com/example/rummy/cmd/internal/prompt"
)

// This file is the menu that Enter alone opens.

// A menuItem is a command, and the question for its words if it takes any.
type menuItem struct{ name, about, label, help string }

var menuItems = []menuItem{
	{name: "standings", about: "the sheet, round by round"},
	{"check", "is it a meld?", "Cards:", "Type the cards, like qh kh ah, or 7h onto 4h 5h 6h."},
	{"ask", "a point of play", "Question:", "Put it in your own words, like: we ran out of cards."},
	{"deadwood", "count a hand", "Cards:", "Type the hand, with its suits."},
	{"penalty", "against a player", "Who:", "Type a name, and the points if they are not the usual ones."},
	{"bonus", "in a player's favour", "Who, and how much:", "Type a name, and the points or the name of one of the table's bonuses."},
	{name: "undo", about: "the last change"},
	{"edit", "an earlier round", "Round and entries:", "Type the round's number and the entries that were wrong, like 2 Bob: K 9."},
	{name: "log", about: "all that was entered"},
	{name: "rules", about: "the house rules"},
	{name: "help", about: "every command"},
}

func (d *dialogue) menu() outcome {
	options := []prompt.Option{{Value: "back", About: "to the round"}}
	for _, item := range menuItems {
		options = append(options, prompt.Option{Value: item.name, About: item.about})
	}
	options = append(options, prompt.Option{Value: "quit", About: "the game will keep"})
	came := d.ask(question{
		Question: prompt.Question{Label: "Menu:", Options: options},
		help:     "Pick one, or type any command.",
		accept:   func(answer string) (outcome, error) { return d.pick(answer), nil },
	})
	if came == answered || came == back {
		return again
	}
	return came
}

func (d *dialogue) pick(answer string) outcome {
	at := slices.IndexFunc(menuItems, func(item menuItem) bool { return item.name == answer })
	switch {
	case answer == "back" || answer == "":
	case answer == "standings":
		d.heard = "/standings --rounds"
	case at < 0:
		d.heard = answer
	case menuItems[at].label == "":
		d.heard = "/" + answer
	default:
		return d.askWords(menuItems[at])
	}
	return answered
}

// askWords asks again until the command takes them, or Enter alone gives it up.
func (d *dialogue) askWords(item menuItem) outcome {
	d.out.Line("  %s", item.help)
	return d.ask(question{
		Question: prompt.Question{Label: item.label},
		help:     "Enter alone goes back to the round.",
		accept: func(rest string) (outcome, error) {
			if rest == "" {
				return answered, nil
			}
			came, err := d.command(item.name + " " + rest)
			if came == again {
				return answeredUnless(err)
			}
			return came, err
		},
	})
}

package dialogue

import (
	"cmp"
	"errors"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

// This file is the menu that Enter alone opens.

// A menuItem is a job of the evening. It is a command, with a question for its words if it takes any.
type menuItem struct {
	name, about string
	line        string // the command, if it is more than the name
	label, help string
	ways        []way                        // to choose from, under the label
	isFor       func(scoring.Standings) bool // whether it can be done now, if not always
	isOnCards   bool
}

// A way is one choice in a job's own menu, such as "equally" for split. Its line is the command to run, or "" for none.
type way struct{ name, about, line string }

func isOpen(s scoring.Standings) bool  { return !s.Finished }
func hasPool(s scoring.Standings) bool { return !s.Finished && s.Pool > 0 }
func isOwed(s scoring.Standings) bool  { return s.Finished && len(s.Owed) > 0 }

func waysToSplit(s scoring.Standings) []way {
	ways := []way{{"equally", "among those still in", "end --split"}}
	if slices.ContainsFunc(s.Players, func(p scoring.Standing) bool { return p.DropsLeft != nil }) {
		ways = append(ways, way{"drops", "a stake for each extra drop left", "split drops"})
	}
	return append(ways, way{"no", "play on", ""})
}

func menuItems() []menuItem {
	return []menuItem{
		{name: "standings", about: "the sheet, round by round", line: "standings --rounds"},
		{name: "check", about: "is it a meld?", label: "Cards:", help: "Say the cards, like three jacks, or 7h onto 4h 5h 6h.", isOnCards: true},
		{name: "ask", about: "a point of play", label: "Question:", help: "Put it in your own words, like: whose deal is it?"},
		{name: "deadwood", about: "count a hand", label: "Cards:", help: "Type the hand, with its suits.", isOnCards: true},
		{name: "penalty", about: "against a player", label: "Who:", help: "Type a name, and the points if they are not the usual ones.", isFor: isOpen},
		{
			name: "bonus", about: "in a player's favour", isFor: isOpen,
			label: "Who, and how much:", help: "Type a name, and the points or the name of one of the table's bonuses.",
		},
		{name: "undo", about: "the last change"},
		{name: "edit", about: "an earlier round"},
		{name: "join", about: "seat a newcomer", label: "Who joins?", help: "Type the name.", isFor: isOpen},
		{name: "leave", about: "someone is going home", label: "Who leaves?", help: "Type a name, or its first letters.", isFor: isOpen},
		{name: "end", about: "stop the game here", isFor: isOpen},
		{name: "split", about: "stop, and share the pool", isFor: hasPool},
		{name: "new", about: "another game; this one is kept"},
		{name: "board", about: "the game, live on other screens", label: "Show it where?", ways: []way{
			{"here", "in the browser, for a second screen", "board"}, {"share", "on phones, to anyone here with the address", "board share"},
		}},
		{name: "print", about: "the sheet, from the browser"},
		{name: "evening", about: "who won, and who pays whom"},
		{name: "paid", about: "the evening is settled", isFor: isOwed},
		{name: "log", about: "all that was entered"},
		{name: "rules", about: "the house rules"},
		{name: "help", about: "every command"},
	}
}

// menuFor returns the jobs that can be done as the game stands.
func menuFor(standings scoring.Standings, hasCards bool) []menuItem {
	return pie.Filter(menuItems(), func(item menuItem) bool {
		return (hasCards || !item.isOnCards) && (item.isFor == nil || item.isFor(standings))
	})
}

func (d *dialogue) menu() outcome {
	items := menuFor(d.seen.Standings(), d.seen.Rules().HasCards())
	options := []prompt.Option{{Value: "back", About: "to the game"}}
	for _, item := range items {
		options = append(options, prompt.Option{Value: item.name, About: item.about})
	}
	options = append(options, prompt.Option{Value: "quit", About: "the game will keep"})
	return asAgainIfDone(d.ask(question{
		Question: prompt.Question{Label: "Menu:", Options: options},
		help:     "Pick one, or type any command.",
		accept:   func(answer string) (outcome, error) { return d.pick(items, answer), nil },
	}))
}

// pick asks the item's question, if it has one. Otherwise it passes the item's command, or whatever else was typed, to the question
// that the menu was opened from.
func (d *dialogue) pick(items []menuItem, answer string) outcome {
	at := slices.IndexFunc(items, func(item menuItem) bool { return item.name == answer })
	switch {
	case answer == "back" || answer == "":
	case at < 0:
		d.heard = answer
	case items[at].ways != nil:
		return d.askWay(items[at].label, items[at].ways)
	case items[at].label == "":
		d.heard = "/" + cmp.Or(items[at].line, answer)
	default:
		return d.askWords(items[at])
	}
	return answered
}

func (d *dialogue) askWay(label string, ways []way) outcome {
	names := pie.Map(ways, func(w way) string { return w.name })
	options := pie.Map(ways, func(w way) prompt.Option { return prompt.Option{Value: w.name, About: w.about} })
	help := "Type " + english.WordSeries(names, "or") + ", or < to go back."
	return d.ask(question{
		Question: prompt.Question{Label: label, Options: options},
		help:     help,
		accept: func(answer string) (outcome, error) {
			meant := typed.BeginningWith(answer, names)
			if len(meant) != 1 {
				return again, errors.New(help)
			}
			if line := ways[slices.Index(names, meant[0])].line; line != "" {
				d.heard = "/" + line
			}
			return answered, nil
		},
	})
}

// askWords asks for a command's arguments until the command takes them, or Enter alone gives up.
func (d *dialogue) askWords(item menuItem) outcome {
	d.out.Line("  %s", item.help)
	return d.ask(question{
		Question: prompt.Question{Label: item.label},
		help:     "Enter alone goes back to the game.",
		accept: func(rest string) (outcome, error) {
			if rest == "" {
				return answered, nil
			}
			return asAnswered(d.command(item.name + " " + rest))
		},
	})
}

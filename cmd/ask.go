package cmd

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
)

type askFlags struct {
	outputFlags
	all bool
}

func (p *program) askCommand() *cobra.Command {
	var flags askFlags
	c := &cobra.Command{
		Use:   "ask WORDS…",
		Short: "Get the ruling on a point of play",
		Long: "Put the question in your own words, or name a topic. The answer begins with the question that it answers, " +
			"and says when it is not sure. With no words, it lists the questions that come up in this game.",
		Example: `rummy ask can I throw away the card I just picked up
rummy ask is Qh Kh Ah a run
rummy ask empty-stock --game gin
rummy ask --all --output rulebook.html`,
		ValidArgsFunction: p.complete(1, p.topics),
		RunE:              func(c *cobra.Command, args []string) error { return p.ask(c, typed.Join(args), flags) },
	}
	c.Flags().BoolVar(&flags.all, "all", false, "print the table's whole rulebook")
	p.addOutputFlags(c, &flags.outputFlags, formatText, formatHTML)
	return p.addRoundFlags(p.addGameFlags(c))
}

func (p *program) ask(c *cobra.Command, words string, flags askFlags) error {
	words = strings.TrimSpace(words)
	switch {
	case len(words) > prompt.MaxLine:
		return errors.New("The question is past the limit of 4 KiB a line. Ask it in a sentence.")
	case flags.all && words != "":
		return errors.New("The flag --all prints every ruling. Leave it out, or leave out the question.")
	case !flags.all && (flags.format != "" || flags.output != "" || flags.open):
		return errors.New("The flags --format, --output and --open are for the whole rulebook. Add --all, with no question.")
	case flags.all:
		return p.printRulebook(c, flags.outputFlags)
	case words == "":
		return p.listQuestions(c)
	}
	return p.answer(c, words)
}

func (p *program) answer(c *cobra.Command, words string) error {
	// The matcher keeps the few megabytes that it reads, so collecting garbage meanwhile would cost time and free nothing.
	usual := debug.SetGCPercent(400)
	defer debug.SetGCPercent(usual)

	named, rest := p.app.GameIn(words)
	rules, note, err := p.rulesForQuestion(c, named)
	if err != nil {
		return err
	}
	if slices.Contains(rules.Topics(), houserules.Normalise(strings.TrimRight(words, "?"))) {
		rest = words // a table's own topic may have a game in its name
	}
	answers, cards := rules.Answers(rest, rules.Table), question.Cards(rest)
	if answers == nil && cards != "" { // the cards get their verdict, whatever is said around them
		answers = rules.Answers("melds", rules.Table)
	}
	if answers == nil {
		return p.noRuling(words, rules.Rules)
	}
	reply := view.Reply{Answers: answers, Whose: rules.Whose}
	if note != "" {
		reply.Notes = []string{note}
	}
	if cards != "" {
		if verdict, err := verdictOn(cards, rules); err != nil {
			reply.Notes = append(reply.Notes, err.Error())
		} else {
			reply.Verdict = &verdict
		}
	}
	if p.json {
		return p.out.JSON(reply.JSON())
	}
	p.out.Reply(reply)
	p.credit(rules.Rules)
	return nil
}

// rulesForQuestion goes by a game that the question names, unless --game or a session has settled it. The note says which it did.
func (p *program) rulesForQuestion(c *cobra.Command, named string) (rules roundRules, note string, err error) {
	if named != "" && !c.Flags().Changed("game") && !p.app.HasSession() {
		if err := c.Flags().Set("game", named); err != nil {
			return rules, "", err
		}
		note = fmt.Sprintf("This is for the game that you named, as with --game %s.", named)
	}
	rules, err = p.rulesOfRound(c)
	if err == nil && named != "" && named != rules.Name && named != string(rules.Game()) {
		note = fmt.Sprintf("This is for the game in play, %s. For the one that you named, add --game %s.", rules.Name, named)
	}
	return rules, note, err
}

func (p *program) noRuling(words string, rules app.Rules) error {
	if p.atPrompts {
		return fmt.Errorf("No ruling fits %.60q. Put it another way, or type /ask for the topics.", words)
	}
	return fmt.Errorf("No ruling fits %.60q. Put it another way, or name a topic: %s.\n"+
		"To add this table's own ruling, type: rummy rules set \"rulings.TOPIC=Your words.\"", words, strings.Join(rules.Topics(), ", "))
}

func (p *program) listQuestions(c *cobra.Command) error {
	rules, err := p.rulesOfRound(c)
	if err != nil {
		return err
	}
	book := view.RulebookOf(rules.Rules.Rules, rules.Table, rules.Whose)
	if p.json {
		return p.out.JSON(book.QuestionsJSON())
	}
	p.out.Questions(book)
	p.credit(rules.Rules)
	return nil
}

func (p *program) printRulebook(c *cobra.Command, flags outputFlags) error {
	to, err := p.destination(flags, "the rulebook")
	if err != nil {
		return err
	}
	rules, err := p.rulesOfRound(c)
	if err != nil {
		return err
	}
	if to.format == formatHTML {
		html, err := page.Rulebook(rules.Rules.Rules, rules.Table, rules.Preset())
		if err != nil {
			return err
		}
		return p.deliver(to, html)
	}
	book := view.RulebookOf(rules.Rules.Rules, rules.Table, rules.Whose)
	if to.format == formatJSON {
		return p.deliverJSON(to, book.JSON())
	}
	return p.deliverText(to, func(out *view.Printer) { out.Rulebook(book) })
}

package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
)

type askFlags struct {
	outputFlags
	all    bool
	player string
}

func (p *program) askCommand() *cobra.Command {
	var flags askFlags
	c := &cobra.Command{
		Use:   "ask WORDS…",
		Short: "Get the ruling on a point of play",
		Long: "Put the question in your own words, or name a topic. The first line answers your case, if you give cards " +
			"or numbers or ask about the game in play. The ruling follows, and says when it is not sure. With no words, it lists the questions that come up in this game.",
		Example: `rummy ask can I throw away the card I just picked up
rummy ask is queen king ace of hearts a run
rummy ask I knocked with 9 and he only has 4
rummy ask who deals now
rummy ask empty-stock --game gin
rummy ask --all --output rulebook.html`,
		ValidArgsFunction: p.complete(1, p.topics),
		RunE:              func(c *cobra.Command, args []string) error { return p.ask(c, typed.Join(args), flags) },
	}
	c.Flags().BoolVar(&flags.all, "all", false, "print the table's whole rulebook")
	p.addPlayerFlag(c, &flags.player)
	p.addOutputFlags(c, &flags.outputFlags, formatText, formatHTML)
	return p.addRoundFlags(p.addGameFlags(c))
}

func (p *program) ask(c *cobra.Command, words string, flags askFlags) error {
	words = strings.TrimSpace(words)
	switch {
	case len(words) > textfile.MaxLine:
		return question.ErrTooLong
	case flags.all && words != "":
		return errors.New("The flag --all prints every ruling. Leave it out, or leave out the question.")
	case !flags.all && (flags.format != "" || flags.output != "" || flags.open):
		return errors.New("The flags --format, --output and --open are for the whole rulebook. Add --all, with no question.")
	case flags.all:
		return p.printRulebook(c, flags.outputFlags)
	case words == "":
		return p.listQuestions(c)
	}
	return p.answer(c, words, flags.player)
}

func (p *program) answer(c *cobra.Command, words, player string) error {
	file, err := p.app.RulesFile()
	if err != nil { // that leaves the built-in names, as a session has its own rules and needs no file
		file = &config.File{}
	}
	asked := question.Read(words, file)
	rules, note, err := p.rulesForQuestion(c, asked)
	if err != nil {
		return err
	}
	reply, err := asked.Reply(rules, player)
	if err != nil {
		return p.withAdviceOnAsking(err, rules)
	}
	if note != "" {
		reply.Notes = slices.Insert(reply.Notes, 0, note)
	}
	if p.json {
		return p.out.JSON(view.ReplyJSONOf(reply))
	}
	p.out.Reply(reply)
	p.credit(rules)
	return nil
}

// rulesForQuestion goes by a game that the question names, unless --game or a session has settled it. The note says which it did.
func (p *program) rulesForQuestion(c *cobra.Command, asked question.Question) (rules app.Rules, note string, err error) {
	named := asked.Game
	if named != "" && !c.Flags().Changed("game") && !p.app.HasSession() {
		if err := c.Flags().Set("game", named); err != nil {
			return rules, "", err
		}
		note = fmt.Sprintf("This is for the game that you named, as with --game %s.", named)
	}
	rules, err = p.rulesOfRound(c)
	if err == nil && asked.IsOfAnotherGame(rules) {
		note = fmt.Sprintf("This is for the game in play, %s. For the one that you named, add --game %s.", rules.Name, named)
	}
	return rules, note, err
}

func (p *program) withAdviceOnAsking(err error, rules app.Rules) error {
	switch {
	case !errors.Is(err, question.ErrNoRuling):
		return err
	case p.atPrompts:
		return fmt.Errorf("%w Put it another way, or type /ask for the topics.", err)
	}
	return fmt.Errorf("%w Put it another way, or name a topic: %s.\n"+
		"To add this table's own ruling, type: rummy rules set \"rulings.TOPIC=Your words.\"", err, strings.Join(rules.Topics(), ", "))
}

func (p *program) listQuestions(c *cobra.Command) error {
	rules, err := p.rulesOfRound(c)
	if err != nil {
		return err
	}
	rulebook := view.RulebookOf(rules.Rules, rules.Table, rules.Whose)
	if p.json {
		return p.out.JSON(rulebook.QuestionsJSON())
	}
	p.out.Questions(rulebook)
	p.credit(rules)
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
		html, err := page.Rulebook(rules.Rules, rules.Table, rules.Preset())
		if err != nil {
			return err
		}
		return p.deliver(to, html)
	}
	rulebook := view.RulebookOf(rules.Rules, rules.Table, rules.Whose)
	if to.format == formatJSON {
		return p.deliverJSON(to, rulebook.JSON())
	}
	return p.deliverText(to, func(out *view.Printer) { out.Rulebook(rulebook) })
}

package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) askCommand() *cobra.Command {
	return p.addGameFlags(&cobra.Command{
		Use:   "ask WORDS…",
		Short: "Get the ruling on a point of play",
		Long:  "Name a topic, or put the question in your own words. With no words, it lists the topics.",
		Example: `rummy ask can I throw away the card I just picked up
rummy ask empty-stock --game gin`,
		ValidArgsFunction: p.complete(1, p.topics), RunE: p.ask,
	})
}

func (p *program) ask(c *cobra.Command, args []string) error {
	rules, err := p.rulesInForce(c)
	if err != nil {
		return err
	}
	question := typed.Join(args)
	if question == "" {
		return p.listTopics(rules)
	}
	switch answer, found := rules.Ask(question, rules.Table); {
	case !found:
		return fmt.Errorf("No ruling fits %.60q. Put it another way, or name a topic: %s.", question, strings.Join(rules.Topics(), ", "))
	case p.json:
		return p.out.JSON(view.AnswerJSON{Topic: answer.Topic, Ruling: answer.Ruling, Also: answer.Also, Rules: rules.Whose})
	default:
		p.out.Answer(answer)
		p.credit(rules)
	}
	return nil
}

func (p *program) listTopics(rules app.Rules) error {
	if p.json {
		return p.out.JSON(view.AnswerJSON{Topics: rules.Topics(), Rules: rules.Whose})
	}
	p.out.Line("Ask in your own words, or name a topic: %s.", strings.Join(rules.Topics(), ", "))
	return nil
}

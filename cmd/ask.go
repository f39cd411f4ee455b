package cmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/view"
)

func (a *app) askCommand() *cobra.Command {
	return a.addGameFlags(&cobra.Command{
		Use:   "ask WORDS…",
		Short: "Get the ruling on a point of play",
		Long:  "Name a topic, or put the question in your own words. With no words, it lists the topics.",
		Example: `rummy ask can I throw away the card I just picked up
rummy ask empty-stock --game gin`,
		ValidArgsFunction: a.complete(1, a.topics), RunE: a.ask,
	})
}

func (a *app) ask(c *cobra.Command, args []string) error {
	rules, err := a.rulesInForce(c)
	if err != nil {
		return err
	}
	question := words(args)
	if question == "" {
		return a.listTopics(rules)
	}
	switch answer, found := rules.Ask(question, rules.table); {
	case !found:
		return fmt.Errorf("No ruling fits %.60q. Put it another way, or name a topic: %s.", question, strings.Join(rules.Topics(), ", "))
	case a.json:
		return a.out.JSON(view.AnswerJSON{Topic: answer.Topic, Ruling: answer.Ruling, Also: answer.Also, Rules: rules.whose})
	default:
		a.out.Answer(answer)
		a.credit(rules)
	}
	return nil
}

func (a *app) listTopics(rules inForce) error {
	if a.json {
		return a.out.JSON(view.AnswerJSON{Topics: rules.Topics(), Rules: rules.whose})
	}
	a.out.Line("Ask in your own words, or name a topic: %s.", strings.Join(rules.Topics(), ", "))
	return nil
}

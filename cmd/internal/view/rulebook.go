package view

import (
	"slices"
	"strings"

	"github.com/example/rummy/houserules"
)

// Rulebook is all of a table's rulings.
type Rulebook struct {
	Stages []Stage
	Others Stage // the topics that do not come up at this table

	whose  string
	topics []string
}

// A Stage is the rulings on one stage of play.
type Stage struct {
	Name    string
	Answers []houserules.Answer
}

// RulebookOf sorts a table's rulings by stage of play.
func RulebookOf(rules houserules.Rules, at houserules.Table, whose string) Rulebook {
	rulebook := Rulebook{Others: Stage{Name: "From other tables"}, whose: whose, topics: rules.Topics()}
	for _, answer := range rules.Rulebook(at) {
		last := len(rulebook.Stages) - 1
		switch {
		case answer.Stage == "":
			rulebook.Others.Answers = append(rulebook.Others.Answers, answer)
		case last >= 0 && rulebook.Stages[last].Name == answer.Stage:
			rulebook.Stages[last].Answers = append(rulebook.Stages[last].Answers, answer)
		default:
			rulebook.Stages = append(rulebook.Stages, Stage{answer.Stage, []houserules.Answer{answer}})
		}
	}
	return rulebook
}

// AllStages is the stages of play, and then the others.
func (b Rulebook) AllStages() []Stage { return append(slices.Clone(b.Stages), b.Others) }

// Questions lists what comes up at this table, each question with its topic's name.
func (p *Printer) Questions(rulebook Rulebook) {
	widest := 0
	for _, stage := range rulebook.Stages {
		for _, answer := range stage.Answers {
			widest = max(widest, len(answer.Topic))
		}
	}
	for _, stage := range rulebook.Stages {
		p.Line("%s", stage.Name)
		names := each(stage.Answers, func(a houserules.Answer) string { return pad(a.Topic, widest, true) })
		p.Terms(names, each(stage.Answers, func(a houserules.Answer) string { return a.Question }))
	}
	p.Line("Ask in your own words, or name a topic. For every ruling, add --all.")
}

// Rulebook prints every ruling.
func (p *Printer) Rulebook(rulebook Rulebook) {
	p.Line("Rules: %s.", rulebook.whose)
	for _, stage := range rulebook.AllStages() {
		p.Blank()
		p.Line("%s", strings.ToUpper(stage.Name))
		for _, answer := range stage.Answers {
			p.Blank()
			p.answer(answer)
		}
	}
}

// RulebookJSON is a table's topics. Topic and Ruling are always empty, as no question was asked.
type RulebookJSON struct {
	Topic     string      `json:"topic"`
	Ruling    string      `json:"ruling"`
	Topics    []string    `json:"topics"`
	Questions []TopicJSON `json:"questions"`
	Rules     string      `json:"rules"`
}

// TopicJSON is one topic of a rulebook.
type TopicJSON struct {
	Topic    string `json:"topic"`
	Stage    string `json:"stage"`
	Question string `json:"question"`
	Ruling   string `json:"ruling"`
}

// JSON gives every ruling.
func (b Rulebook) JSON() RulebookJSON { return b.jsonOf(b.AllStages()) }

// QuestionsJSON gives the rulings that come up at this table.
func (b Rulebook) QuestionsJSON() RulebookJSON { return b.jsonOf(b.Stages) }

func (b Rulebook) jsonOf(stages []Stage) RulebookJSON {
	all := RulebookJSON{Topics: b.topics, Rules: b.whose}
	for _, stage := range stages {
		for _, a := range stage.Answers {
			all.Questions = append(all.Questions, TopicJSON{a.Topic, stage.Name, a.Question, a.Ruling})
		}
	}
	return all
}

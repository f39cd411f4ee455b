package view

import (
	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/houserules"
)

// Reply prints each ruling under the question that it answers. A verdict on cards is sure, so it goes before any doubt.
func (p *Printer) Reply(r question.Reply) {
	isSure := r.Answers[0].Sure
	switch {
	case !isSure && r.Verdict != nil:
		p.Verdict(*r.Verdict)
		p.Line("Beyond that, no ruling is sure to fit. The nearest:")
	case !isSure:
		p.Line("No ruling is sure to fit. The nearest:")
	}
	for _, answer := range r.Answers {
		p.answer(answer)
	}
	if isSure && r.Verdict != nil {
		p.Verdict(*r.Verdict)
	}
	for _, note := range r.Notes {
		p.Line("  %s", note)
	}
}

func (p *Printer) answer(a houserules.Answer) {
	p.Line("%s", a.Question)
	for _, line := range wrap(p.Text(a.Ruling), max(p.width()-len(underQuestion), 0)) {
		p.unwrapped(underQuestion + line)
	}
}

const underQuestion = "  "

// ReplyJSON is the ruling on a point of play.
type ReplyJSON struct {
	Topic    string         `json:"topic"`
	Ruling   string         `json:"ruling"`
	Also     string         `json:"also,omitempty"`
	Question string         `json:"question"`
	Sure     bool           `json:"sure"`
	Nearest  []string       `json:"nearest"`
	Verdict  *claim.Verdict `json:"verdict,omitempty"`
	Notes    []string       `json:"notes,omitempty"`
	Rules    string         `json:"rules"`
}

// ReplyJSONOf gives the best ruling, and the names of the nearest.
func ReplyJSONOf(r question.Reply) ReplyJSON {
	best := r.Answers[0]
	return ReplyJSON{
		Topic: best.Topic, Ruling: best.Ruling, Also: best.Also, Question: best.Question, Sure: best.Sure,
		Nearest: each(r.Answers, topicOf), Verdict: r.Verdict, Notes: r.Notes, Rules: r.Whose,
	}
}

func topicOf(a houserules.Answer) string { return a.Topic }

package view

import "github.com/example/rummy/houserules"

// Reply is what ask has to say to a question.
type Reply struct {
	Answers []houserules.Answer // one that is sure, or the nearest
	Verdict *Check              // on the cards in the question, if it had any
	Notes   []string
	Whose   string
}

// Reply prints each ruling under the question that it answers. A verdict on cards is sure, so it goes before any doubt.
func (p *Printer) Reply(r Reply) {
	isSure := r.Answers[0].Sure
	switch {
	case !isSure && r.Verdict != nil:
		p.Check(*r.Verdict)
		p.Line("Beyond that, no ruling is sure to fit. The nearest:")
	case !isSure:
		p.Line("No ruling is sure to fit. The nearest:")
	}
	for _, answer := range r.Answers {
		p.answer(answer)
	}
	if isSure && r.Verdict != nil {
		p.Check(*r.Verdict)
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

// AnswerJSON is the ruling on a point of play.
type AnswerJSON struct {
	Topic    string   `json:"topic"`
	Ruling   string   `json:"ruling"`
	Also     string   `json:"also,omitempty"`
	Question string   `json:"question"`
	Sure     bool     `json:"sure"`
	Nearest  []string `json:"nearest"`
	Verdict  *Check   `json:"verdict,omitempty"`
	Notes    []string `json:"notes,omitempty"`
	Rules    string   `json:"rules"`
}

// JSON gives the best ruling, and the names of the nearest.
func (r Reply) JSON() AnswerJSON {
	best := r.Answers[0]
	return AnswerJSON{
		Topic: best.Topic, Ruling: best.Ruling, Also: best.Also, Question: best.Question, Sure: best.Sure,
		Nearest: each(r.Answers, topicOf), Verdict: r.Verdict, Notes: r.Notes, Rules: r.Whose,
	}
}

func topicOf(a houserules.Answer) string { return a.Topic }

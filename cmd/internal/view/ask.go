package view

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/claim"
	"github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/houserules"
)

// Reply prints the answer to the asker's own case, if there is one, and then the best ruling under its question.
// If that ruling is not sure to fit, the questions of the next nearest rulings follow.
func (p *Printer) Reply(r question.Reply) {
	switch {
	case r.Verdict != nil:
		verdict := *r.Verdict
		verdict.Message = r.Answer.Text
		p.verdict("", verdict)
	case r.Answer != nil:
		p.Line("%s", r.Answer.Text)
	case !r.Rulings[0].Sure:
		p.Line("No ruling is sure to fit. The nearest:")
	}
	for i, ruling := range r.Rulings {
		switch {
		case i > 0:
			p.Line("Or ask %s: %s", ruling.Topic, ruling.Question)
		case r.Answer == nil || ruling.Ruling != p.toldRuling:
			p.answer(ruling)
			p.toldRuling = ruling.Ruling
		}
	}
	p.lines("  ", r.Notes)
}

func (p *Printer) answer(a houserules.Answer) {
	p.Line("%s", a.Question)
	for _, line := range wrap(p.Text(a.Ruling), max(p.width()-len(gap), 0)) {
		p.unwrapped(gap + line)
	}
}

// ReplyJSON is the ruling on a point of play.
type ReplyJSON struct {
	Topic    string           `json:"topic"`
	Ruling   string           `json:"ruling"`
	Also     string           `json:"also,omitempty"`
	Question string           `json:"question"`
	Sure     bool             `json:"sure"`
	Nearest  []string         `json:"nearest"`
	Answer   *question.Answer `json:"answer,omitempty"`
	Verdict  *claim.Verdict   `json:"verdict,omitempty"`
	Notes    []string         `json:"notes,omitempty"`
	Rules    string           `json:"rules"`
}

// ReplyJSONOf gives the best ruling, and the names of the nearest.
func ReplyJSONOf(r question.Reply) ReplyJSON {
	best := pie.First(r.Rulings)
	return ReplyJSON{
		Topic: best.Topic, Ruling: best.Ruling, Also: best.Also, Question: best.Question, Sure: best.Sure,
		Nearest: each(r.Rulings, topicOf), Answer: r.Answer, Verdict: r.Verdict, Notes: r.Notes, Rules: r.Whose,
	}
}

func topicOf(a houserules.Answer) string { return a.Topic }

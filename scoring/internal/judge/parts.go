package judge

import (
	"slices"

	"github.com/example/rummy/scoring/internal/event"
)

// This file has the questions that only the prompts ask: each part of a score, and whether a player was down.

// saidOf returns what the play says of a hand, if a person can be asked more about it.
func (j *judge) saidOf(h *event.Hand) (said Told, mayAsk bool) {
	at := slices.Index(j.told, h)
	if at < 0 || !j.play.Ask {
		return said, false
	}
	return j.play.Entries[at], true
}

// askForParts goes through a score a part at a time, for a side that has asked for that.
func (j *judge) askForParts() error {
	for _, h := range j.callerFirst() {
		said, _ := j.saidOf(h)
		if !said.ByParts {
			continue
		}
		for _, part := range j.game.Parts(j.seen, h) {
			if j.game.Form.HasPart(h.Text, part.Word) || slices.Contains(said.Skipped, part.Word) {
				continue
			}
			if err := j.checkMeldedSoFar(h); err != nil {
				return err
			}
			question := j.sideName(h) + "'s " + part.Noun + ":"
			return &Need{Want: WantPart, Player: j.name(h), Part: part.Word, Question: question, Message: question, Help: part.Help}
		}
	}
	return nil
}

// checkMeldedSoFar refuses bad melds before the next part is asked for, so that they can be typed again.
func (j *judge) checkMeldedSoFar(h *event.Hand) error {
	if !h.Melded.IsCards() {
		return nil
	}
	if err := j.checkCards(); err != nil {
		return err
	}
	return inHandOf(j.name(h), j.game.Count(j.seen, h))
}

// doubtDown asks about a hand that has just been counted, and does not show whether its player laid their contract down.
func (j *judge) doubtDown(h *event.Hand) *Need {
	if said, mayAsk := j.saidOf(h); !mayAsk || said.NotDown || !slices.Contains(j.seen.MaybeDown, h) {
		return nil
	}
	const help = "Type y if they laid their own contract down, and so move on. Next time, down before the hand says so."
	return &Need{Want: WantDown, Player: j.name(h), Question: "Was " + j.name(h) + " down? (y/N)", Help: help, Message: help, Hand: h.Text}
}

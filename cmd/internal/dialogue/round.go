package dialogue

import (
	"errors"
	"fmt"
	"slices"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// A draft is a round that is being entered.
type draft struct {
	*dialogue
	plays []scoring.Play // as it stood after each answer, so that < can go back
	echo  view.Echo
}

func (r *draft) play() scoring.Play { return r.plays[len(r.plays)-1] }
func (r *draft) isBegun() bool      { return len(r.plays) > 1 }

// askRound asks for what the round needs, until it is saved or the game has moved on without it.
func (d *dialogue) askRound() outcome {
	r := &draft{dialogue: d, plays: []scoring.Play{{Ask: d.atTable}}}
	for {
		before := d.seen
		d.halfway = ""
		if r.isBegun() {
			d.halfway = fmt.Sprint("round ", d.seen.Standings().Next.Number)
		}
		came := r.step()
		switch {
		case came == stopped:
			return stopped
		case came == back:
			r.plays = r.plays[:len(r.plays)-1]
		case came == moved && !r.outlives(before):
			d.halfway = ""
			return moved
		}
	}
}

// step asks for what the draft lacks. A command may since have made it whole, or made its last answer wrong.
func (r *draft) step() outcome {
	need, err := r.lacks(r.play())
	switch {
	case need != nil:
		return r.ask(r.question(need))
	case err != nil && !r.isBegun(): // a club's sheet has more players than can play a round
		const help = "Type a line of entries, with away for those who sat out."
		return r.ask(r.question(&scoring.Need{Opening: true, Question: "Entries:", Help: help}))
	case err != nil:
		return r.takeBack(err)
	}
	came, err := r.saveRound(r.play())
	if err != nil {
		return r.takeBack(err)
	}
	return came
}

// takeBack says why the last answer is now wrong, and goes back to its question.
func (r *draft) takeBack(mistake error) outcome {
	if r.refuse(mistake) == stopped {
		return stopped
	}
	return back
}

// lacks returns what a play still needs, or what is wrong with it. With neither, it is whole.
func (r *draft) lacks(play scoring.Play) (*scoring.Need, error) {
	var need *scoring.Need
	_, err := r.seen.Record(app.Stamp(), play)
	if errors.As(err, &need) {
		return need, nil
	}
	return nil, err
}

// outlives reports whether the draft still belongs to the next round after a command. If a player was renamed, it renames their entries.
func (r *draft) outlives(before saved.Session) bool {
	if !r.isBegun() {
		return false
	}
	if !r.isSameGame(before) || r.seen.Standings().Finished || r.seen.Standings().Next.Number != before.Standings().Next.Number {
		r.out.Line("The game has moved on, so what was entered of %s is dropped.", r.halfway)
		return false
	}
	r.rename(app.Players(before.Session), app.Players(r.seen.Session))
	return true
}

func (r *draft) rename(was, now []string) {
	if len(was) != len(now) {
		return
	}
	for _, play := range r.plays {
		for i, entry := range play.Entries {
			seat := slices.Index(was, entry.Player)
			if seat >= 0 && !slices.Contains(now, entry.Player) {
				play.Entries[i].Player = now[seat]
			}
		}
	}
}

package dialogue

import (
	"fmt"
	"slices"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// nextRebuy returns a player who may rebuy and has not said no. A player whom a correction put out in an earlier round comes first.
func (d *dialogue) nextRebuy() (scoring.Standing, bool) {
	players := slices.DeleteFunc(d.seen.Standings().Players, func(p scoring.Standing) bool {
		return d.declined[p.Name] || !p.MayRebuy && p.RebuyAfter == 0
	})
	if len(players) == 0 {
		return scoring.Standing{}, false
	}
	late := slices.IndexFunc(players, func(p scoring.Standing) bool { return p.RebuyAfter > 0 })
	return players[max(late, 0)], true
}

// keepDeclines remembers a no to a rebuy for as long as the player stays out, even through a rename.
// When a game is first opened, a player who could have rebought before its last round counts as having said no.
func (d *dialogue) keepDeclines(now saved.Session) {
	var was []string
	if d.isSameGame(now) {
		was = app.Players(d.seen.Session)
	}
	players, declined := now.Standings().Players, map[string]bool{}
	for seat, player := range players {
		switch {
		case player.Status != scoring.Out:
		case was == nil:
			declined[player.Name] = player.RebuyAfter > 0 && now.Last().Kind == scoring.KindRound
		case len(was) == len(players):
			declined[player.Name] = d.declined[was[seat]]
		default:
			declined[player.Name] = d.declined[player.Name]
		}
	}
	d.declined = declined
}

func (d *dialogue) offerRebuy(player scoring.Standing) outcome {
	name, rules, isLate := player.Name, d.seen.Rules(), player.RebuyAfter > 0
	label := name + " rebuys? (y/n)"
	rebuy := func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) { return s.Rebuy(at, name) }
	if isLate {
		label = fmt.Sprintf("%s rebuys after round %d? (y/n)", name, player.RebuyAfter)
		rebuy = func(s *scoring.Session, at scoring.Stamp) (*scoring.Session, error) {
			return s.RebuyAfter(at, name, player.RebuyAfter)
		}
	}
	// The rebuy may have been turned down before the prompts began, and a script may not foresee a late one.
	mayBePassedOver := !d.played || isLate && !d.atTable

	const help = "Yes puts another %s in the pool, and brings %s back in at a survivor's total. Type undo if the round was wrong."
	q := offer(label, fmt.Sprintf(help, rules.Cash(rules.RebuyPrice()), name))
	q.owns = d.isForAPlayer
	q.accept = func(answer string) (outcome, error) {
		yes, err := yesOrNo(answer)
		switch {
		case err != nil && mayBePassedOver && d.opensRound(answer):
			d.heard = answer
		case err != nil:
			return again, err
		case yes:
			return d.save(rebuy, &view.Echo{})
		}
		d.declined[name] = true
		return answered, nil
	}
	return d.ask(q)
}

// explainBarredRebuys tells a table that has rebuys why one who has just been put out is not offered one.
func (d *dialogue) explainBarredRebuys(before, after saved.Session) {
	was, now := before.Standings().Players, after.Standings()
	if !d.atTable || now.Finished || after.Rules().Word(houserules.Rebuy) == "no" || len(was) != len(now.Players) {
		return
	}
	for seat, player := range now.Players {
		if player.Status != scoring.Out || was[seat].Status == scoring.Out {
			continue
		}
		if _, barred := after.Rebuy(app.Stamp(), player.Name); barred != nil {
			d.out.Line("%s cannot rebuy. %v", player.Name, barred)
		}
	}
}

package board

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// rebuy brings back a player who has just gone out, at a survivor's total, by the rules in force when it was entered.
func (b *Board) rebuy(e *Replayed) *refusal.Error {
	if no := b.checkRebuy(e.Player, e.InForce); no != nil {
		return no
	}
	seat := b.Seat(e.Player)
	seat.Rebuys++
	seat.paid += e.InForce.RebuyPrice()
	b.letIn(seat, e, "rebuy", b.moveTo(seat, b.rebuyTotal(e.InForce)))
	return nil
}

// MayRebuy reports whether a player could buy back in now.
func (b *Board) MayRebuy(s *Seat) bool {
	return b.Result == nil && s.Status == Out && b.checkRebuy(s.Player, b.rules) == nil
}

func (b *Board) survivors() []*Seat {
	return pie.Filter(b.StillIn(), func(s *Seat) bool { return s.survived })
}

func byTotal(one, other *Seat) int { return one.Side.Total() - other.Side.Total() }

func (b *Board) highestSurvivor() *Seat {
	return slices.MaxFunc(b.survivors(), byTotal)
}

func (b *Board) rebuyTotal(rules houserules.Rules) int {
	switch rules.Word(houserules.Rebuy) {
	case "highest":
		return b.highestSurvivor().Side.Total()
	case "highest+1":
		return b.highestSurvivor().Side.Total() + 1
	}
	return slices.MinFunc(b.survivors(), byTotal).Side.Total()
}

func (b *Board) checkRebuy(p event.Player, rules houserules.Rules) *refusal.Error {
	switch seat, name := b.Seat(p), b.roster.Name(p); {
	case !rules.Has(houserules.Rebuy):
		return refusal.New("%s has no rebuys.", rules.Title())
	case !rules.Eliminates():
		return refuseBut("elimination=yes", "There are no rebuys at this table, as nobody is put out.")
	case seat == nil || seat.Status == Left:
		return b.CheckIn(p)
	case seat.Status == In:
		return refusal.New("%s is not out.", name).Advise("A rebuy is for a player whom the last round put out.")
	case seat.Lasted < len(b.Rounds):
		return refusal.New("%s went out in round %d, and a round has been recorded since.", name, b.OutIn(seat))
	}
	if no := b.checkRebuyRules(b.Seat(p), rules); no != nil {
		return no
	}
	return b.checkRoom()
}

func (b *Board) checkRebuyRules(s *Seat, rules houserules.Rules) *refusal.Error {
	survivors, fewest := len(b.survivors()), rules.Number(houserules.RebuyMinPlayers)
	limit, limited := rules.Limit(houserules.RebuyLimit)
	switch {
	case rules.Word(houserules.Rebuy) == "no":
		return refuseBut("rebuy=lowest", "There are no rebuys at this table.")
	case limited && s.Rebuys >= limit:
		return refuseBut(fmt.Sprint("rebuy-limit=", s.Rebuys+1), "%s has had %s, which is the limit.", b.Name(s), english.Plural(s.Rebuys, "rebuy", ""))
	case survivors < 2:
		return refusal.New("A rebuy needs two survivors of the round still in.")
	case survivors < fewest:
		return refuseBut(fmt.Sprint("rebuy-min-players=", survivors), "Only %d survived the round, and a rebuy needs %d.", survivors, fewest)
	}
	highest := b.highestSurvivor()
	total := highest.Side.Total()
	ceiling, hasCeiling := rules.Limit(houserules.RebuyCeiling)
	switch {
	case hasCeiling && total > ceiling:
		return refuseBut(fmt.Sprint("rebuy-ceiling=", total), "%s has %d, and nobody rebuys once a total is above %d.", b.Name(highest), total, ceiling)
	case rules.Word(houserules.Rebuy) == "highest+1" && total+1 >= b.limits.target:
		return refusal.New("%s has %d, so rebuy=highest+1 would put %s at %d, which is out.", b.Name(highest), total, b.Name(s), total+1)
	}
	return nil
}

// refuseBut is a refusal that names the setting which would allow the thing.
func refuseBut(allowedBy, format string, args ...any) *refusal.Error {
	return refusal.New("%s", houserules.Explain(fmt.Sprintf(format, args...), allowedBy))
}

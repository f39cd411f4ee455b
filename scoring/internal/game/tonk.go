package game

import (
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// In Tonk the points are stakes, which the players pay one another. One goes out, or drops on what they hope is the lowest count.
var tonk = Game{
	Form:     entry.Form{Calls: []entry.Call{goingOut, tonking, droppingOnCount, dealtFifty}},
	Ask:      askForCards,
	Ended:    byCallOrDryStock,
	MostHeld: asDealt,
	Count:    countTonk,
	Settle:   settleTonk,

	IsZeroSum: true,
}

var (
	tonking         = entry.Call{Word: "tonk", Did: "tonked", Effect: entry.Ends, Also: []string{"tunk"}}
	droppingOnCount = entry.Call{Word: "drop", Did: "dropped", Effect: entry.Ends}
	dealtFifty      = entry.Call{Word: "dealt", Did: "was dealt 49 or 50", Effect: entry.Ends}
)

// countTonk needs the hands only after a drop, or when the stock has run out.
func countTonk(r *Round, h *event.Hand) error {
	switch {
	case h.IsBlank() && (r.Caller == nil || r.Caller.Call == droppingOnCount.Word):
		return ErrNoHand
	case h.IsBlank():
		return nil
	}
	r.countAsItStands(h)
	switch {
	case h.Call == dealtFifty.Word && h.Count < 49:
		return refusal.New("%s has %d, and a dealt hand wins with 49 or 50.", r.Name(h), h.Count).Advise("If it was a drop, call drop.")
	case h.Call == goingOut.Word, h.Call == tonking.Word:
		return r.checkEmptyHanded(h)
	}
	return nil
}

func settleTonk(r *Round) {
	if r.Caller == nil {
		payTheLowest(r.Hands)
		return
	}
	stakes, why := 1, "for going out"
	switch r.Caller.Call {
	case dealtFifty.Word:
		stakes, why = r.Rules.Number(houserules.DealtPays), "for the dealt hand"
	case tonking.Word:
		stakes, why = r.Rules.Number(houserules.TonkPays), "for the tonk"
	case droppingOnCount.Word:
		why = "for the lowest count"
		if catchers := pie.Filter(r.Others(), func(h *event.Hand) bool { return h.Count <= r.Caller.Count }); len(catchers) > 0 {
			settleCaughtDrop(r, catchers)
			return
		}
	}
	r.Caller.Won = true
	for _, h := range r.Others() {
		transfer(h, r.Caller, stakes, why)
	}
}

// settleCaughtDrop scores a drop on 12 against 9 and 12 as -4, +3 and +1.
func settleCaughtDrop(r *Round, catchers []*event.Hand) {
	for _, h := range catchers {
		transfer(r.Caller, h, r.Rules.Number(houserules.CaughtPays), "for the caught drop")
	}
	payTheLowest(r.Others())
}

func payTheLowest(hands []*event.Hand) {
	lowest, others := lowestAndOthers(hands)
	for _, winner := range lowest {
		winner.Won = true
		for _, h := range others {
			transfer(h, winner, 1, "for the lowest count")
		}
	}
}

func transfer(payer, payee *event.Hand, points int, why string) {
	payer.ScoreFrom(payee, -points, "to {}, %s", why)
	payee.ScoreFrom(payer, points, "from {}, %s", why)
}

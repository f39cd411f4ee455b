package houserules

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/referee/card"
)

// This file words the rulings that depend on the house rules.

func (r Rules) onDeal(at Table) string {
	return "The first player named deals first. " + r.onDealing(at)
}

func (r Rules) onDealing(at Table) string {
	next := "the deal passes to the left"
	if r.Word(NextDealer) != "left" {
		next = "its " + r.Word(NextDealer) + " deals"
	}
	pack := r.pack(at.Seated)
	return fmt.Sprintf("The player on the dealer's right cuts. With %d players, deal %d cards each, from %s with %s. "+
		"The player on the dealer's left plays first, and play goes clockwise. After a round %s.",
		at.Players, r.HandSize(at.Players, at.Round), english.Plural(pack.packs, "pack", ""),
		pick(pack.jokers == 0, "no jokers", english.Plural(pack.jokers, "joker", "")), next)
}

func (r Rules) onLayOff(Table) string {
	const how = " A meld must still be a meld afterwards, and one card may follow another: an 8 and then a 9 on 5-6-7."
	switch {
	case r.Has(layOffs) && !r.Yes(layOffs):
		return "There are no lay-offs at this table."
	case r.Has(layOffs):
		return "After a knock the others may lay off on the knocker's melds, each alone, " +
			pick(r.Yes(LayOffOnGin), "even on gin", "but not on gin") + ". The knocker never lays off." + how
	case r.Yes(layOffRestriction):
		return "In your turn you may add cards to any meld on the table, but only once you have " +
			pick(r.Has(contracts), "laid down the contract.", "melded yourself.") + how
	}
	return "In your turn you may add cards to any meld on the table, whether or not you have melded." + how
}

func (r Rules) onInvalidMeld(Table) string {
	return fmt.Sprintf("Once others have seen an invalid meld, the cards go back into the hand, and it costs %d points. "+
		"Record that with: penalty NAME.", r.Number(InvalidMeldPenalty))
}

func (r Rules) onMelds(Table) string {
	size := "3 or more"
	if most := r.largestSet(); most > 0 {
		size = pick(most == 3, "3", fmt.Sprintf("3 to %d", most))
	}
	return fmt.Sprintf("A set is %s cards of one rank, and its suits %s. A run is %d or more cards in a row, all of one suit. Aces are %s.",
		size, pick(r.Yes(repeatSuits), "may repeat", "must differ"), r.Number(minRun), r.acePlaces())
}

func (r Rules) onAces(Table) string {
	corner, allowed := r.Yes(roundTheCorner), func(ok bool) string { return pick(ok, "allowed", "not allowed") }
	return fmt.Sprintf("Aces are %s. In a run, A-2-3 is %s, Q-K-A is %s, and K-A-2 is %s. %s", r.acePlaces(),
		allowed(corner || r.Yes(aceLow)), allowed(corner || r.Yes(aceHigh)), allowed(corner), r.aceValue())
}

func (r Rules) aceValue() string {
	return fmt.Sprintf("An ace counts %d%s.", r.value(card.Ace),
		pick((r.LowAce() != r.value(card.Ace)) && (r.Yes(aceLow) || r.Yes(roundTheCorner)), fmt.Sprintf(", or %d when it is melded below a 2", r.Number(LowAceValue)), ""))
}

func (r Rules) onJokers(at Table) string {
	var wilds []string
	if n := r.pack(at.Seated).jokers; n > 0 {
		wilds = append(wilds, "the "+english.Plural(n, "joker", ""))
	}
	if r.Word(wild) != none {
		wilds = append(wilds, "every "+english.WordSeries(fields(r.Word(wild)), "and"))
	}
	if wilds == nil {
		return "There are no jokers at this table, and nothing is wild."
	}
	limit := "A meld may hold any number of them."
	if n, ok := r.Limit(wildLimit); ok {
		limit = fmt.Sprintf("A meld may hold %d at most.", n)
	} else if word := r.text(wildLimit); word != none {
		limit = pick(word == "half", "A meld may hold no more wild cards than natural ones.", "A meld needs one natural card.")
	}
	return fmt.Sprintf("Wild, and standing for any card: %s. %s A joker counts %d.", english.WordSeries(wilds, "and"), limit, r.value(card.Joker))
}

func (r Rules) onValues(Table) string {
	return "Cards count: " + r.Values() + "." + pick((r.LowAce() != r.value(card.Ace)), " "+r.aceValue(), "") +
		pick(r.Has(KnockLimit), " Only unmelded cards count.", " Cards left in the hand count in full, even if they would make a meld.")
}

func (r Rules) onGoingRummy(Table) string {
	const how = "Going rummy is putting down the whole hand in one turn, with nothing melded before. "
	if times := r.Number(RummyMultiplier); times > 1 {
		return how + fmt.Sprintf("The others' cards then count %d times.", times)
	}
	return how + "It earns nothing extra at this table."
}

func (r Rules) mayKnock() string {
	limit, limited := r.Limit(KnockLimit)
	switch {
	case r.text(KnockLimit) == "upcard":
		return "You may knock with deadwood up to the value of the first upcard; an ace means gin only."
	case !limited:
		return "You may knock with any count."
	case limit == 0:
		return "You may knock only with no deadwood."
	}
	return fmt.Sprintf("You may knock with deadwood of %d or less.", limit)
}

func (r Rules) onKnockInGin(at Table) string {
	if limit, limited := r.Limit(KnockLimit); limited && limit == 0 {
		return r.mayKnock() + " " + r.onGinInGin(at)
	}
	return fmt.Sprintf("%s The knocker scores the difference in deadwood. A defender who is level or lower undercuts, and scores the difference and %d.%s",
		r.mayKnock(), r.Number(UndercutBonus), pick(r.Yes(SpadesDouble), " A spade upcard doubles the score.", ""))
}

func (r Rules) onKnockInKnock(Table) string {
	return fmt.Sprintf("%s That may be at any point of your turn. The lowest count wins the difference from each other player. "+
		"Anyone who ties or beats the knocker wins instead, and a knocker who is %s also pays %d.",
		r.mayKnock(), pick(r.Yes(TiePenalty), "tied or beaten", "beaten"), r.Number(KnockPenalty))
}

func (r Rules) onKnockInRumino(Table) string {
	return r.mayKnock() + " Knock before you draw. Everyone, the knocker too, adds their own deadwood, and there is no undercut."
}

func (r Rules) onGinInGin(Table) string {
	big := "Melding the drawn card too is just a gin."
	if bonus, ok := r.Limit(BigGinBonus); ok {
		big = fmt.Sprintf("Big gin, with the drawn card melded too, earns %d instead.", bonus)
	}
	return fmt.Sprintf("Gin is a knock with no deadwood. It scores the defender's deadwood and %d, and is never undercut. The defender %s lay off. %s",
		r.Number(GinBonus), pick(r.Yes(LayOffOnGin) && r.Yes(layOffs), "may", "may not"), big)
}

func (r Rules) onGinInKnock(Table) string {
	return fmt.Sprintf("Gin is a knock with no deadwood. If it wins, it also collects %d from each other player. It %s be tied.",
		r.Number(GinBonus), pick(r.Yes(GinWinsTies), "cannot", "can"))
}

func (r Rules) onGinInRumino(Table) string {
	return fmt.Sprintf("Gin is a knock with no deadwood. It scores %d, for the caller only; anyone else with no deadwood scores 0.", -r.Number(GinBonus))
}

func (r Rules) onContract(at Table) string {
	list := r.Contracts()
	return fmt.Sprintf("Lay down the round's contract before any other meld or lay-off. This round it is %s. In order they are: %s. "+
		"A run has %d cards or more, and longer or further melds are allowed. Two runs of one suit that meet end to end count as %s.",
		list[min(max(at.Round, 1), len(list))-1], r.Word(contracts), r.Number(minRun), pick(r.Yes(touchingRuns), "two", "one"))
}

func (r Rules) onRumino(Table) string {
	return "A Rumino is seven cards of one rank, or a run of seven, " + pick(r.Yes(RuminoWilds), "jokers allowed", "with no wild cards") +
		". It wins the game and the pool at once, whatever the scores."
}

func (r Rules) onRebuy(Table) string {
	if r.Word(Rebuy) == no || !r.Eliminates() {
		return "There is no rebuy at this table: a player who is out stays out."
	}
	limit, limited := r.Limit(RebuyLimit)
	return fmt.Sprintf("Until the next round is recorded, a player who has just gone out may pay %s into the pool, and come back at the %s total "+
		"among those who survived the round. There must be %d survivors. A player may do so %s.",
		r.Money(Stake), r.Word(Rebuy), r.Number(RebuyMinPlayers), pick(limited, english.Plural(limit, "time", "")+" at most", "any number of times"))
}

func (r Rules) onWinning(Table) string {
	end := r.describeEnd()
	text := strings.ToUpper(end[:1]) + end[1:] + "."
	if r.Number(Number(TargetScore))+r.Number(Number(Rounds)) == 0 && !r.Has(contracts) {
		return text + " Level leaders then share the win, and no bonus is added."
	}
	switch text += " The end is tested when a round is recorded, never on a penalty alone."; {
	case r.Eliminates():
		text += " If all who remain go out together, the lowest total among them wins."
	case r.Word(Ties) == "share":
		text += " Level leaders share the win."
	default:
		text += " Level leaders play on until one leads alone."
	}
	if r.Has(GameBonus) {
		text += fmt.Sprintf(" Then the winner adds %d, and each player adds %d for every hand won. If the loser won none, the shutout rule is %s.",
			r.Number(GameBonus), r.Number(BoxBonus), r.Word(Shutout))
	}
	return text + pick(r.Money(Stake) > 0, " The winners split the pool.", "")
}

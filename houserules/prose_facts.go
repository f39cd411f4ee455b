package houserules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules/internal/rulebook"
	"github.com/example/rummy/referee/card"
)

// This file is what the rulebook's text may test or quote: every house rule by its key, and what follows from them.

func (r Rules) facts(at Table) rulebook.Facts {
	at = Table{Players: max(at.Players, fewestPlayers), Seated: max(at.Seated, at.Players, fewestPlayers), Round: max(at.Round, 1)}
	facts := rulebook.Facts{}
	for key, s := range r.settings {
		facts[key] = s.Value
	}
	r.addGameFacts(facts)
	r.addDealFacts(facts, at)
	r.addCardFacts(facts, at)
	r.addMoneyFacts(facts)
	return facts
}

func (r Rules) addGameFacts(facts rulebook.Facts) {
	ending := r.describeEnd()
	facts["game"] = string(r.game)
	facts["title"] = r.game.Title()
	facts["most-players"] = strconv.Itoa(r.game.definition().mostPlayers)
	facts["melds-on-table"] = pick(r.Has(layOffRestriction), yes, no)
	facts["knocks"] = pick(r.Has(KnockLimit), yes, no)
	facts["teams-allowed"] = pick(r.mayHaveTeams(), yes, no)
	facts["highest-wins"] = pick(r.HighestWins(), yes, no)
	facts["elimination"] = pick(r.Eliminates(), yes, no) // Rumino has it without the rule
	facts["last-deal"] = strconv.Itoa(r.LastDeal())
	facts["ending"] = strings.ToUpper(ending[:1]) + ending[1:]
}

func (r Rules) mayHaveTeams() bool {
	_, err := r.With(Setting{Key: Teams.key(), Value: "2"})
	return err == nil && r.Has(Teams)
}

func (r Rules) addDealFacts(facts rulebook.Facts, at Table) {
	pack := r.pack(at.Seated)
	facts["players"] = strconv.Itoa(at.Players)
	facts["seated"] = strconv.Itoa(at.Seated)
	facts["cards-each"] = strconv.Itoa(r.HandSize(at.Players, at.Round))
	facts["pack"] = pack.String()
	facts["cards-in-pack"] = strconv.Itoa(52*pack.packs + pack.jokers)
	facts["jokers-in-pack"] = strconv.Itoa(pack.jokers)
	facts["other-tables"] = r.otherDeals(at)
	facts["deal-by-round"] = ""
	if sizes := r.handSizes(at.Players); len(sizes) > 1 {
		facts["deal-by-round"] = strings.ReplaceAll(strings.Trim(fmt.Sprint(sizes), "[]"), " ", ", ") +
			pick(len(sizes) == r.LastDeal(), "", " from then on")
	}
	facts["contract-now"] = ""
	if list := r.Contracts(); list != nil {
		facts["contract-now"] = list[min(at.Round, len(list))-1].String()
	}
}

func (s supply) String() string {
	return english.Plural(s.packs, "pack", "") + " with " + pick(s.jokers == 0, "no jokers", english.Plural(s.jokers, "joker", ""))
}

// otherDeals says how the deal differs at tables of other sizes: "With 3 to 4 players, 7 cards each."
func (r Rules) otherDeals(at Table) string {
	differences := func(players int) string {
		var said []string
		if size := r.HandSize(players, at.Round); size != r.HandSize(at.Players, at.Round) {
			said = append(said, fmt.Sprintf("%d cards each", size))
		}
		if pack := r.pack(players); pack != r.pack(at.Seated) {
			said = append(said, pack.String())
		}
		return strings.Join(said, ", from ")
	}
	var sentences []string
	fewest, most := r.game.Seats()
	for from, to := fewest, fewest; from <= most; from, to = to+1, to+1 {
		for to < most && differences(to+1) == differences(from) {
			to++
		}
		if differences(from) != "" {
			table := pick(from == to, strconv.Itoa(from), fmt.Sprintf("%d to %d", from, to))
			sentences = append(sentences, fmt.Sprintf("For %s players it is %s.", table, differences(from)))
		}
	}
	return strings.Join(sentences, " ")
}

func (r Rules) addCardFacts(facts rulebook.Facts, at Table) {
	facts["values"] = r.Values()
	if joker := r.settings["values.joker"]; r.pack(at.Seated).jokers == 0 && joker.Origin == Default {
		facts["values"] = strings.Replace(r.Values(), ", joker "+joker.Value, "", 1)
	}
	facts["ace-places"] = r.acePlaces()
	facts["cheap-low-ace"] = pick(r.LowAce() != r.value(card.Ace) && (r.Yes(aceLow) || r.Yes(roundTheCorner)), yes, no)
	facts["wilds"] = english.WordSeries(r.wildCards(at), "and")
	switch most := r.largestSet(); most {
	case 0:
		facts["set-size"] = "3 or more"
	case 3:
		facts["set-size"] = "3"
	default:
		facts["set-size"] = fmt.Sprintf("3 to %d", most)
	}
}

func (r Rules) wildCards(at Table) (wilds []string) {
	if jokers := r.pack(at.Seated).jokers; jokers > 0 {
		wilds = []string{pick(jokers == 1, "the joker", fmt.Sprintf("the %d jokers", jokers))}
	}
	round := r.ForRound(at, r.roundsWild)
	var ranks []string
	for rank := card.Ace; rank <= card.King; rank++ {
		if round.isWild(rank) {
			ranks = append(ranks, rank.String())
		}
	}
	switch {
	case ranks != nil:
		return append(wilds, "every "+english.WordSeries(ranks, "and")+pick(round.roundsWild != 0, " this round", ""))
	case r.NeedsCut():
		return append(wilds, "every card of the rank that was cut")
	}
	return wilds
}

func (r Rules) addMoneyFacts(facts rulebook.Facts) {
	facts["stake-cash"] = r.Cash(r.Money(Stake))
	facts["point-cash"] = r.Cash(r.Money(PointValue))
	facts["rebuy-cash"] = r.Cash(r.RebuyPrice())
	facts["rebuy-price"] = r.RebuyPrice().String()
	facts["rebuys"] = pick(r.Eliminates() && r.Word(Rebuy) != no, yes, no)
	if r.Eliminates() {
		facts["point-value"] = none // it is not paid
	}
}

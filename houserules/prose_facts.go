package houserules

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/houserules/internal/rulebook"
)

// This file is what the rulebook's text may test or quote: every house rule by its key, and what follows from them.

func (r Rules) facts(at Table) rulebook.Facts {
	fewest, _ := r.Seats()
	at = Table{Players: max(at.Players, fewest), Seated: max(at.Seated, at.Players, fewest), Round: max(at.Round, 1)}
	facts := rulebook.Facts{}
	for key, s := range r.settings {
		facts[key] = s.Value
	}
	r.addGameFacts(facts)
	r.addDealFacts(facts, at)
	r.addCardFacts(facts, at)
	r.addMeldFacts(facts, at)
	r.addMoneyFacts(facts)
	return facts
}

func (r Rules) addGameFacts(facts rulebook.Facts) {
	fewest, most := r.Seats()
	facts["preset"] = r.builtInPreset()
	facts["title"] = r.Title()
	facts["seats"] = fmt.Sprintf("%d to %d", fewest, most)
	facts["most-players"] = strconv.Itoa(most)
	facts["melds-on-table"] = pick(r.Has(layOffRestriction), yes, no)
	facts["knocks"] = pick(r.Has(KnockLimit), yes, no)
	facts["teams-allowed"] = pick(r.mayHaveTeams(), yes, no)
	facts["highest-wins"] = pick(r.HighestWins(), yes, no)
	facts["elimination"] = pick(r.Eliminates(), yes, no) // a game may put players out without having this rule
	facts["last-deal"] = strconv.Itoa(r.LastDeal())
	facts["ending"] = r.endingInWords()
	facts["next-deal"] = pick(r.Word(NextDealer) == "left", "after a round the deal passes to the left", "after a round its "+r.Word(NextDealer)+" deals")
	switch {
	case r.Has(KnockLimit):
		facts["finish"], facts["finishes"] = "knock", "knocks"
	case r.Has(WrongShow):
		facts["finish"], facts["finishes"] = "show", "shows"
	default:
		facts["finish"], facts["finishes"] = "go out", "goes out"
	}
}

// Title is what the table calls its game: "Scala 40" for the preset scala-40.
func (r Rules) Title() string {
	preset := cmp.Or(r.preset, r.builtInPreset())
	if preset == "" || preset == string(r.game) {
		return r.game.Title()
	}
	words := strings.Fields(strings.ReplaceAll(preset, "-", " "))
	for i, word := range words {
		first, size := utf8.DecodeRuneInString(word)
		words[i] = string(unicode.ToTitle(first)) + word[size:]
	}
	return strings.ReplaceAll(strings.Join(words, " "), " And ", " and ")
}

// endingInWords is describeEnd as a whole sentence.
func (r Rules) endingInWords() string {
	return strings.NewReplacer(
		"highest wins", "the highest total wins", "lowest wins", "the lowest total wins",
		"through all", "to make all", "several the lowest", "several the lowest total",
		"out at", "a player is out at", "each closes", "each column closes",
	).Replace(r.describeEnd())
}

func (r Rules) mayHaveTeams() bool {
	_, err := r.With(Setting{Key: Teams.key(), Value: "2"})
	return err == nil && r.Has(Teams)
}

func (r Rules) addDealFacts(facts rulebook.Facts, at Table) {
	pack := r.pack(at.Seated)
	facts["players"] = strconv.Itoa(at.Players)
	if r.text(Teams) == auto {
		facts["teams"] = pick(r.Sides(at.Seated) < at.Seated, strconv.Itoa(r.Sides(at.Seated)), none)
	}
	facts["seated"] = strconv.Itoa(at.Seated)
	facts["cards-each"] = strconv.Itoa(r.HandSize(at.Players, at.Round))
	facts["pack"] = pack.String()
	facts["cards-in-pack"] = strconv.Itoa(r.cardsInPlay(at.Seated))
	facts["jokers-in-pack"] = strconv.Itoa(pack.jokers)
	facts["other-tables"] = r.otherDeals(at)
	facts["deal-by-round"] = ""
	if sizes := r.handSizes(at.Players); len(sizes) > 1 {
		facts["deal-by-round"] = strings.ReplaceAll(strings.Trim(fmt.Sprint(sizes), "[]"), " ", ", ") +
			pick(len(sizes) == r.LastDeal(), "", " from then on")
	}
	facts["contract-now"], facts["every-contract"] = "", strings.NewReplacer(",", ";", "+", "and").Replace(r.Word(contracts))
	if list := r.Contracts(); list != nil {
		facts["contract-now"] = strings.ReplaceAll(list[min(at.Round, len(list))-1].String(), "+", "and")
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
	fewest, most := r.Seats()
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

func (r Rules) addMoneyFacts(facts rulebook.Facts) {
	facts["stake-cash"] = r.Cash(r.Money(Stake))
	facts["point-cash"] = r.Cash(r.Money(PointValue))
	facts["hand-cash"] = r.Cash(r.Money(handPrice))
	facts["rummy-cash"] = r.Cash(r.Money(rummyPrice))
	facts["rummy-price"] = r.Money(rummyPrice).String() // 0.00 if it is the same as hand-price
	facts["rebuy-cash"] = r.Cash(r.RebuyPrice())
	facts["rebuy-price"] = r.RebuyPrice().String()
	facts["rebuys"] = pick(r.Eliminates() && r.Word(Rebuy) != no, yes, no)
	if r.Eliminates() {
		facts["point-value"] = none // points are not paid for where players are put out
	}
}

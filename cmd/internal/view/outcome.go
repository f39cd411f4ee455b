package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Outcome prints the winners and the payments, or else the next round's heading.
func (p *Printer) Outcome(s saved.Session) {
	standings := s.Standings()
	p.Blank()
	if closed := ClosedGames(standings); closed != "" {
		p.Line("%s", closed)
	}
	if standings.Finished {
		p.Line("%s", Verdict(s.Rules(), standings))
		p.payments(standings.Payments, s.Rules().Cash)
		if news := SincePaid(standings, s.Rules().Cash); news != "" {
			p.Line("%s", news)
		}
		return
	}
	if standings.PlayingOn {
		p.Line("The leaders are level, so play goes on until one leads alone.")
	}
	if standings.LastRound {
		p.Line("%s alone, and the next round ends the game.", leads(standings))
	}
	for _, player := range standings.Players {
		if player.MayRebuy {
			p.Line("%s is out, and may rebuy before the next round.", player.Name)
		}
	}
	p.Heading(s)
}

// leads says who is ahead in the game that is still open.
func leads(standings scoring.Standings) string {
	if recap.HasPartners(standings) {
		return recap.Leader(standings).Name + " lead"
	}
	return recap.Leader(standings).Name + " leads"
}

// ClosedGames says who has won the closed columns in Hollywood: "Max won the 1st and 3rd games. Yan won the 2nd game."
func ClosedGames(standings scoring.Standings) string {
	var sentences []string
	for _, side := range standings.Sides {
		var won []int
		for i, game := range standings.Columns {
			if slices.Contains(game.Winners, side.Players[0]) {
				won = append(won, i)
			}
		}
		if won != nil {
			sentences = append(sentences, side.Name+" won the "+gamesInWords(won)+".")
		}
	}
	return strings.Join(sentences, " ")
}

// Verdict says who has won a game that is over, and what becomes of the pool.
func Verdict(rules houserules.Rules, standings scoring.Standings) string {
	winners := each(recap.WinningSides(standings), sideName)
	wins, takes := "wins", "takes"
	switch {
	case len(winners) == 0:
		return "Game over: nothing was played, so nobody wins or pays."
	case len(winners) > 1:
		wins, takes = "share the win", "split"
	case recap.HasPartners(standings):
		wins, takes = "win", "split"
	}
	result := "Game over: " + english.WordSeries(winners, "and") + " " + wins
	switch {
	case standings.Pool == 0 && standings.Split:
		return result + ". There is no pool to split."
	case standings.Pool == 0:
		return result + "."
	case standings.Split:
		return fmt.Sprintf("%s. The pool of %s is split by agreement.", result, rules.Cash(standings.Pool))
	}
	return fmt.Sprintf("%s, and %s the pool of %s.", result, takes, rules.Cash(standings.Pool))
}

// SincePaid says that a game is paid, or what is owed since it was. For a game that was never paid it returns "".
func SincePaid(standings scoring.Standings, written Cash) string {
	switch {
	case standings.Paid:
		return "It is marked as paid."
	case slices.Equal(standings.Owed, standings.Payments):
		return ""
	}
	return "It has changed since it was paid, so " + english.WordSeries(whoPaysWhom(standings.Owed, written), "and") + "."
}

// Cash writes money, with a currency's sign if there is one.
type Cash = func(houserules.Money) string

func (p *Printer) payments(payments []scoring.Payment, written Cash) {
	p.lines("  ", whoPaysWhom(payments, written))
}

func whoPaysWhom(payments []scoring.Payment, written Cash) []string {
	return each(payments, func(p scoring.Payment) string { return p.From + " pays " + p.To + " " + written(p.Amount) })
}

// Signed writes money, with a plus before a gain.
func Signed(amount houserules.Money, written Cash) string {
	if amount > 0 {
		return "+" + written(amount)
	}
	return written(amount)
}

// Heading prints who plays the next round, and its dealer, deal, contract, wild rank and openings.
func (p *Printer) Heading(s saved.Session) {
	standings := s.Standings()
	next := standings.Next
	heading := []string{fmt.Sprintf("Round %d", next.Number), strings.Join(next.Playing, " plays "), next.Contract.String(), dealt(s.Rules(), next)}
	if next.Wild != 0 {
		heading = append(heading, recap.InPlural(next.Wild)+" wild")
	}
	if next.Cards > 0 {
		heading = append(heading, next.Starts+" starts")
	}
	heading = append(heading, openings(s.Rules(), standings)...)
	if standings.Pool > 0 {
		heading = append(heading, "pool "+s.Rules().Cash(standings.Pool))
	}
	p.phrases(heading...)
}

func dealt(rules houserules.Rules, next scoring.Deal) string {
	switch foot, hasFoot := rules.Limit(houserules.Foot); {
	case hasFoot:
		return fmt.Sprintf("%s deals %d each, and a foot of %d", next.Dealer, next.Cards, foot)
	case next.Cards == 0:
		return next.Dealer + " deals"
	}
	return fmt.Sprintf("%s deals %d each", next.Dealer, next.Cards)
}

// openings says what each side needs to open, where that changes as the game goes on.
func openings(rules houserules.Rules, standings scoring.Standings) (said []string) {
	if _, isFixed := rules.Limit("opening"); isFixed || rules.Opening() == 0 {
		return nil
	}
	needed := map[int]bool{}
	for i, side := range standings.Sides {
		if first := recap.FirstOf(standings, i); first.Status == scoring.In {
			needed[first.Opening] = true
			said = append(said, fmt.Sprintf("%s %s with %d", side.Name, english.PluralWord(len(side.Players), "opens", "open"), first.Opening))
		}
	}
	if len(needed) == 1 {
		return []string{fmt.Sprintf("open with %d", pie.Keys(needed)[0])}
	}
	return said
}

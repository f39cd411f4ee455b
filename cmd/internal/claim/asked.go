package claim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/scoring"
)

// This file settles what is asked of the cards, and for whom.

// withLeadingWord takes "show" or "contract 2" from the front of the text, as their flags.
func (c Claim) withLeadingWord(r *referee.Rules) Claim {
	words := append(strings.Fields(strings.ToLower(c.Text)), "", "")
	isNumber := words[1] == "now" || words[1] != "" && strings.Trim(words[1], "0123456789") == ""
	switch {
	case words[0] == "show" && (r.PureRun != 0 || !slices.ContainsFunc(words[1:], isLongWord)): // but not "show me whether…" in Gin
		c.Show, c.Text = true, strings.Join(strings.Fields(c.Text)[1:], " ")
	case says("contract", words[:1]) && isNumber && c.Contract == nil:
		c.Contract, c.Text = &words[1], strings.Join(strings.Fields(c.Text)[2:], " ")
	}
	return c
}

// asSaid returns the claim with the question that a sentence asks, unless a flag has put one.
func (c Claim) asSaid(r *referee.Rules, shown cardsShown) Claim {
	words := shown.words
	isEnough := says("is-enough", words) && len(shown.cards()) >= smallestMeld
	opens := says("opens", words) && (shown.grouped || !says("goes-down-itself", words))
	opens = opens || c.Rules.EachAdvances() && c.Rules.Session != nil && says("lays-down", words)
	switch {
	case words == nil || c.Contract != nil || c.Opening || c.Show:
	case shown.onto != nil:
		c.NotMelded = c.NotMelded || says("not-melded", words)
	case r.PureRun != 0:
		c.Show = says("shows", words) && len(shown.cards()) >= c.dealt()-1
	case c.Rules.Contracts() != nil && (opens && !says("of-one-meld", words) || isEnough && shown.grouped):
		c.Contract = new(contractIn(words))
	case r.Opening.Minimum > 0:
		c.Opening = opens && !says("is-open", words) || isEnough
	}
	return c
}

// contractIn returns the number in "contract two" or "the second contract", or else now.
func contractIn(words []string) string {
	if at := cues().Index("contract", words); at >= 0 && !says("numbers-melds", words) {
		words, at = slices.Concat([]string{""}, words, []string{""}), at+1
		if n := max(cues().Place("numbers", words[at+1]), cues().Place("ordinals", words[at-1])); n >= 0 {
			return strconv.Itoa(n + 1)
		}
	}
	return "now"
}

// Whom returns the players whom a question may be about: the one of that name, or else any that its words name, or else all who are in.
// With no game in play there are none.
func Whom(rules app.Rules, name string, words []string) ([]scoring.Standing, error) {
	if rules.Session == nil {
		if name != "" {
			return nil, errors.New("The flag --player is for the game in play. Leave it out, or leave out --game.")
		}
		return nil, nil
	}
	players := rules.Session.Standings().Players
	if name != "" {
		name, _, err := scoring.Match(name, app.Players(rules.Session))
		return pie.Filter(players, func(p scoring.Standing) bool { return p.Name == name }), err
	}
	named := pie.Filter(players, func(p scoring.Standing) bool {
		return slices.Contains(words, strings.ToLower(p.Name)) || slices.Contains(words, strings.ToLower(p.Name)+"s")
	})
	if named != nil {
		return named, nil
	}
	return pie.Filter(players, func(p scoring.Standing) bool { return p.Status == scoring.In }), nil
}

// ErrWhose is the question back, where an opening or a contract is not the same for all.
var ErrWhose = errors.New("Say whose turn it is, or add --player NAME.")

// forPlayer returns the claim with the player's own opening and contract, in the games where each side has one.
func (c Claim) forPlayer(words []string) (Claim, error) {
	players, err := Whom(c.Rules, c.Player, words)
	if len(players) == 0 {
		return c, err
	}
	first := players[0]
	c.Rules.Rules = c.Rules.ForTotal(first.Total)
	c.openingsDiffer = slices.ContainsFunc(players, func(p scoring.Standing) bool { return p.Opening != first.Opening })
	isOwnContract := first.Phase > 0 && c.Contract != nil && strings.EqualFold(*c.Contract, "now")
	switch {
	case c.Opening && c.openingsDiffer:
		return c, fmt.Errorf("The sides need different openings. %w", ErrWhose)
	case isOwnContract && slices.ContainsFunc(players, func(p scoring.Standing) bool { return p.Phase != first.Phase }):
		return c, fmt.Errorf("The players are on different phases. %w", ErrWhose)
	case isOwnContract:
		c.Contract = new(strconv.Itoa(min(first.Phase, len(c.Rules.Contracts()))))
	}
	return c, nil
}

// checkOtherQuestion asks if a sentence may be about the melds alone, or about the opening or the contract that they make,
// and the first is a yes but the second a no.
func (c Claim) checkOtherQuestion(r *referee.Rules, shown cardsShown) error {
	asMelds, asOpening, question := c, c, "Are they to open with?"
	asMelds.Opening, asMelds.Contract = false, nil
	switch words := shown.words; {
	case shown.onto != nil || c.Show:
		return nil
	case c.Opening || c.Contract != nil:
		if !says("may-be-melds", words) || !says("opens", words) {
			return nil
		}
	case !says("may-open", words) && !says("not-melded", words):
		return nil
	case c.Rules.Contracts() != nil:
		asOpening.Contract = new("now")
	default:
		asOpening.Opening = r.Opening.Minimum > 0
	}
	if asOpening.Contract != nil {
		question = "Are they for the contract?"
	}
	asOpening, err := asOpening.forPlayer(shown.words)
	if err != nil {
		return err
	}
	_, noMelds := asMelds.putInAnySuits(r, shown)
	if _, no := asOpening.putInAnySuits(r, shown); noMelds == nil && referee.IsRuling(no) {
		return errors.New(no.Error() + " " + question + " Ask only that, or name just the cards.")
	}
	return nil
}

package game

import (
	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring/internal/entry"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// In Canasta a side scores its books, its red threes, going out and its melded cards, less what it holds.
var canasta = Game{
	Form: entry.Form{
		Calls: []entry.Call{goingOut, goingOutConcealed},
		Counts: []entry.Count{
			{Word: bookWord[houserules.Natural], Also: append(booksCalled("red"), "clean", "naturals")},
			{Word: bookWord[houserules.Mixed], Also: append(booksCalled("black"), "dirty")},
			{Word: bookWord[houserules.Wild], Also: booksCalled("wild")},
			{Word: redLaid, Also: []string{"reds", "red-three", "red-threes", "red-3s"}},
			{Word: redHeld},
		},
		Melded: true, MostCards: event.MaxCards,
	},
	EntriesFor: Side,
	Ask:        askForSidesScore,
	Parts:      partsOnThePad,
	Ended:      byCallOrDryStock,
	MostHeld:   func(*Round, *event.Hand) int { return event.MaxCards },
	Count:      countSide,
	Settle:     func(*Round) {}, // each side's score stands alone
}

// booksCalled returns the names for a kind of book. A natural one is stacked with a red card on top, and a mixed one with a black.
func booksCalled(kind string) []string {
	return []string{kind + "-book", kind + "-books", kind + "-canasta", kind + "-canastas"}
}

var goingOutConcealed = entry.Call{Word: "concealed", Did: "went out concealed", Effect: entry.Ends, Also: inOneGo}

// The counts of red threes.
const (
	redLaid = "red"
	redHeld = "red-held"
)

var redThree = card.Card{Rank: card.Three, Suit: card.Hearts}

func askForSidesScore(*Round, *event.Hand) Question {
	return Question{"score", "natural 1 red 2 melded 225 held 25", "Type the score (1300), or its parts (natural 1 mixed 1 red 2 melded 225 held 25), " +
		"with cards in place of points if you like. Enter alone asks for each part."}
}

// partsOnThePad are the lines of a printed Canasta pad, less those that this table's rules leave out.
func partsOnThePad(r *Round, h *event.Hand) (parts []Part) {
	for _, kind := range bookKinds {
		if _, isPlayed := r.Rules.BookBonus(kind); isPlayed {
			parts = append(parts, Part{bookWord[kind], string(kind) + " books", "Type how many. Enter alone is none, or as many as the melded cards make."})
		}
	}
	if _, areLaid := r.Rules.Limit(houserules.RedThree); areLaid {
		parts = append(parts, Part{redLaid, "red threes", "Type how many are laid out. Enter alone is none."})
	}
	parts = append(parts, Part{entry.MeldedPart, "melded points", "Type the points of every melded card, in books too (225). Or type the cards, with / between the melds."})
	if h != r.Caller || r.hasPartner(h) {
		parts = append(parts, Part{entry.HeldPart, "cards held", "Type the cards left in hand (K 10 3h), or their points (25). Enter alone is none."})
	}
	return parts
}

func countSide(r *Round, h *event.Hand) error {
	switch {
	case h.IsBlank():
		return ErrNoHand
	case h.Melded == nil && h.Held.IsPoints():
		h.Points = h.Held.Points()
		return nil
	case h == r.Caller && !r.hasPartner(h):
		if err := r.checkEmptyHanded(h); err != nil {
			return err
		}
	}
	melded, books, err := countMelds(r, h)
	if err != nil {
		return err
	}
	if err := scoreBooks(r, h, books); err != nil {
		return err
	}
	if err := scoreRedThrees(r, h, melded > 0 || books.total() > 0); err != nil {
		return err
	}
	if h == r.Caller {
		scoreGoingOut(r, h)
	}
	if melded > 0 {
		h.Score(melded, "melded")
	}
	if h.Held != nil {
		r.countAsItStands(h)
	}
	if h.Count > 0 {
		h.Score(-h.Count, "held")
	}
	return nil
}

func scoreGoingOut(r *Round, h *event.Hand) {
	if bonus, isMore := r.Rules.Limit(houserules.ConcealedBonus); isMore && h.Call == goingOutConcealed.Word {
		h.Score(bonus, "for going out concealed")
	} else {
		h.Score(r.Rules.Number(houserules.OutBonus), "for going out")
	}
}

func scoreRedThrees(r *Round, h *event.Hand, hasMelded bool) error {
	laid, held, supply := h.Counts[redLaid], h.Counts[redHeld], 2*r.Referee.Packs
	if said, isSaid := h.Counts[redHeld]; isSaid && redThreesShown(h) > 0 {
		if said != redThreesShown(h) {
			return refusal.New("%s has %s %d, and the cards show %d.", r.Name(h), redHeld, said, redThreesShown(h)).Advise("Mend the cards, or leave out the count.")
		}
		held = 0 // they are counted among the cards
	}
	each, areLaid := r.Rules.Limit(houserules.RedThree)
	switch found := redThreesIn(r.Hands); {
	case found > supply:
		return refusal.New("That makes %d red threes in the round, and the packs have %d.", found, supply).Advise("Count each side's again.")
	case laid > 0 && !areLaid:
		return refusal.New("%s: red threes are never laid out at this table (red-three=none).", r.Name(h)).Advise("For those in the hand, type %s %d.", redHeld, laid)
	}
	points, what := laid*each, english.Plural(laid, "red three", "")
	if all, isMore := r.Rules.Limit(houserules.AllRedThrees); isMore && laid == supply {
		points, what = all, "all "+what
	}
	if !hasMelded && r.Rules.Yes(houserules.RedThreesNeedMeld) {
		points, what = -points, what+", with nothing melded"
	}
	if laid > 0 {
		h.Score(points, "for %s", what)
	}
	if held > 0 {
		h.Score(-held*r.Referee.Count([]card.Card{redThree}), "for %s held", english.Plural(held, "red three", ""))
	}
	return nil
}

func redThreesIn(hands []*event.Hand) (found int) {
	for _, h := range hands {
		found += h.Counts[redLaid] + max(h.Counts[redHeld], redThreesShown(h))
	}
	return found
}

func redThreesShown(h *event.Hand) int {
	isRedThree := func(c card.Card) bool {
		return c.Rank == card.Three && (c.Suit == card.Hearts || c.Suit == card.Diamonds)
	}
	return len(pie.Filter(h.Held.Cards(), isRedThree))
}

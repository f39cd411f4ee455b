package claim

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/example/rummy/cmd/internal/cue"
	"github.com/example/rummy/referee"
	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/referee/card/phrase"
)

// This file reads a claim that is made in a sentence. Package phrase finds the cards, and here the words around them say
// which are played, and which are on the table.

//go:embed cues.txt
var cuesFile string

var cues = sync.OnceValue(func() cue.Lists { return cue.Parse(cuesFile) })

func says(list string, words []string) bool { return cues().Has(list, words) }

// smallestMeld tells cards that are a meld from those that are added to one.
const smallestMeld = 3

// A sentence is phrases of cards, and the words around them.
type sentence struct {
	phrases   []phrase.Phrase
	after     []string
	words     []string // all of them, with # for a phrase
	deck      card.Deck
	standsFor card.Card // what a wild card is said to be, if anything
}

// A party is phrases with only words such as "and" between them.
type party []phrase.Phrase

func (p party) cards() (cards []card.Card) {
	for _, ph := range p {
		cards = append(cards, ph.Cards...)
	}
	return cards
}

func (p party) isMeldSized() bool { return len(p.cards()) >= smallestMeld }

func parse(text string, r *referee.Rules) (*sentence, error) {
	phrases, err := phrase.Read(text, r.Notation())
	s := &sentence{deck: r.Deck, phrases: phrases[:len(phrases)-1], after: phrases[len(phrases)-1].Before}
	s.splitSpokenJoker()
	s.splitSwappedCard()
	for i, p := range s.phrases {
		s.words = append(append(s.words, p.Before...), "#")
		if isLoneJoker(p) && (says("definite", p.Before) || says("out-of", s.following(i)) || says("swap-first", p.Before)) {
			s.words[len(s.words)-1] = "joker"
		}
	}
	s.words = append(s.words, s.after...)
	return s, err
}

// splitSpokenJoker parts the first joker from the meld in "3s for the joker, 5s joker 7s".
func (s *sentence) splitSpokenJoker() {
	for i, p := range s.phrases {
		if i > 0 && isJoker(p.Cards[0]) && jokersIn(p.Cards) == 2 && len(p.Cards) > smallestMeld && says("for-it", p.Before) {
			spoken := phrase.Phrase{Before: p.Before, Words: p.Words[:1], Cards: p.Cards[:1]}
			p.Before, p.Cards = []string{"in"}, p.Cards[1:]
			s.phrases = slices.Replace(s.phrases, i, i+1, spoken, p)
			return
		}
	}
}

// splitSwappedCard parts the first card from the meld in "swap 7s, 5s 6s joker 8s".
func (s *sentence) splitSwappedCard() {
	if len(s.phrases) != 1 {
		return
	}
	if p := s.phrases[0]; len(p.Cards) > smallestMeld && says("swap-first", p.Before) && !isJoker(p.Cards[0]) && jokersIn(p.Cards) > 0 {
		s.phrases = []phrase.Phrase{{Before: p.Before, Words: p.Words, Cards: p.Cards[:1]}, {Before: []string{"into"}, Words: p.Words, Cards: p.Cards[1:], Suits: p.Suits}}
	}
}

// following returns the words after a phrase, up to the next.
func (s *sentence) following(i int) []string {
	if i+1 < len(s.phrases) {
		return s.phrases[i+1].Before
	}
	return s.after
}

func (s *sentence) parties() (parties []party) {
	for i, p := range s.phrases {
		isJoined := cues().Covers("joins", p.Before) && (!says("within", p.Before) || slices.Contains(p.Before, "between"))
		if i > 0 && isJoined {
			parties[len(parties)-1] = append(parties[len(parties)-1], p)
		} else {
			parties = append(parties, party{p})
		}
	}
	return parties
}

// A play is who does what: cards of the player's, and the melds on the table that they go to, if any.
type play struct {
	held, table []party
	isSwap      bool
}

// play tells a lay-off and a swap from melds.
func (s *sentence) play(r *referee.Rules) (play, error) {
	if s.isSwap(r) {
		return s.swap(r)
	}
	s.dropReferences()
	s.addOneMore()
	parties := s.parties()
	var p play
	isLedTo := func(p party) bool { return p.isMeldSized() && says("onto-meld", p[0].Before) }
	hasSmall := slices.ContainsFunc(parties, func(p party) bool { return !p.isMeldSized() })
	for _, party := range parties {
		if isLedTo(party) || hasSmall && party.isMeldSized() {
			p.table = append(p.table, party)
		} else {
			p.held = append(p.held, party)
		}
	}
	switch {
	case p.held == nil && says("lays-something", s.words) && !says("opens", s.words):
		return play{}, errors.New("Which card is laid off? Name it, as in 7 of hearts on 4 5 6 of hearts.")
	case len(parties) == 1 && len(parties[0]) == 2 && says("lays-off", s.words) && (party{parties[0][0]}).isMeldSized() != (party{parties[0][1]}).isMeldSized():
		return splitInTwo(parties[0]), nil // "can I extend 4 5 6 of hearts with the 7"
	case p.held == nil || p.table == nil:
	case !r.LayOffs && says("own", p.table[0][0].Before) && !slices.Contains(s.words, "off"): // it can only be a meld in the hand
	case slices.ContainsFunc(p.table, isLedTo), says("lays", s.words) && (!says("opens", s.words) || says("lays-off", s.words) || says("to-it", s.words)):
		return p, checkNamed(parties)
	case len(parties) == 2 && r.LayOffs && parties[1].isMeldSized() && says("names-a-card", parties[0][0].Before) && isLeadIn(parties[1][0].Before):
		return p, nil // "tuck the 3 in behind 4 5 6", in whatever words
	}
	if says("surely-swaps", s.words) && hasWild(r, party(s.phrases).cards()) && s.standsFor.Rank == 0 && len(party(s.phrases).cards()) > smallestMeld {
		return play{}, errWhichSwap
	}
	return play{held: parties}, checkGathered(parties)
}

func isLeadIn(words []string) bool {
	return len(words) < 5 && !says("gathers", words) && !says("corrects", words) && !says("asks-of-meld", words) && !says("within", words)
}

// splitInTwo takes the longer of two phrases for the meld on the table.
func splitInTwo(p party) play {
	if len(p[0].Cards) > len(p[1].Cards) {
		return play{held: []party{p[1:]}, table: []party{p[:1]}}
	}
	return play{held: []party{p[:1]}, table: []party{p[1:]}}
}

func (s *sentence) isSwap(r *referee.Rules) bool {
	parties := s.parties()
	isOnTable := slices.ContainsFunc(parties, func(p party) bool { return p.isMeldSized() && hasWild(r, p.cards()) })
	isSpokenOf := slices.ContainsFunc(s.phrases, func(p phrase.Phrase) bool {
		return isLoneJoker(p) && !says("beside", p.Before) && (says("for-it", p.Before) || says("definite", p.Before) ||
			!says("names-a-card", p.Before) && !says("is-extra", p.Before) && !says("lays", s.words))
	})
	hasOwnCard := slices.ContainsFunc(parties, func(p party) bool {
		return !p.isMeldSized() && slices.ContainsFunc(p.cards(), func(c card.Card) bool { return !isJoker(c) })
	})
	if !isOnTable && s.standsFor.Rank != 0 {
		return false
	}
	if hasOwnCard {
		return says("swaps", s.words) && (isOnTable || len(party(s.phrases).cards()) > smallestMeld || len(parties) > 1) || isOnTable && isSpokenOf && jokersIn(party(s.phrases).cards()) > 1
	}
	return isOnTable && says("swaps", s.words) && s.standsFor == card.Card{}
}

// swap finds the meld that has the wild card. Any other mention of that card is the same one.
func (s *sentence) swap(r *referee.Rules) (play, error) {
	p := play{isSwap: true}
	for _, whole := range s.parties() {
		cut := slices.IndexFunc(whole[1:], func(ph phrase.Phrase) bool { return says("with-mine", ph.Before) }) + 1
		parts := []party{whole}
		if cut > 0 && (whole[:cut].isMeldSized() && hasWild(r, whole[:cut].cards()) && !isLoneJoker(whole[cut]) || !whole[cut:].isMeldSized() && !whole[:cut].isMeldSized() && !whole.isMeldSized()) {
			parts = []party{whole[:cut], whole[cut:]}
		}
		for _, part := range parts {
			if part.isMeldSized() {
				p.table = append(p.table, part)
			} else if own := slices.DeleteFunc(slices.Clone(part), func(ph phrase.Phrase) bool { return hasWild(r, ph.Cards) && len(ph.Cards) == 1 }); len(own) > 0 {
				p.held = append(p.held, withoutJokers(own))
			}
		}
	}
	if len(p.held) == 2 && len(p.held[1].cards()) == 1 && p.held[0][0].Cards[0].Rank == p.held[1][0].Cards[0].Rank && says("is-it", p.held[1][0].Before) && p.held[1][0].Cards[0].Bare() {
		p.held = p.held[:1] // "I have the 7 of spades, can I swap the 7"
	}
	switch {
	case len(p.held) != 1 || p.table == nil:
		return p, errWhichSwap
	case !hasWild(r, slices.Concat(p.table...).cards()):
		return p, errors.New("Where is the wild card in that meld? Name it in its place, as in 7s swap 5s 6s joker 8s.")
	}
	return p, checkNamed(p.held)
}

var errWhichSwap = errors.New("Which card takes the wild card's place, and in which meld? Type it as in 7s swap 5s 6s joker 8s.")

func isLoneJoker(p phrase.Phrase) bool { return len(p.Cards) == 1 && isJoker(p.Cards[0]) }

func jokersIn(cards []card.Card) int {
	return len(cards) - len(slices.DeleteFunc(slices.Clone(cards), isJoker))
}

func isJoker(c card.Card) bool { return c.Rank == card.Joker }

func withoutJokers(p party) party {
	for i := range p {
		if jokersIn(p[i].Cards) < len(p[i].Cards) {
			p[i].Cards = slices.DeleteFunc(slices.Clone(p[i].Cards), isJoker)
		}
	}
	return p
}

func hasWild(r *referee.Rules, cards []card.Card) bool {
	return slices.ContainsFunc(cards, func(c card.Card) bool { return isJoker(c) || r.Wild[c.Rank] })
}

// checkNamed refuses a number that stands by itself, and may be no card at all, and cards that are taken back.
func checkNamed(parties []party) error {
	for i, p := range parties {
		first := p[0]
		isLoneNumber := len(p.cards()) == 1 && first.Cards[0].Bare() && first.Cards[0].Rank > card.Ace && first.Cards[0].Rank <= card.Ten
		isLaid := i+1 < len(parties) && len(parties[i+1][0].Before) < 5 && (says("onto", parties[i+1][0].Before) || says("lays", parties[i+1][0].Before))
		if len(parties) > 1 && isLoneNumber && !says("names-a-card", first.Before) && !isLaid && (i > 0 || len(first.Before) > 1) || i > 0 && says("takes-back", first.Before) {
			return leftOver(p)
		}
	}
	return nil
}

// checkGathered refuses cards that nothing joins to the others.
func checkGathered(parties []party) error {
	for i, p := range parties[1:] {
		last, between := parties[i], p[0].Before
		isJoined := says("gathers", between) || says("onto", between) && len(last.cards())+len(p.cards()) >= smallestMeld
		isNamedAgain := !p.isMeldSized() && says("definite", between) && slices.ContainsFunc(last.cards(), func(c card.Card) bool {
			return c.Rank == p[0].Cards[0].Rank && c.Bare()
		})
		switch {
		case says("corrects", between), isNamedAgain, says("put-aside", between) && last.isMeldSized():
			return leftOver(p)
		case says("put-aside", last[0].Before) && p.isMeldSized(), !isJoined && !last.isMeldSized():
			return leftOver(last)
		case !isJoined && !p.isMeldSized():
			return leftOver(p)
		}
	}
	return checkNamed(parties)
}

func leftOver(p party) error {
	return fmt.Errorf("What part has %.40q in that? Name only the cards in question, as in 4 5 6 of hearts, or 7h on 4h 5h 6h.", strings.Join(p[0].Words, " "))
}

package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

// This file checks settings as people write them: in the file, in flags, and at the prompts.

// AnyGame is for settings that are for no one game.
const AnyGame houserules.Game = ""

const (
	currency = "currency"
	cents    = '¢' // never taken as the currency, because 50¢ would be stored as 50.00
)

// moneyKeys are the rules that take money.
var moneyKeys = []string{string(houserules.Stake), string(houserules.PointValue), "rebuy-price"}

func isMoney(s houserules.Setting) bool {
	return slices.Contains(moneyKeys, houserules.Normalise(s.Key))
}

// Read checks settings that were given together, and refuses one that is given twice.
// Money that is written with a sign, as in stake=$5, sets the currency, unless that is given too.
func Read(game houserules.Game, written []houserules.Setting) (settings []houserules.Setting, err error) {
	origins := map[string]string{}
	for _, w := range written {
		read, err := readOne(game, w)
		if err != nil {
			return nil, err
		}
		for _, s := range read {
			if earlier, twice := origins[s.Key]; twice {
				return nil, givenTwice(s, earlier)
			}
			origins[s.Key] = s.Origin
		}
		settings = append(settings, read...)
	}
	if _, given := origins[currency]; !given {
		settings = append(settings, currencyOf(written)...)
	}
	return settings, nil
}

func readOne(game houserules.Game, written houserules.Setting) ([]houserules.Setting, error) {
	if _, err := Lookup(game, written.Key); err != nil {
		return nil, written.Place().Blame(err)
	}
	isTyped := written.Place().File == "" // a rules file with ¢ was accepted by earlier versions, and still is
	if isTyped && isMoney(written) && strings.ContainsRune(card.Fold(written.Value), cents) {
		return nil, fmt.Errorf("%.60q would be read as whole money. For fifty cents, type 0.50.", written.Value)
	}
	return houserules.Read(written)
}

// Lookup finds a key's rule. For a misspelt key, it offers the nearest of the game's rules, or says how to list them.
func Lookup(game houserules.Game, key string) (houserules.Rule, error) {
	if rule, found := ruleOf(key); found {
		return rule, nil
	}
	lookup, listing := houserules.Lookup, "rummy rules"
	if game != AnyGame {
		lookup, listing = game.Lookup, "rummy rules --game "+string(game)
	}
	rule, err := lookup(key)
	var unknown *houserules.UnknownRule
	if errors.As(err, &unknown) && unknown.Meant == "" {
		return rule, fmt.Errorf("%w %q lists them.", err, listing)
	}
	return rule, err
}

func givenTwice(s houserules.Setting, earlier string) error {
	if earlier == s.Origin {
		return fmt.Errorf("%s: %s is given twice. Keep one.", s.Origin, s.Key)
	}
	return fmt.Errorf("%s: %s is given twice, here and at %s. Keep one.", s.Origin, s.Key, earlier)
}

// currencyOf returns a setting for the sign on the stake, or else on other money, or nothing.
func currencyOf(written []houserules.Setting) []houserules.Setting {
	isSign := func(r rune) bool { return unicode.Is(unicode.Sc, r) && r != cents }
	for _, key := range moneyKeys {
		for _, s := range written {
			if houserules.Normalise(s.Key) != key {
				continue
			}
			for _, r := range card.Fold(s.Value) {
				if isSign(r) {
					return []houserules.Setting{{Key: currency, Value: string(r), Origin: s.Origin}}
				}
			}
		}
	}
	return nil
}

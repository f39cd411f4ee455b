package typed

import (
	"fmt"
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/houserules"
)

// Settings reads house rules that are each written as KEY=VALUE.
func Settings(game houserules.Game, pairs []string, origin string) ([]houserules.Setting, error) {
	written, err := Written(pairs, origin)
	if err != nil {
		return nil, err
	}
	return config.Read(game, written)
}

// HouseRules reads changes to a table's rules: phrases such as "aces high, play to 250", KEY=VALUE pairs, or both.
// The settings are not yet checked, which [config.Read] does.
func HouseRules(rules houserules.Rules, words []string, origin string) (written []houserules.Setting, err error) {
	for _, text := range gatherPairs(words) {
		before, pair, after := aroundPair(text)
		said, err := rules.Understand(before + ", " + after)
		if err != nil {
			return nil, err
		}
		written = append(written, said...)
		if key, value, isPair := strings.Cut(pair, "="); isPair {
			written = append(written, houserules.Setting{Key: strings.TrimSpace(key), Value: value})
		}
	}
	for i := range written {
		written[i].Origin = origin
	}
	return written, nil
}

// aroundPair finds the phrases on either side of a pair, as in "aces high, stake=0,50, two packs".
// A value keeps its commas if its rule takes it with them.
func aroundPair(text string) (before, pair, after string) {
	key, value, isPair := strings.Cut(text, "=")
	if !isPair {
		return text, "", ""
	}
	if comma := strings.LastIndex(key, ","); comma >= 0 {
		before, key = key[:comma], key[comma+1:]
	}
	takes := func(value string) bool {
		_, err := houserules.Read(houserules.Setting{Key: key, Value: value})
		return err == nil
	}
	if first, rest, found := strings.Cut(value+" ", ", "); found && !takes(value) && takes(first) {
		if rule, _ := houserules.Lookup(key); !rule.IsList() {
			value, after = first, rest
		}
	}
	return before, key + "=" + value, after
}

// Written splits each KEY=VALUE into a setting. The settings are not yet checked, which [config.Read] does.
func Written(pairs []string, origin string) (written []houserules.Setting, err error) {
	for _, pair := range pairs {
		key, value, isPair := strings.Cut(pair, "=")
		if !isPair {
			return nil, fmt.Errorf("%.60q has no value. Type a house rule as KEY=VALUE, as in ace-high=yes.", pair)
		}
		written = append(written, houserules.Setting{Key: strings.TrimSpace(key), Value: value, Origin: origin})
	}
	return written, nil
}

// gatherPairs gathers words into KEY=VALUE pairs. A value may hold spaces without quotes, as in contracts=2 sets, 1 run,
// and the = may have spaces around it.
func gatherPairs(words []string) (pairs []string) {
	for i, word := range words {
		isKey := strings.Index(word, "=") > 0 || i+1 < len(words) && strings.HasPrefix(words[i+1], "=")
		if len(pairs) > 0 && (!isKey || !strings.Contains(pairs[len(pairs)-1], "=")) {
			pairs[len(pairs)-1] += " " + word
		} else {
			pairs = append(pairs, word)
		}
	}
	return pairs
}

// RuleOffers is what Tab offers for a house rule: the keys, and after the = of one, the words that it takes.
// With no game yet, it lists every rule.
func RuleOffers(rules houserules.Rules, begun string) (all []string) {
	for _, rule := range houserules.Declared() {
		_, has := rule.Default(rules.Game())
		key := rule.Key() + "="
		switch {
		case !has && rules.Game() != "":
		case rule.HasParts() && len(rules.Of(rule)) > 0:
			for _, part := range rules.Of(rule) {
				all = append(all, part.Key+"=")
			}
		case strings.HasPrefix(begun, key):
			for _, word := range rule.Words(rules.Game()) {
				all = append(all, key+word)
			}
		default:
			all = append(all, key)
		}
	}
	return all
}

// IsHouseRules reports whether a line is nothing but changes to these rules, in plain words.
func IsHouseRules(rules houserules.Rules, line string) bool {
	said, _ := rules.Understand(line)
	return said != nil
}

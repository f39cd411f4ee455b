package view

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/rivo/uniseg"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

const (
	longValue     = 14 // the longest value that leaves room for where it came from
	narrowColumns = 50 // a terminal with fewer columns gets the short form of the list
)

// A ruleRow is one line of the list of rules.
type ruleRow struct{ key, value, origin string }

// Rules prints each rule in force, with where it came from: first those that the game's tables change most, and then the rest by subject.
func (p *Printer) Rules(rules houserules.Rules) {
	often, rest := recap.RulesOf(rules.Game())
	p.rulesUnder("Often changed", rules, often)
	bySubject := pie.GroupBy(rest, houserules.Rule.Subject)
	for _, subject := range slices.Compact(each(rest, houserules.Rule.Subject)) {
		p.rulesUnder(subject, rules, bySubject[subject])
	}
}

func (p *Printer) rulesUnder(heading string, rules houserules.Rules, some []houserules.Rule) {
	p.Blank()
	p.Line("%s", heading)
	for _, rule := range some {
		p.ruleRows(rowsOf(rules, rule))
	}
}

// RulesUnderstood says in words what the changed settings mean. The rules already include them.
func (p *Printer) RulesUnderstood(rules houserules.Rules, changed []houserules.Setting) {
	if said := rules.Describe(changed); said != nil {
		said[0] = "  " + said[0]
		p.phrases(said...)
	}
}

// Rule prints one rule: what it decides, what it takes, and what it is now.
func (p *Printer) Rule(rules houserules.Rules, rule houserules.Rule) {
	p.Line("%s: %s.", rule.Key(), rule.Help())
	p.Line("It takes %s.", rule.Takes())
	p.ruleRows(rowsOf(rules, rule))
}

// rowsOf gives a row for each of a rule's settings. The cards' values are one row in words, and then a row for each that is not the default.
func rowsOf(rules houserules.Rules, rule houserules.Rule) (rows []ruleRow) {
	settings := rules.Of(rule)
	switch {
	case rule.Key() == "values":
		return append([]ruleRow{{key: rule.Key(), value: rules.Values()}}, ranksThatWereSet(settings, rules.Referee(2).Deck)...)
	case len(settings) == 0:
		return []ruleRow{{rule.Key(), "none", houserules.Default}}
	}
	for _, s := range settings {
		rows = append(rows, ruleRow{s.Key, s.Value, s.Origin})
	}
	return rows
}

// ranksThatWereSet gives neighbouring ranks with one value and origin a single row, values.3-9. It uses a numbered deck's own names: values.skip.
func ranksThatWereSet(values []houserules.Setting, deck card.Deck) (rows []ruleRow) {
	const ranks = 13 // and then the joker and the wild cards, which are in no range
	for i := 0; deck.IsNumbered() && i < ranks; i++ {
		values[i].Key = "values." + strings.ToLower(deck.Bare(card.Rank(i+1)).String())
	}
	for first, last := 0, 0; first < len(values); first, last = last+1, last+1 {
		s := values[first]
		for last+1 < ranks && values[last+1].Value == s.Value && values[last+1].Origin == s.Origin {
			last++
		}
		if last > first {
			s.Key += "-" + strings.TrimPrefix(values[last].Key, "values.")
		}
		if s.Origin != houserules.Default {
			rows = append(rows, ruleRow{s.Key, s.Value, s.Origin})
		}
	}
	return rows
}

func (p *Printer) ruleRows(rows []ruleRow) {
	keyWidth, valueWidth := len("invalid-meld-penalty"), len("highest+1")
	if p.isNarrow() {
		keyWidth, valueWidth = len("rebuy-min-players"), len("none")
	}
	for _, row := range rows {
		key := "  " + pad(p.Text(row.key), keyWidth, true) + gap
		value, origin := p.Text(row.value), p.shortOrigin(row.origin)
		switch {
		case origin == "":
			p.hanging(key, value)
		case uniseg.StringWidth(value) > longValue:
			p.hanging(key, value+" ("+origin+")")
		default:
			p.row(key+pad(value, valueWidth, true), origin, p.width())
		}
	}
}

// shortOrigin leaves out, on a narrow terminal, what goes without saying: a default, the word preset, and a file's folder.
func (p *Printer) shortOrigin(origin string) string {
	switch {
	case !p.isNarrow() || origin == "":
		return p.Text(origin)
	case origin == houserules.Default:
		return ""
	}
	return p.Text(filepath.Base(strings.TrimPrefix(origin, "preset ")))
}

func (p *Printer) isNarrow() bool { return p.width() > 0 && p.width() < narrowColumns }

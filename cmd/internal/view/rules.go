package view

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/rivo/uniseg"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

const (
	longValue     = 14 // the longest value that leaves room for where it came from
	narrowColumns = 50 // a terminal with fewer is a phone's
)

// A ruleRow is one line of the list of rules.
type ruleRow struct{ key, value, origin string }

// Rules prints each rule in force, with where it came from: first those that the game's tables change most, and then the rest by subject.
func (p *Printer) Rules(rules houserules.Rules) {
	const often = "Often changed"
	headings, rows := []string{often}, map[string][]ruleRow{}
	listed := map[string]bool{}
	for _, rule := range rules.Game().Often() {
		rows[often], listed[rule.Key()] = append(rows[often], rowsOf(rules, rule)...), true
	}
	for _, rule := range houserules.Declared() {
		if _, has := rule.Default(rules.Game()); !has || listed[rule.Key()] {
			continue
		}
		if !slices.Contains(headings, rule.Subject()) {
			headings = append(headings, rule.Subject())
		}
		rows[rule.Subject()] = append(rows[rule.Subject()], rowsOf(rules, rule)...)
	}
	for _, heading := range headings {
		p.Blank()
		p.Line("%s", heading)
		p.ruleRows(rows[heading])
	}
}

// RulesUnderstood says back what some settings come to, under the rules that they are now part of.
func (p *Printer) RulesUnderstood(rules houserules.Rules, changed []houserules.Setting) {
	if said := rules.Describe(changed); said != nil {
		said[0] = "  " + said[0]
		p.phrases(said...)
	}
}

func newlySet(before, after houserules.Rules) []houserules.Setting {
	was := before.Settings()
	return pie.Filter(after.Settings(), func(s houserules.Setting) bool { return !slices.Contains(was, s) })
}

// Rule prints one rule: what it decides, what it takes, and what it is now.
func (p *Printer) Rule(rules houserules.Rules, rule houserules.Rule) {
	p.Line("%s: %s.", rule.Key(), rule.Help())
	p.Line("It takes %s.", rule.Takes())
	p.ruleRows(rowsOf(rules, rule))
}

// rowsOf gives the cards' values in one row, and then rows for those that somebody set.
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

// ranksThatWereSet writes ranks that were set together as they were typed: values.3-9. A numbered deck's have its own names: values.skip.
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

// hanging prints printable text after a term, wrapped to stay clear of it. With too little room there, it goes below.
func (p *Printer) hanging(term, text string) {
	const leastRoom = 30
	indent := uniseg.StringWidth(term)
	room := p.width() - indent
	switch {
	case p.width() == 0 || uniseg.StringWidth(text) <= room:
		p.unwrapped(strings.TrimRight(term+text, " "))
		return
	case room < leastRoom:
		p.unwrapped(strings.TrimRight(term, " "))
		indent = len(term) - len(strings.TrimLeft(term, " ")) + len("   ")
		term = strings.Repeat(" ", indent)
	}
	for _, line := range wrap(text, p.width()-indent) {
		p.unwrapped(term + line)
		term = strings.Repeat(" ", indent)
	}
}

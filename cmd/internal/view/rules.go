package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/houserules"
)

// longValue is the longest value that leaves room for the other columns on a phone.
const longValue = 14

// Rules prints each rule in force, with where it came from.
func (p *Printer) Rules(rules houserules.Rules) {
	t := table{left: []int{0, 1}, keys: 1}
	for _, rule := range houserules.Declared() {
		settings := rules.Of(rule)
		if rule.Key() == "values" {
			t.add(rules.Values(), rule.Key(), "")
			settings = slices.DeleteFunc(settings, func(s houserules.Setting) bool { return s.Origin == houserules.Default })
		}
		for _, s := range settings {
			switch {
			case len(s.Value) > longValue:
				t.add(s.Value+" ("+s.Origin+")", s.Key, "")
			case s.Origin == houserules.Default && p.width() > 0 && p.width() < 50:
				t.add("", s.Key, s.Value)
			default:
				t.add(s.Origin, s.Key, s.Value)
			}
		}
	}
	p.table(t)
}

// Games prints the games and the presets.
func (p *Printer) Games(choices []config.Choice) {
	t := table{head: []string{"Name", "Players"}, left: []int{0, 1}, keys: 1}
	for _, c := range choices {
		fewest, most := c.Game.Seats()
		t.add(Describe(c), c.Name, strings.TrimSuffix(fmt.Sprintf("%d-%d", fewest, most), fmt.Sprint("-", fewest)))
	}
	p.table(t)
}

// Describe says in a few words what a game or a preset is.
func Describe(c config.Choice) string {
	if c.Name == string(c.Game) {
		return c.Game.About()
	}
	var changes []string
	for _, s := range c.Changes {
		change := s.Key + "=" + s.Value
		if key, _, isPart := strings.Cut(s.Key, "."); isPart {
			change = "its own " + key
		}
		changes = append(changes, change)
	}
	return harmless(strings.TrimSuffix(c.Game.Title()+", with "+strings.Join(slices.Compact(changes), ", "), ", with "))
}

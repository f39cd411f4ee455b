package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

// Surprise returns a warning about a setting, as it was written, that is taken but may not do what was meant. Most have none.
func Surprise(written houserules.Setting) string {
	read, _ := houserules.Read(written)
	if len(read) != 1 {
		return ""
	}
	rule, part, _ := strings.Cut(read[0].Key, ".")
	_, typedPart, _ := strings.Cut(written.Key, ".")
	lead := "Warning: "
	if at := written.Place(); at.File != "" {
		lead += at.String() + ": "
	}
	switch cards, _ := card.Parse(typedPart, card.WithJokers); {
	case rule == "values" && len(cards) == 1 && cards[0].Suit != card.NoSuit:
		return lead + fmt.Sprintf("%s sets all four suits, and not %s alone. To say so, write %s.", written.Key, cards[0], read[0].Key)
	case rule == "rulings" && slices.Contains([]string{"yes", "no", "true", "false", "on", "off", "y", "n"}, strings.ToLower(read[0].Value)):
		return lead + fmt.Sprintf("a ruling is free text, so \"ask %s\" will answer just %q, and no score changes. Write a sentence, or none to take it away.",
			part, read[0].Value)
	}
	return ""
}

// Surprising returns the file's settings, as they were written, that have a [Surprise] and are among some rules.
func (f *File) Surprising(rules houserules.Rules) []houserules.Setting {
	return pie.Filter(f.surprising, func(written houserules.Setting) bool {
		return slices.ContainsFunc(rules.Settings(), func(s houserules.Setting) bool { return s.Origin == written.Origin })
	})
}

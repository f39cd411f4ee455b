package merge

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
)

// An earlier is a session that came from a sheet, cut down to what is needed to recognise it.
type earlier struct {
	outline
	number       int
	name, preset string
	seated       []string
	rules        houserules.Rules
	flags        sheet.Flags
	canGrow      bool // it has had nothing but imports and renames, and was not ended by hand
}

// earlierSessions returns the sessions that came from sheets. One with a renamed player is listed under both the old names and
// the new, since the sheet may have either.
func (m *Merger) earlierSessions() (all []*earlier, err error) {
	shared := map[string]houserules.Rules{} // rules take more room than all the rest, and thousands of games have the same
	err = m.store.EachFromASheet(func(s saved.Session) {
		source := s.Source()
		key := fmt.Sprint(source.Rules.Game(), source.Rules.Settings())
		if _, isKnown := shared[key]; !isKnown {
			shared[key] = source.Rules
		}
		flags, place := readFingerprint(source.Fingerprint)
		for _, seated := range slices.CompactFunc([][]string{source.Players, source.Renamed}, slices.Equal) {
			all = append(all, &earlier{
				outline: outlineOf(seated, source.Sheet, place), number: s.Number, name: source.Name, preset: source.Preset,
				seated: seated, rules: shared[key], flags: flags, canGrow: source.Untouched && source.Finished == (place > 0),
			})
		}
	})
	return all, err
}

func numbersOf(sessions []*earlier) saved.Numbers {
	return slices.Compact(pie.Map(sessions, func(e *earlier) int { return e.number }))
}

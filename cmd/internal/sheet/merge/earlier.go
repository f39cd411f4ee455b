package merge

import (
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/houserules"
)

// An earlier is as much of a session that a sheet made as it takes to know it again.
type earlier struct {
	outline
	number       int
	name, preset string
	seated       []string
	rules        houserules.Rules
	flags        sheet.Flags
	canGrow      bool // it has had nothing but imports and renames. The end of an open sheet was no import's
}

// earlierSessions lists a session twice if a player has been renamed, since the sheet may have been mended too.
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

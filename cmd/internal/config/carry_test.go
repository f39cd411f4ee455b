package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

const clubRules = `
ace-high: yes
stake: £1
gin: {box-bonus: 20}
oklahoma: {target-score: 200}
friday: {game: oklahoma, bonuses: {cut: 5}}
late: {game: friday, rulings: {misdeal: "Again: same dealer"}}
hollywood: {game: gin, target-score: 125}
our-hollywood: {game: knock}
opening: {game: kaluki}
`

func adopt(t *testing.T, path string, presets []houserules.Preset) (*File, Adopted) {
	t.Helper()
	adopted, err := Adopt(path, presets)
	if err != nil {
		t.Fatal(err)
	}
	f, err := Load(path, false)
	if err != nil {
		t.Fatal(err)
	}
	return f, adopted
}

func TestOwnPresetsAreCarriedWholeAndChangeNothingBuiltIn(t *testing.T) {
	presets, err := mustParse(t, clubRules).OwnPresets()
	if err != nil {
		t.Fatal(err)
	}
	f, adopted := adopt(t, filepath.Join(t.TempDir(), "rummy", "rules.yaml"), presets)
	if want := []string{"friday", "late", "our-our-hollywood", "our-hollywood", "opening"}; !slices.Equal(adopted.Written, want) {
		t.Fatalf("wrote %v, want %v", adopted.Written, want)
	}
	for i, name := range adopted.Written {
		if got, want := played(t, f.text, name), played(t, clubRules, presets[i].Name); got != want {
			t.Errorf("%s is now %s, and was %s", name, got, want)
		}
	}
	for _, b := range builtIns() {
		if got, want := played(t, f.text, b.name), played(t, "", b.name); got != want {
			t.Errorf("%s is now %s, and was %s", b.name, got, want)
		}
	}
}

func TestAdoptingLeavesAFileThatIsThereAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.yaml")
	const text = "friday: {game: knock}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	f, adopted := adopt(t, path, []houserules.Preset{{Name: "friday", Game: houserules.Gin}, {Name: "late", Game: houserules.Gin}})
	if notes := strings.Join(adopted.Notes, " "); f.text != text || adopted.Written != nil || !strings.Contains(notes, "without the preset late.") {
		t.Errorf("%s The file is:\n%s", notes, f.text)
	}
}

func TestAPresetThatCouldNotBeReadBackIsLeftOut(t *testing.T) {
	f, adopted := adopt(t, filepath.Join(t.TempDir(), "rules.yaml"), []houserules.Preset{
		{Name: "stake", Game: houserules.Gin},
		{Name: "mahjong-night", Game: "mahjong"},
		{Name: "newer", Game: houserules.Gin, Settings: []houserules.Setting{{Key: "red-threes", Value: "100"}}},
		{Name: "mixed", Game: houserules.Gin, Settings: []houserules.Setting{{Key: "rebuy", Value: "no"}}},
		{Name: "friday", Game: houserules.Gin},
	})
	if len(f.sections) != 1 || len(f.top) != 0 || strings.Count(strings.Join(adopted.Notes, " "), "left out") != 4 {
		t.Errorf("%s The file is:\n%s", adopted.Notes, f.text)
	}
}

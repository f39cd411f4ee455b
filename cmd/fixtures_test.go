package cmd_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file reads what is kept in testdata of each format since the second.
// A later game, preset or house rule needs no new format, but does need an export and a rules file of its own in the latest's folder.

// A keptEvent is as much of a stored event as these tests look into.
type keptEvent struct{ Game, Preset, Sheet string }

func eventsOf[Event any](t testing.TB, export string) (sessions [][]Event) {
	var file struct{ Sessions []struct{ Events []Event } }
	if err := json.Unmarshal([]byte(export), &file); err != nil {
		t.Fatal(err)
	}
	for _, s := range file.Sessions {
		sessions = append(sessions, s.Events)
	}
	return sessions
}

// wantAsKept holds that every event is there, to the byte, and that they come to the answers that were recorded with them.
func (t table) wantAsKept(format string) {
	t.Helper()
	kept := eventsOf[json.RawMessage](t, read(t, "testdata/format"+format+"/export.json"))
	if !cmp.Equal(kept, eventsOf[json.RawMessage](t, t.must("export"))) {
		t.Error("the events are not written again as they were")
	}
	for _, step := range strings.Split("\n"+read(t, "testdata/format"+format+"/answers.txt"), "\n$ ")[1:] {
		if diff := cmp.Diff(strings.TrimSpace("$ "+step), strings.TrimSpace(t.playPinned(step))); diff != "" {
			t.Error(diff)
		}
	}
	for i := range kept {
		t.must("log --session", fmt.Sprint(i+1))
	}
}

// importWithPresets imports a format's export, and holds the presets that come with it to the rules file that they came from.
func importWithPresets(t *testing.T, format string, presets ...string) table {
	tb, folder := newTable(t), "testdata/format"+format
	tb.must("import", folder+"/export.json", "--rules", tb.path("rules.yaml"))
	for _, preset := range presets {
		was, now := tb.ruleValues("--game", preset, "--rules", folder+"/rules.yaml"), tb.ruleValues("--game", preset, "--rules", tb.path("rules.yaml"))
		if diff := cmp.Diff(was, now); diff != "" {
			t.Errorf("%s has come in with other rules:\n%s", preset, diff)
		}
	}
	return tb
}

// wantRulesAsKept holds a format's rules file to the rules of the sessions that were started from it, once allow has mended those.
func wantRulesAsKept(t *testing.T, format string, allow func(name string, was map[string]string)) {
	tb, folder := tableOfFormat(t, format), "testdata/format"+format
	for i, events := range eventsOf[keptEvent](t, read(t, folder+"/export.json")) {
		if events[0].Sheet != "" { // an import sets rules of its own
			continue
		}
		name := events[0].name()
		was, now := tb.ruleValues("--session", fmt.Sprint(i+1)), tb.ruleValues("--game", name, "--rules", folder+"/rules.yaml")
		if slices.ContainsFunc(houserules.Presets(), func(p houserules.Preset) bool { return p.Name == name }) {
			delete(was, "rulings") // a built-in preset's may be reworded
			delete(now, "rulings")
		}
		allow(name, was)
		if diff := cmp.Diff(was, now); diff != "" {
			t.Errorf("%s has other rules than session %d:\n%s", name, i+1, diff)
		}
	}
}

func (e keptEvent) name() string {
	if e.Preset != "" {
		return e.Preset
	}
	return e.Game
}

func (t table) ruleValues(flags ...string) map[string]string {
	var answer struct {
		Rules map[string]struct{ Value json.RawMessage }
	}
	if err := json.Unmarshal([]byte(t.must("rules --json", flags...)), &answer); err != nil {
		t.Fatal(err)
	}
	values := map[string]string{}
	for key, rule := range answer.Rules {
		values[key] = string(rule.Value)
	}
	return values
}

func fixtures(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob("testdata/format*/" + pattern)
	if err != nil {
		t.Fatal(err)
	}
	return paths
}

func TestEveryHouseRuleIsInARulesFileThatIsKept(t *testing.T) {
	var keys []string
	for _, path := range fixtures(t, "*.yaml") {
		newTable(t, "games --rules "+path)
		var file map[string]yaml.Node
		if err := yaml.Unmarshal([]byte(read(t, path)), &file); err != nil {
			t.Fatal(err)
		}
		keys = slices.AppendSeq(keys, maps.Keys(file))
		for _, section := range file {
			for line := range slices.Chunk(section.Content, 2) {
				keys = append(keys, line[0].Value)
			}
		}
	}
	for _, rule := range houserules.Declared() {
		if !slices.Contains(keys, rule.Key()) {
			t.Errorf("no rules file sets %s: add one to the latest format's folder in testdata", rule.Key())
		}
	}
}

func TestEveryGameAndPresetIsInAnExportThatIsKept(t *testing.T) {
	var played, offered []string
	for _, path := range fixtures(t, "*.json") {
		tb := newTable(t)
		tb.must("import", path, "--rules", tb.path("rules.yaml"))
		for _, events := range eventsOf[keptEvent](t, read(t, path)) {
			played = append(played, events[0].Game, events[0].Preset)
		}
	}
	for _, game := range houserules.Games() {
		offered = append(offered, string(game))
	}
	for _, preset := range houserules.Presets() {
		offered = append(offered, preset.Name)
	}
	for _, name := range offered {
		if !slices.Contains(played, name) {
			t.Errorf("no export has a session of %s: add one to the latest format's folder in testdata", name)
		}
	}
}

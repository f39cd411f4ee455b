package config

import (
	"fmt"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

func mustParse(t *testing.T, text string) *File {
	t.Helper()
	f, err := parse(t.TempDir()+"/house.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// played is changes, after the game's name.
func played(t *testing.T, text, name string) string {
	t.Helper()
	rules, err := mustParse(t, text).Rules(name, nil)
	if err != nil {
		return err.Error()
	}
	return strings.TrimSpace(string(rules.Game()) + " " + changes(text, name))
}

func TestATablesOwnPresetMayHaveAnyNameThatIsNotReserved(t *testing.T) {
	names := []string{"kaluki", "rommé", "3-13", "gin-rummy", "bonuses.night", "game"}
	for _, b := range builtIns() {
		names = append(names, b.name)
	}
	for _, rule := range houserules.Declared() {
		names = append(names, rule.Key())
	}
	for _, name := range names {
		text := "late: {game: " + name + ", packs: 2}\n" + name + ": {game: knock, rounds: 3}\n"
		if isReserved(name) {
			continue
		}
		if got := played(t, text, name); got != "knock rounds=3" {
			t.Errorf("%s is %s", name, got)
		}
		if got := played(t, text, "late"); got != "knock packs=2 rounds=3" {
			t.Errorf("a preset that stands on %s is %s", name, got)
		}
	}
}

func TestAReservedNameCannotBeHidden(t *testing.T) {
	for name := range strings.FieldsSeq(reserved) {
		if _, isRule := ruleOf(name); !isRule && builtInNamed(name) == nil {
			t.Errorf("%s is reserved, and names nothing", name)
		}
		if f, err := parse("house.yaml", name+": {game: friday}\nfriday: {game: gin}"); err == nil && f.byName[name] != nil {
			t.Errorf("a preset may be called %s", name)
		}
	}
	if got := played(t, "oklahoma: {game: gin, box-bonus: 5}", "oklahoma"); !strings.Contains(got, "knock-limit=upcard") {
		t.Errorf("with its game named, oklahoma is %s", got)
	}
}

func TestABuiltInPresetStandsOnTheBuiltInGame(t *testing.T) {
	if got := played(t, "indian: {game: rummy, packs: 3}", "indian-201"); !strings.HasPrefix(got, "indian ") || strings.Contains(got, "packs") {
		t.Errorf("with indian hidden, indian-201 is %s", got)
	}
	for _, text := range []string{"indian: {packs: 3}", "indian: {game: indian, packs: 3}", "Indian Rummy: {packs: 3}"} {
		if got := played(t, text, "indian-201"); !strings.HasPrefix(got, "indian packs=3") {
			t.Errorf("after %s, indian-201 is %s", text, got)
		}
	}
}

func TestARuleAtTheTopThatDoesNotSuitAGameIsToldWhenItStarts(t *testing.T) {
	const text = "scoring: to-winner\nhand-size: 15\n"
	for name, want := range map[string]string{
		"rummy":   "rummy hand-size=15",
		"kalooki": ":1: with elimination=yes", "3-13": ":2: with wild=hand-size",
	} {
		if got := played(t, text, name); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
	if got, want := len(mustParse(t, text).Choices()), len(builtIns()); got != want {
		t.Errorf("%d of %d games and presets are listed", got, want)
	}
}

func TestOtherSpellingsFindAGameUnlessTheTableHasOneSoSpelt(t *testing.T) {
	f := mustParse(t, "kalookie: {game: gin}")
	for typed, want := range map[string]string{
		"Rommé": "romme", "romme\u0301": "romme", "kaluki": "kalooki", "May I?": "may-i", "may i": "may-i", "3-13": "three-thirteen",
		"3–13": "three-thirteen", "Gin Rummy": "gin", "Rummy 500": "500", "scala40": "scala-40", "Kalookie": "kalookie", "nap": "nap",
	} {
		if got := f.Name(typed); got != want {
			t.Errorf("%s is taken for %s, want %s", typed, got, want)
		}
	}
	for name, others := range otherSpellings {
		for _, other := range others {
			if b := builtInSpelt(other); b == nil || b.name != name {
				t.Errorf("%s does not find %s", other, name)
			}
		}
	}
}

func TestAGamesNameMayBeTypedAsSeveralWords(t *testing.T) {
	f := mustParse(t, "gin-ann: {game: gin}\nfriday night: {game: gin}")
	for line, want := range map[string]string{
		"may i Ann Bob": "may-i [Ann Bob]", "may i": "may-i []", "gin rummy Ann Bob": "gin [Ann Bob]", "Friday night Ann": "friday-night [Ann]",
		"indian points Ann Bob": "indian-points [Ann Bob]", "oklahoma Gin Bob": "oklahoma [Gin Bob]", "gin Ann Bob Cy": "gin [Ann Bob Cy]",
		"rummy 🐱 Ann Bob": "rummy [🐱 Ann Bob]", "nap Ann": "nap [Ann]",
	} {
		if name, rest := f.CutName(strings.Fields(line)); fmt.Sprintf("%s %v", name, rest) != want {
			t.Errorf("%s is %s %v, want %s", line, name, rest, want)
		}
	}
}

func TestASessionKeepsWhatItsPresetsNameMeant(t *testing.T) {
	const hiding = "indian: {game: rummy, packs: 2}\nhollywood: {game: knock}"
	for _, c := range []struct{ began, preset, now, want string }{
		{began: hiding, preset: "indian", now: hiding, want: "rummy indian"},
		{began: hiding, preset: "indian", now: "", want: "rummy rummy"},
		{began: "", preset: "indian", now: hiding, want: "indian indian"},
		{began: "", preset: "hollywood", now: hiding, want: "gin hollywood"},
		{began: "hollywood: {game: gin}", preset: "hollywood", now: "", want: "gin gin"},
	} {
		rules, err := mustParse(t, c.began).Rules(c.preset, nil)
		if err != nil {
			t.Fatal(err)
		}
		f, name := mustParse(t, c.now).ForSession(strings.TrimPrefix(c.preset, string(rules.Game())), rules)
		now, err := f.Rules(name, nil)
		if got := string(now.Game()) + " " + name; err != nil || got != c.want {
			t.Errorf("%+v: got %s (%v)", c, got, err)
		}
	}
}

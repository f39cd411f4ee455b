package config

import (
	"fmt"
	"strings"
	"testing"
)

func TestBrokenYAMLOrJSONIsBlamedOnItsOwnLine(t *testing.T) {
	for name, text := range map[string]string{
		"too little indent":      "ace-high: yes\ngin:\n  box-bonus: 20\n game-bonus: 50 ←\nknock:\n  rounds: 3\n",
		"too much indent":        "ace-high: yes\n  packs: 2 ←\njokers: 2\n",
		"a tab":                  "ace-high: yes\n\ngin:\n\tbox-bonus: 20 ←\n",
		"no colon":               "ace-high: yes\npacks 2 ←\njokers: 2\n",
		"a colon in a ruling":    "packs: 2\nrulings:\n  misdeal: Note: deal again ←\n  stock: Shuffle\n",
		"an unclosed brace":      "packs: 2\nvalues: {A: 11 ←\njokers: 2\nwild: 2\n",
		"a base that is no game": "a: {game: b}\nb:\n  packs: 2\n  game: ginn ←\n",
		"JSON with no comma":     "{\n  \"gin\": {\n    \"packs\": 2\n  },\n  \"wild\": \"2\"\n  \"jokers\": 2 ←\n}\n",
		"JSON with a bad value":  "{\n  \"packs\": 2,\n  \"gin\": {\n    \"box-bonus\": -1 ←\n  }\n}\n",
	} {
		before, _, _ := strings.Cut(text, " ←")
		want := fmt.Sprintf("house.yaml:%d: ", 1+strings.Count(before, "\n"))
		if got := changes(strings.Replace(text, " ←", "", 1), "gin"); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s…", name, got, want)
		}
	}
}

func TestWhateverIsValidJSONOrYAMLIsRead(t *testing.T) {
	for text, want := range map[string]string{
		`{"rulings": {"misdeal": "and\/or \ud83c\udccf"}}`:                              "rulings.misdeal=and/or 🃏",
		"\t{\n\t\"packs\"\n\t:2, \"rummy\": null, \"wild\": [2, \"3\"]}":                "packs=2 wild=2,3",
		`{"stake": 0.50, "rulings": {"game": "null"}}`:                                  "stake=0.50 rulings.game=null",
		"{\"packs\": 2, # not JSON, but YAML\n}":                                        "packs=2",
		`{"stake": 5e-1, "target-score": 1500.0}`:                                       "target-score=1500 stake=0.50",
		`{"target-score": 1.500}`:                                                       `not "1.500"`,
		"rulings:\n  # misdeal: Again\nbonuses:\npacks: 2":                              "packs=2",
		"%YAML 1.2\n---\nace-high: yes\n":                                               "ace-high=yes",
		"# ours\n%YAML 1.2\n---\nace-high: yes\n...\n":                                  "ace-high=yes",
		"rummy: &usual {packs: 2, jokers: 2}\ngin: {Jokers: 4, <<: *usual}":             "packs=2 jokers=4",
		"rummy: &a {packs: 2}\nknock: &b {packs: 3, jokers: 1}\ngin: {<<: [*a, *b]}":    "packs=2 jokers=1",
		"rummy: &a {packs: 2}\nknock: &b {<<: *a, jokers: 1}\ngin: {<<: *b}":            "packs=2 jokers=1",
		"rummy: {values: &v {A: 11, K: 20}}\ngin: {values: {<<: *v, A: 15}}":            "values.A=15 values.K=20",
		"rummy: &a {packs: 2}\n<<: *a":                                                  "packs=2",
		"common: &common\n  packs: 2\ngin:\n  <<: *common\n  jokers: 2\n":               "packs=2 jokers=2",
		"ginn: &a {packs: 2}\nknock: *a":                                                `there is no game "ginn"`,
		"unused: &a {packs: 2}":                                                         `there is no game "unused"`,
		"gin: {<<: 5}":                                                                  `there is no rule "<<"`,
		"rummy: &a {packs: 2, rummy-multiplier: 3}\ngin: {<<: *a, jokers: 2, packs: 1}": "house.yaml:1: there is no rule rummy-multiplier in Gin",
	} {
		if got := changes(text, "gin"); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func manyPresets(count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "p%d:\n  game: gin\n", i)
	}
	return text.String()
}

// BenchmarkManyPresets shows that the time for each preset does not grow with the file.
func BenchmarkManyPresets(b *testing.B) {
	for _, count := range []int{4_000, 40_000} {
		text := manyPresets(count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				f, err := parse("house.yaml", text)
				if err != nil || len(f.Choices()) < count {
					b.Fatal(err)
				}
			}
		})
	}
}

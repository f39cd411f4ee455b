package cmd_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/example/rummy/houserules"
)

var update = flag.Bool("update", false, "rewrite the tables in docs/house-rules.md")

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	typedAnswer  = regexp.MustCompile(`(?m)^\? .*?[?:](?: \(\w/\w\))? (.*)$`)
)

// A transcript is wrapped as on a terminal, so only its words are compared.
func TestTheReadmesTranscriptsAreTrue(t *testing.T) {
	tb, ran := newTable(t), 0
	wordsOf := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "·", "")) }
	for _, block := range consoleBlock.FindAllStringSubmatch(read(t, "../README.md"), -1) {
		for _, transcript := range strings.Split(block[1], "$ rummy")[1:] {
			line, want, _ := strings.Cut(transcript, "\n")
			answers := ""
			for _, answer := range typedAnswer.FindAllStringSubmatch(want, -1) {
				line, answers = "play", answers+answer[1]+"\n"
			}
			code, got := tb.run(answers, line)
			got = strings.ReplaceAll(got, " --db "+tb.db, "")
			if diff := cmp.Diff(wordsOf(want), wordsOf(got)); code != strings.Count(want, "✗") || diff != "" {
				t.Errorf("rummy %s exits %d, and prints:\n%s\n%s", line, code, got, diff)
			}
			ran++
		}
	}
	if ran == 0 {
		t.Error("the README has no transcripts")
	}
}

func TestEachExampleEveningPlaysToItsWinner(t *testing.T) {
	evenings := map[string]string{
		"evening.txt": "[Cy] 50 112 46", "gin.txt": "[Bob] 41 279", "knock.txt": "[Bob] -4 16 -12",
		"contract.txt": "[Ann] 90 107 98", "500.txt": "[Ann] 260 157 28", "rumino.txt": "[Cy] 23 19 34 101",
		"indian.txt": "[Asha] 40 112 105", "three-thirteen.txt": "[Ann] 77 115 132", "hollywood.txt": "[Max] 994 282",
		"gin-for-three.txt": "[Cy] 45 0 250", "partners.txt": "[Ann Cy] 505 240 505 240", "kalooki.txt": "[Ann] 12 153 159 180",
		"liverpool.txt": "[Nan] 85 204 210", "family.txt": "[Nan] 15 39 57", "canasta.txt": "[Ann Cy] 5225 3715 5225 3715",
		"hand-and-foot.txt": "[Ann Cy] 15775 12790 15775 12790", "phases.txt": "[Ann] 30 55 200", "jamaican-kalooki.txt": "[Bob] 121 98 145",
		"five-suits.txt": "[Ann] 24 28 99", "tiles.txt": "[Ann] 39 -43 22 -18", "tonk.txt": "[Bob] -2 3 -1", "pad.txt": "[Ann] 24 55 41 36",
	}
	t.Chdir("..") // as each file's first line has it
	paths, _ := filepath.Glob("examples/*.txt")
	if len(paths) != len(evenings) {
		t.Errorf("the evenings are %v, and %d have a result here", paths, len(evenings))
	}
	for _, path := range paths {
		tb := newTable(t)
		code, out := tb.run(read(t, path), "play")
		if s := tb.standings(); code != 0 || fmt.Sprint(s.Winners, " ", s.totals()) != evenings[filepath.Base(path)] {
			t.Errorf("%s exits %d, with %v %s:\n%s", path, code, s.Winners, s.totals(), out)
		}
	}
}

func TestTheExampleRulesAndSheetAreRead(t *testing.T) {
	tb := newTable(t, "import ../examples/sheet.csv")
	tb.wantTotals("48 84 34")
	tb.must("new friday Ann Bob Cy Dee --rules ../examples/house-rules.yaml")
	tb.must("round Ann: knock Qh Kh Ah 2c Bob: A 2 Cy: 5 Dee: 9")
	tb.wantTotals("2 13 5 9")
	if s := tb.standings(); s.Game != "rumino" || s.Pool != "2.00" {
		t.Errorf("friday is %s for %s, want rumino for 2.00", s.Game, s.Pool)
	}
	tb.must("check --game contract --contract 4 2c 4h 5h 6h 7h 8h 9h --rules ../examples/house-rules.yaml")
}

var listedCommand = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)

func TestEveryCommandHasExamplesAndIsInTheManual(t *testing.T) {
	tb, manual := newTable(t), read(t, "../docs/commands.md")
	commands := listedCommand.FindAllStringSubmatch(tb.must("help"), -1)
	if len(commands) < 30 {
		t.Errorf("the help lists only %v", commands)
	}
	for _, command := range commands {
		if _, examples, _ := strings.Cut(tb.must("help "+command[1]), "Examples:"); !strings.Contains(examples, "rummy "+command[1]) {
			t.Errorf("the help for %s has no example", command[1])
		}
		if !strings.Contains(manual, "`"+command[1]) && !strings.Contains(manual, "rummy "+command[1]) {
			t.Errorf("docs/commands.md leaves out %s", command[1])
		}
	}
}

func TestTheReferenceIsTheDeclarations(t *testing.T) {
	const path = "../docs/house-rules.md"
	page := read(t, path)
	want := page
	for name, text := range map[string]string{"presets": presetTable(), "rules": ruleTable(t)} {
		mark := "<!-- " + name + " -->\n"
		before, rest, _ := strings.Cut(want, mark)
		_, after, _ := strings.Cut(rest, "<!-- end -->")
		want = before + mark + text + "<!-- end -->" + after
	}
	if *update {
		write(t, path, want)
	} else if diff := cmp.Diff(page, want); diff != "" {
		t.Errorf("%s is stale; run this test with -update:\n%s", path, diff)
	}
}

func presetTable() string {
	text := "| preset | game | changes |\n|---|---|---|\n"
	for _, preset := range houserules.Presets() {
		var changes []string
		for _, s := range preset.Settings {
			changes = append(changes, "`"+s.Key+"="+s.Value+"`")
		}
		text += fmt.Sprintf("| `%s` | %s | %s |\n", preset.Name, preset.Game, strings.Join(changes, " "))
	}
	return text
}

func ruleTable(t *testing.T) string {
	text, subject := "", ""
	for _, rule := range houserules.Declared() {
		if rule.Subject() != subject {
			subject = rule.Subject()
			text += "\n### " + subject + "\n\n| rule | decides | takes | default |\n|---|---|---|---|\n"
		}
		text += fmt.Sprintf("| `%s` | %s | %s | %s |\n", rule.Key(), rule.Help(), rule.Takes(), defaultsOf(t, rule))
	}
	return text
}

// defaultsOf names the games that share each default.
func defaultsOf(t *testing.T, rule houserules.Rule) string {
	var values []string
	games := map[string][]string{}
	for _, game := range houserules.Games() {
		value, has := rule.Default(game)
		if rule.Key() == "values" {
			rules, err := houserules.New(game)
			if err != nil {
				t.Fatal(err)
			}
			value = rules.Values()
		}
		if has && !slices.Contains(values, value) {
			values = append(values, value)
		}
		games[value] = append(games[value], string(game))
	}
	for i, value := range values {
		values[i] = strings.Join(games[value], ", ") + ": **" + value + "**"
		if len(games[value]) == len(houserules.Games()) {
			values[i] = "all: **" + value + "**"
		}
	}
	return strings.Join(values, "; ")
}

package cmd_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
)

// Each file in testdata/golden is an evening of seeded random commands, and what a release answered: commit 4fc1045
// for its six games, and commit 5cd3201 for the rest. It has a line "$ COMMAND => EXIT CODE", and under some the JSON.
// The command "events" stands for the stored events.
// A new field needs no change to them. Any other change needs a fault as its reason, given in its commit.

var repin = flag.Bool("repin", false, "rewrite the answers in testdata/golden")

func TestEveningsAreAnsweredAsTheReleasesAnsweredThem(t *testing.T) {
	paths, _ := filepath.Glob("testdata/golden/*.txt")
	if len(paths) != 13 {
		t.Fatalf("the evenings are %v, and there should be 13", paths)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			tb, want := newTable(t), read(t, path)
			var got strings.Builder
			for _, step := range strings.Split("\n"+want, "\n$ ")[1:] {
				got.WriteString(tb.playPinned(step))
			}
			if *repin {
				write(t, path, got.String())
			} else if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(got.String(), "\n")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// playPinned runs one step of a golden file, and returns the step as it is answered now.
func (t table) playPinned(step string) string {
	heading, pinned, _ := strings.Cut(step, "\n")
	line, _, _ := strings.Cut(heading, " => ")
	var code int
	var answer string
	if line == "events" {
		answer = t.query(`SELECT '[' || group_concat(event ORDER BY seq) || ']' FROM events JOIN current USING (session)`)
	} else {
		code, answer = t.run("", line)
	}
	heading = fmt.Sprintf("$ %s => %d\n", line, code)
	if pinned == "" {
		return heading
	}
	return heading + t.inPinnedForm(withoutTimesAndIDs(answer), pinned)
}

var (
	jsonTime     = regexp.MustCompile(`"\d{4}-\d\d-\d\dT[^"]+"`)
	jsonID       = regexp.MustCompile(`"[A-Z2-7]{26}"`)
	jsonListItem = regexp.MustCompile(`([\[,])(\{"(?:hands|kind|id|game|after|averages)":)`)
)

func withoutTimesAndIDs(answer string) string {
	numbered := map[string]string{}
	return jsonID.ReplaceAllStringFunc(jsonTime.ReplaceAllString(answer, `"TIME"`), func(id string) string {
		if numbered[id] == "" {
			numbered[id] = fmt.Sprintf(`"e%d"`, len(numbered)+1)
		}
		return numbered[id]
	})
}

// inPinnedForm writes an answer with its keys in order, an entry a line, and only the fields that were pinned.
func (t table) inPinnedForm(answer, pinned string) string {
	var now, then any
	if json.Unmarshal([]byte(answer), &now) != nil || json.Unmarshal([]byte(pinned), &then) != nil {
		t.Fatalf("one of these is not JSON:\n%s\n%s", answer, pinned)
	}
	dropNewFields(now, then)
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(now); err != nil {
		t.Fatal(err)
	}
	return jsonListItem.ReplaceAllString(text.String(), "$1\n$2")
}

// dropNewFields keeps a key with a capital, which is a player's name and not a field.
func dropNewFields(now, then any) {
	switch now := now.(type) {
	case map[string]any:
		then, _ := then.(map[string]any)
		for key := range now {
			if old, wasThere := then[key]; wasThere {
				dropNewFields(now[key], old)
			} else if !unicode.IsUpper([]rune(key)[0]) {
				delete(now, key)
			}
		}
	case []any:
		then, _ := then.([]any)
		for i := range min(len(now), len(then)) {
			dropNewFields(now[i], then[i])
		}
	}
}

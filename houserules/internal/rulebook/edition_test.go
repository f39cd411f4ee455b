package rulebook

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
)

// everyEdition returns the names of each edition's files: a game's, or a game's and then its preset's.
func everyEdition(t *testing.T) (all [][]string) {
	t.Helper()
	paths, _ := fs.Glob(files, "games/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no games")
	}
	for _, p := range paths {
		name := strings.TrimSuffix(path.Base(p), ".txt")
		game, _, _ := strings.Cut(name, ".")
		all = append(all, slices.Compact([]string{game, name}))
	}
	return all
}

func TestEachGameRulesOnEveryTopicOrSaysThatItSharesIt(t *testing.T) {
	for _, names := range everyEdition(t) {
		last := names[len(names)-1]
		preamble, sections := sectionsOf(textOf("games/" + last + ".txt"))
		if isPreset := len(names) > 1; isPreset != (labelled(preamble, "Played when") != "") {
			t.Errorf("%s: a preset's file, and no other, begins with \"Played when\"", last)
		}
		mentions := map[string]int{}
		for name := range strings.FieldsSeq(labelled(preamble, "Shares")) {
			mentions[name]++
		}
		for _, s := range sections {
			lacked := strings.Fields(labelled(s.lines, "Instead of"))
			if len(lacked) == 0 && labelled(s.lines, "Stage") == "" {
				lacked = []string{s.name}
			}
			for _, name := range lacked {
				mentions[name]++
			}
		}
		for _, topic := range newEdition(names[:len(names)-1]...).Topics() {
			if mentions[topic.Name] != 1 {
				t.Errorf("games/%s.txt must rule on %s or list it under Shares, and only once", last, topic.Name)
			}
			delete(mentions, topic.Name)
		}
		if len(mentions) > 0 {
			t.Errorf("games/%s.txt names %v: a topic of its own needs a Stage", last, slices.Collect(maps.Keys(mentions)))
		}
	}
}

func TestATopicThatAGameDoesNotMentionGetsNoOtherGamesRuling(t *testing.T) {
	topics := overlay(sharedTopics(), "Shares: deal\n== aces\nOurs.")
	for _, topic := range topics {
		got := topic.Ruling(Facts{"title": "Snap"})
		if isRuled := topic.Name == "deal" || topic.Name == "aces"; isRuled == strings.Contains(got, "no ruling on this for Snap") {
			t.Errorf("%s: %s", topic.Name, got)
		}
	}
}

func TestEveryTopicHasAStageAndDozensOfExamples(t *testing.T) {
	for _, names := range everyEdition(t) {
		topics, counts := newEdition(names...).Topics(), map[string]int{}
		for _, s := range examples(names...) {
			counts[s.name] = len(s.lines)
		}
		for _, topic := range topics {
			hasStage := slices.ContainsFunc(sharedTopics(), func(shared Topic) bool { return shared.Stage == topic.Stage })
			if !hasStage || topic.PartOf != "" && counts[topic.PartOf] == 0 {
				t.Errorf("%v: %s is in the stage %q, and part of %q", names, topic.Name, topic.Stage, topic.PartOf)
			}
			if counts[topic.Name] < 36 {
				t.Errorf("%v: %s has only %d examples in questions/, and needs 36", names, topic.Name, counts[topic.Name])
			}
		}
		if len(counts) != len(topics)+1 || counts[noTopic] == 0 {
			t.Errorf("%v: questions/ has a section that is for no topic: %v", names, counts)
		}
	}
}

func TestNoExampleIsGivenTwice(t *testing.T) {
	for _, names := range everyEdition(t) {
		topicOf := map[string]string{}
		for _, s := range examples(names...) {
			for _, line := range s.lines {
				words := strings.Join(slices.Collect(wordsOf(line)), " ")
				if other, given := topicOf[words]; given {
					t.Errorf("%v: %q is under %s and %s", names, line, other, s.name)
				}
				topicOf[words] = s.name
			}
		}
	}
}

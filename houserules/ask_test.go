package houserules_test

import (
	"os"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

var twoPlayers = houserules.Table{Players: 2, Seated: 2, Round: 1}

func TestEverydayWordsFindTheTopic(t *testing.T) {
	questions, err := os.ReadFile("testdata/questions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	r := rules(t, houserules.Rummy)
	for line := range strings.Lines(string(questions)) {
		if topic, words, ok := strings.Cut(line, "\t"); ok {
			if answer, _ := r.Ask(words, twoPlayers); answer.Topic != topic {
				t.Errorf("%q found %q, want %s", words, answer.Topic, topic)
			}
		}
	}
}

func TestWordsThatAreNotAboutTheGameFindNothing(t *testing.T) {
	for _, words := range []string{"", "zebra", "what is the weather like", "who wants tea", "is it raining"} {
		if answer, ok := rules(t, houserules.Rummy).Ask(words, twoPlayers); ok {
			t.Errorf("%q found %s", words, answer.Topic)
		}
	}
}

func TestEveryTopicHasARulingInEveryGame(t *testing.T) {
	for _, game := range houserules.Games() {
		r := rules(t, game)
		for _, topic := range r.Topics() {
			if answer, _ := r.Ask(topic, twoPlayers); answer.Topic != topic || len(answer.Ruling) < 30 || strings.Contains(answer.Ruling, "%!") {
				t.Errorf("%s in %s: got %+v", topic, game, answer)
			}
		}
	}
}

func TestARulingFollowsTheGameAndTheHouseRules(t *testing.T) {
	for _, c := range []struct {
		game               houserules.Game
		house, words, want string
	}{
		{houserules.Gin, "knock-limit=upcard", "knock", "first upcard"},
		{houserules.Gin, "lay-off-on-gin=yes", "lay-off", "even on gin"},
		{houserules.Rumino, "gin-bonus=20", "gin", "-20"},
		{houserules.Rumino, "rebuy=highest", "can I buy back in", "highest total"},
		{houserules.FiveHundred, "values.2-9=5", "values", "A 15, 2-9 5, 10-K 10, joker 15"},
		{houserules.Rummy, "ace-high=yes", "aces", "Q-K-A is allowed, and K-A-2 is not"},
		{houserules.Rummy, "ties=share", "knock", "no part of Rummy"},
		{houserules.Rummy, "rulings.exposed-card=Bury it.", "a card fell off the deck", "Bury it."},
		{houserules.Rummy, "rulings.misdeal=Deal again.", "what if there is a misdeal", "Deal again."},
		{houserules.Rummy, "rulings.table-talk=No hints.", "is talking at the table allowed", "No hints."},
	} {
		if answer, _ := rules(t, c.game, c.house).Ask(c.words, twoPlayers); !strings.Contains(answer.Ruling, c.want) {
			t.Errorf("%q in %s with %s: got %q, want %q", c.words, c.game, c.house, answer.Ruling, c.want)
		}
	}
}

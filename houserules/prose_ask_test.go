package houserules_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

var twoPlayers = houserules.Table{Players: 2, Seated: 2, Round: 1}

// everyTable returns the rules of each game and each preset, by name.
func everyTable(t *testing.T) map[string]houserules.Rules {
	t.Helper()
	all := map[string]houserules.Rules{}
	for _, game := range houserules.Games() {
		all[string(game)] = rules(t, game)
	}
	for _, preset := range houserules.Presets() {
		r, err := houserules.New(preset.Game, preset.Settings...)
		if err != nil {
			t.Fatal(err)
		}
		all[preset.Name] = r
	}
	return all
}

func topicsOf(answers []houserules.Answer) (topics []string) {
	for _, answer := range answers {
		topics = append(topics, answer.Topic)
	}
	return topics
}

func TestUnseenQuestionsAreAnsweredRightlyOrWithDoubt(t *testing.T) {
	questions, err := os.ReadFile("testdata/questions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	tables := everyTable(t)
	var asked, settled, first, shown, sureRight, sureWrong float64
	for line := range strings.Lines(string(questions)) {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			continue
		}
		fitting := strings.Split(fields[1], ",")
		answers := tables[fields[0]].Answers(fields[2], twoPlayers)
		place := slices.IndexFunc(answers, func(a houserules.Answer) bool { return slices.Contains(fitting, a.Topic) })
		isSure := len(answers) > 0 && answers[0].Sure
		for count, holds := range map[*float64]bool{
			&asked: true, &settled: fields[1] != "none", &first: place == 0, &shown: place >= 0,
			&sureRight: isSure && place == 0, &sureWrong: isSure && place != 0,
		} {
			if holds {
				*count += 100
			}
		}
	}
	first, shown, sureRight, sureWrong = 100*first/settled, 100*shown/settled, 100*sureRight/settled, 100*sureWrong/asked
	t.Logf("right first %.1f%%, among those shown %.1f%%, sure and right %.1f%%, sure and wrong %.1f%%", first, shown, sureRight, sureWrong)
	if !(first >= 85 && shown >= 95 && sureRight >= 65 && sureWrong <= 3) {
		t.Error("want at least 85, 95 and 65, and at most 3")
	}
}

func TestWordsThatAreNotAboutTheGameFindNothing(t *testing.T) {
	for _, words := range []string{"", "?", "zebra", "what is it", "is it raining", "pass the biscuits please", "纸牌", "\xff'"} {
		if answer, ok := rules(t, houserules.Rummy).Ask(words, twoPlayers); ok {
			t.Errorf("%q found %s", words, answer.Topic)
		}
	}
}

func TestATopicsNameOrItsOwnQuestionAlwaysPicksIt(t *testing.T) {
	r := rules(t, houserules.Gin)
	for _, want := range r.Rulebook(twoPlayers) {
		for _, words := range []string{want.Topic, strings.ToUpper(strings.ReplaceAll(want.Topic, "-", " ")) + "?", want.Question} {
			if got, _ := r.Ask(words, twoPlayers); got != want || !got.Sure {
				t.Errorf("%q found %+v, want %+v", words, got, want)
			}
		}
	}
}

func TestAVagueQuestionGetsTheNearestTwoOrThree(t *testing.T) {
	answers := rules(t, houserules.Rummy).Answers("what about that last card", twoPlayers)
	if len(answers) < 2 || len(answers) > 3 || answers[0].Sure || answers[0].Also != answers[1].Topic {
		t.Errorf("got %+v", answers)
	}
}

func TestTheGameInPlayIsEvidence(t *testing.T) {
	for game, want := range map[houserules.Game]string{houserules.Contract: "buying", houserules.Rumino: "rebuy"} {
		if answer, _ := rules(t, game).Ask("how often may one buy", twoPlayers); answer.Topic != want {
			t.Errorf("in %s it found %s, want %s", game, answer.Topic, want)
		}
	}
}

func TestASlipOfTheFingerIsForgiven(t *testing.T) {
	for words, want := range map[string]string{"whats an undrecut": "undercut", "DEADWOD means?": "deadwood", "is it a misdael": "misdeal"} {
		if answer, _ := rules(t, houserules.Gin).Ask(words, twoPlayers); answer.Topic != want {
			t.Errorf("%q found %q, want %s", words, answer.Topic, want)
		}
	}
}

func TestATablesOwnAmountsAreRuledOn(t *testing.T) {
	r := rules(t, houserules.Rummy, "penalties.peeking=20", "bonuses.cut=50")
	const want = "The penalty is 20. Record it with: penalty NAME peeking. (House rule: penalties.peeking.)"
	if answer, _ := r.Ask("what is the penalty for peeking", twoPlayers); answer.Ruling != want {
		t.Errorf("got %+v", answer)
	}
	if slices.Contains(r.Topics(), "cut") {
		t.Error("the cut has a topic beside perfect-cut, which quotes it")
	}
}

func TestATablesOwnWordsReplaceATopicOrAddOne(t *testing.T) {
	r := rules(t, houserules.Gin,
		"rulings.exposed-card=Bury it.", "rulings.knock=Knock twice.", "rulings.phones=Mobiles stay in the hall.",
		"rulings.table-talk=No hints.", "rulings.stock=Keep it tidy.", "rulings.deal=none")
	for _, c := range []struct {
		words, begins string
		sure          bool
	}{
		{"a card fell off the deck", "Bury it. (House rule: rulings.exposed-card.)", true},
		{"undercut", `This table's words on knock come first: "Knock twice." Where they are silent: A defender`, true},
		{"can I have my phone out", "Mobiles stay", true},
		{"is talking at the table allowed", "No hints.", true},
		{"must my mobile go in the hall", "Mobiles stay", false},
		{"the stock has run out, what now", "Keep it tidy.", false}, // the rulebook is sure of empty-stock, so both are shown
		{"deal", "Deal 10 cards each", true},
	} {
		answers := r.Answers(c.words, twoPlayers)
		found := slices.ContainsFunc(answers, func(a houserules.Answer) bool { return strings.HasPrefix(a.Ruling, c.begins) })
		if !found || answers[0].Sure != c.sure {
			t.Errorf("%q found %v, want %q, and sure to be %v", c.words, answers, c.begins, c.sure)
		}
	}
	builtIn := len(rules(t, r.Game()).Rulebook(twoPlayers))
	if got := topicsOf(r.Rulebook(twoPlayers))[builtIn:]; !slices.Equal(got, []string{"phones", "stock", "table-talk"}) {
		t.Errorf("after the rulebook's own topics come %v", got)
	}
}

func TestGinsOwnTermsFindTheirTopics(t *testing.T) {
	for words, want := range map[string]string{
		"tell me about the 50th card": "empty-stock", "what does a gin undercut score": "undercut", "so how do we play then": "how-to-play",
	} {
		if answer, _ := rules(t, houserules.Gin).Ask(words, twoPlayers); answer.Topic != want {
			t.Errorf("%q found %q, want %s", words, answer.Topic, want)
		}
	}
}

func TestAGamesOwnTopicsAreFoundThereAndNowhereElse(t *testing.T) {
	tables := everyTable(t)
	for _, c := range []struct{ table, words, topic string }{
		{"canasta", "somebody froze it, so how do we get the pile", "frozen-pile"},
		{"canasta", "just picked up a red three", "red-threes"},
		{"canasta", "is the pile blocked by that black three", "black-threes"},
		{"canasta", "what do we get for a dirty canasta", "books"},
		{"hand-and-foot", "should I ask my partner first or just go out", "ask-partner"},
		{"hand-and-foot-family", "may I take my foot yet", "foot"},
		{"phases", "who do I play this skip on", "skips"},
		{"tonk", "got 50 right off the deal", "dealt-win"},
	} {
		if answer, _ := tables[c.table].Ask(c.words, twoPlayers); answer.Topic != c.topic {
			t.Errorf("%s: %q found %q, want %s", c.table, c.words, answer.Topic, c.topic)
		}
		if slices.Contains(tables["contract"].Topics(), c.topic) {
			t.Errorf("Contract has %s", c.topic)
		}
	}
}

func TestAPresetsRulingsFollowItsRulesUnderAnyName(t *testing.T) {
	for _, name := range []string{"phases", "tiles", "five-suits", "jamaican-kalooki", "hand-and-foot"} {
		preset := everyTable(t)[name]
		copied := preset.Settings() // as rules save writes them, whole
		for i := range copied {
			copied[i].Origin = "house.yaml:1"
		}
		own, err := houserules.New(preset.Game(), copied...)
		if err != nil {
			t.Fatal(err)
		}
		for _, topic := range []string{"empty-stock", "what-to-discard"} {
			if got := ruling(own.Called(name), topic); got != ruling(preset, topic) || got == ruling(rules(t, preset.Game()), topic) {
				t.Errorf("a copy of %s has: %s", name, got)
			}
		}
	}
}

func TestWhatAGameLacksIsAnsweredButNotListed(t *testing.T) {
	pad := rules(t, houserules.Pad)
	if answer, _ := pad.Ask("can I throw back the card I picked up", twoPlayers); !strings.Contains(answer.Ruling, "no rules of play") {
		t.Errorf("got %+v", answer)
	}
	if slices.Contains(pad.Topics(), "same-discard") {
		t.Errorf("a pad lists %v", pad.Topics())
	}
}

package question_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/question"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playing returns the rules of a game in play, such as "rumino stake=2: Ann Bob", after its rounds.
func playing(table string, rounds ...string) app.Rules {
	game, players, _ := strings.Cut(table, ":")
	var settings []houserules.Setting
	for _, pair := range strings.Fields(game)[1:] {
		key, value, _ := strings.Cut(pair, "=")
		settings = append(settings, houserules.Setting{Key: key, Value: value})
	}
	rules := must((&config.File{}).Rules(strings.Fields(game)[0], settings))
	s := must(scoring.New(app.Stamp(), scoring.Setup{Rules: rules, Players: strings.Fields(players)}))
	for _, round := range rounds {
		s = must(s.Record(app.Stamp(), scoring.Play{Entries: must(s.Entries(round))}))
	}
	return app.Rules{Rules: s.Rules(), Table: s.Standings().Next.Table, Session: s}
}

// expect holds each question to the beginning of its answer's valid or points, and text. For nothing, it must have no answer.
func expect(t *testing.T, rules app.Rules, wanted map[string]string) {
	t.Helper()
	for asked, want := range wanted {
		got := ""
		switch reply, _ := question.Ask(asked, rules); {
		case reply.Answer == nil:
		case reply.Answer.Valid != nil:
			got = fmt.Sprint(*reply.Answer.Valid, " ", reply.Answer.Text)
		case reply.Answer.Points != nil:
			got = fmt.Sprint(*reply.Answer.Points, " ", reply.Answer.Text)
		default:
			got = reply.Answer.Text
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", asked, got, want)
		}
	}
}

func TestAKnockIsHeldToTheTablesLimit(t *testing.T) {
	expect(t, playing("gin knock-limit=8: Ann Bob"), map[string]string{
		"would eight do for a knock":                                                "true Yes: 8 is low enough to knock, as the limit is 8.",
		"could Bob knock on a six and a three":                                      "false No: 6 3 counts 9, which is too many",
		"may I knock with ate":                                                      "true",
		"my total is 60, may I knock with 8":                                        "",
		"with four queens, 2 to 7 of clubs and a 5, may I nock":                     "true Yes: 5 is",
		"I want to knock, but is K A 2 of clubs a run":                              "false K♣ A♣ 2♣ is not a run",
		"Ann knocked with 2 3 4 of clubs; my club 5 I may adjust there":             "true Lay off 5♣",
		"Bob knocked with three sixes and I hold the other six so may I lay it off": "true Lay off 6",
		"he knocked, so may I lay off 9c on 6c 7c 8c":                               "true Lay off 9♣",
	})
}

func TestAKnockIsScoredWhicheverCountComesFirst(t *testing.T) {
	expect(t, playing("gin undercut-bonus=20: Ann Bob"), map[string]string{
		"Ann knocked on 8, and Bob holds 3":                 "25 A knock with 8 against 3 is undercut: the defender scores 25 (5 + 20).",
		"I hold 3, and she knocked holding eight":           "25 ",
		"I have twenty two, and she knocked with 8":         "14 A knock with 8 against 22 scores 14.",
		"I knocked with 2, he had 30 but laid off 12":       "",
		"Ann called gin, and one meld is Q K A of spades":   "false Q♠ K♠ A♠ is not a run",
		"I knocked and we both had 5":                       "20 ",
		"Bob is gin, and I hold a queen and a two":          "37 A gin against 12 scores 37 (12 + 25).",
		"I knocked with 15 and she has 30, what do I score": "false No: 15 is too many",
		"there was a knock, and the counts were 3 versus 8": "",
	})
}

func TestCardsCountWhatARoundWouldCharge(t *testing.T) {
	expect(t, playing("500: Ann Bob"), map[string]string{
		"how much do I lose for an ace and two sixes": "27 A 6 6 counts 27.",
		"6 7 8 of clubs in my hand, how many points":  "21 ",
		"what are jokers worth":                       "15 In the hand, jokers count 15 each.",
		"what is an ace worth":                        "15 In the hand, aces count 15 each.",
		"K 9 2?":                                      "false K 9 2 is not a run",
		"does 6 7 8 of clubs count":                   "true",
		"how much is a quen and a five":               `"quen" is not a card`,
	})
	expect(t, playing("gin: Ann Bob"), map[string]string{"what is 6c 7c 8c Kd worth": "10 6♣ 7♣ 8♣ K♦ counts 10, with 6♣ 7♣ 8♣ melded."})
	expect(t, playing("jamaican-kalooki: Ann Bob Cy"), map[string]string{"what is an ace and a five worth": "A red A counts 1"})
}

func TestAnOpeningIsThePlayersOwn(t *testing.T) {
	expect(t, playing("kalooki: Ann Bob"), map[string]string{
		"will thirty-seven let me open":        "false No: 37 is not enough, as an opening needs 40.",
		"I have 42, may I come down":           "true Yes: 42 is enough",
		"I have 30 and 12, may I come down":    "",
		"is the first meld 40 or 51 this time": "",
	})
	expect(t, playing("canasta: Ann Bob", "1600 -20"), map[string]string{
		"can Ann open with 60":         "false",
		"can Bob open with 20":         "true",
		"can I open with 60":           "An opening is 90 for Ann. An opening is 15 for Bob. Say whose",
		"can Bob open with three tens": "true That opens with 30, and 15 are needed",
		"can I open with three tens":   "The sides need different openings.",
	})
}

func TestARebuyIsTriedAndNotMade(t *testing.T) {
	rules := playing("rumino stake=3: Ann Bob Cy Dee", "Ann: knock 2 Bob: 60 Cy: 9 Dee: 9", "Ann: knock 2 Bob: 60 Cy: 9 Dee: 9")
	expect(t, rules, map[string]string{
		"Ann says that Bob cannot buy back in": "true Yes: Bob may rebuy, at a total of 4, for 3.00.",
		"may I rejoin":                         "true Yes: Bob",
		"is Cy allowed a rebuy":                "false No: Cy is not out.",
		"may Zed rebuy":                        "",
		"what is in the pot by now":            "The pool is 12.00.",
	})
}

func TestTheGameInPlayAnswersWithNamesAndNumbers(t *testing.T) {
	expect(t, playing("rummy point-value=0.10: Ann Bob Cy", "0 30 12"), map[string]string{
		"which of us deals, and how many cards each": "Bob deals round 2. Deal 7 cards each.",
		"who begins":                 "Cy plays first in round 2.",
		"who has the lead":           "Ann leads with 0; Cy has 12, Bob has 30.",
		"Cy's total, please":         "Cy has 12.",
		"how near is Bob to the end": "Bob has 30, which is 70 from 100.",
		"who deals after a misdeal":  "",
	})
	expect(t, playing("three-thirteen: Ann Bob", "0 9"), map[string]string{
		"which rank is wild now":     "This round, fours are wild.",
		"how many deals still to go": "10 rounds are left: this one, and 9 after it.",
	})
	expect(t, playing("phases: Ann Bob", "Ann: out Bob: 75"), map[string]string{
		"what phase is Ann on":                    "Ann is on phase 2: ",
		"can Bob go down with three 4s, three 9s": "true",
		"can Ann go down with three 4s, three 9s": "false",
	})
	expect(t, playing("tonk: Ann Bob Cy", "Ann: out"), map[string]string{"who owes what": "Ann is up 2.00, Bob is down 1.00, Cy is down 1.00."})
}

func TestAQuestionWithNoCaseHereGetsNoFirstLine(t *testing.T) {
	expect(t, playing("rummy: Ann Bob"), map[string]string{
		"how many cards in tonk":            "",
		"what is a joker worth":             "",
		"what are the chances of four aces": "",
	})
}

func TestAVerdictIsFollowedByTheRulingOnItsPlay(t *testing.T) {
	for asked, want := range map[string]string{
		"can I add the ten of clubs to seven eight nine of clubs": "lay-off",
		"7s swap 5s 6s joker 8s":                                  "joker-swap",
		"will three tens and 2 3 4 of clubs let me come down":     "opening",
	} {
		if got := must(question.Ask(asked, playing("kalooki: Ann Bob"))).Rulings[0].Topic; got != want {
			t.Errorf("%q: got %s, want %s", asked, got, want)
		}
	}
}

func FuzzQuestion(f *testing.F) {
	for _, seed := range []string{"I knocked with a hundred and 9 no 4, he laid off 3", "can Bob rebuy, whose deal", "open with 3 kings worth"} {
		f.Add(seed)
	}
	tables := []app.Rules{playing("gin: Ann Bob"), playing("kalooki: Ann Bob"), playing("phases: Ann Bob"), playing("pad: Ann Bob")}
	f.Fuzz(func(t *testing.T, text string) {
		if reply, err := question.Ask(text, tables[len(text)%len(tables)]); err == nil && reply.Answer == nil && reply.Rulings == nil {
			t.Errorf("%q: an empty reply", text)
		}
	})
}

func TestAKnockInOklahomaIsHeldToTheUpcard(t *testing.T) {
	expect(t, playing("oklahoma: Ann Bob"), map[string]string{
		"the upcard was the six of hearts, so may I knock with 6": "true",
		"the upcard was the six of hearts, so may I knock with 7": "false",
		"may I knock with 7": "That needs the upcard.",
	})
}

func TestTwoCountsWithNoOwnersAreNotAddedUp(t *testing.T) {
	expect(t, playing("gin: Ann Bob"), map[string]string{"after the knock it was 2 and 6, who scores": "", "may I knock with 2 and 6": "true"})
}

func TestARunIsMeldedThoughAnotherCardHasNoSuit(t *testing.T) {
	expect(t, playing("gin: Ann Bob"), map[string]string{"may I knock with 7c 8c 9c 4": "true", "what does 7c 8c 9c 4 count": "4 "})
}

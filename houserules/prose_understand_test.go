package houserules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/houserules"
)

// understood returns what a line sets, or else the error.
func understood(r houserules.Rules, line string) string {
	read, err := r.Understand(line)
	if err != nil {
		return err.Error()
	}
	var pairs []string
	for _, s := range read {
		pairs = append(pairs, s.Key+"="+s.Value)
	}
	return strings.Join(pairs, " ")
}

func TestHouseRulesAreUnderstoodAsFamiliesSayThem(t *testing.T) {
	for game, lines := range map[houserules.Game]map[string]string{
		houserules.Pad: {
			"first to 100 loses": "target-score=100 wins=lowest",
			"first to 100 wins":  "target-score=100 wins=highest",
		},
		houserules.Rummy: {
			"aces high":                                 "ace-high=yes",
			"Aces are high.":                            "ace-high=yes",
			"aces low":                                  "ace-high=no ace-low=yes round-the-corner=no",
			"aces can be high or low":                   "ace-high=yes ace-low=yes",
			"aces high and low and no jokers":           "ace-high=yes ace-low=yes jokers=0",
			"aces are always high":                      "ace-high=yes ace-low=no round-the-corner=no",
			"aces aren't high":                          "ace-high=no",
			"runs can wrap around":                      "round-the-corner=yes",
			"round the corner":                          "round-the-corner=yes",
			"aces worth 15":                             "values.A=15",
			"aces are fifteen points":                   "values.A=15",
			"face cards count 10, 8 to 9 are 5":         "values.J=10 values.Q=10 values.K=10 values.8=5 values.9=5",
			"twos and jokers are worth 20":              "values.2=20 values.joker=20",
			"wild cards are 20, black aces 15":          "values.joker=20 values.wild=20 values.black-A=15",
			"jokers 25":                                 "values.joker=25",
			"we play to two hundred and fifty":          "target-score=250",
			"first to 150 loses":                        "target-score=150",
			"first to 150 ends the game":                "target-score=150",
			"the winner gets everyone else's points":    "scoring=to-winner",
			"first to 1,500 wins":                       "target-score=1500",
			"target 250,4 jokers":                       `"target 250,4 jokers" is no`,
			"out at 101":                                "target-score=101 elimination=yes",
			"anybody can lay off":                       "lay-off-restriction=no",
			"you can lay off before melding":            "lay-off-restriction=no",
			"you must meld before laying off":           "lay-off-restriction=yes",
			"no laying off until you are down":          "lay-off-restriction=yes",
			"two decks with jokers":                     "packs=2 jokers=4",
			"jokers wild, 3 jokers":                     "jokers=3",
			"4 jokers, twos wild":                       "jokers=4 wild=2",
			"deuces and jokers are wild":                "jokers=2 wild=2",
			"2s and 3s wild":                            "wild=2,3",
			"deal 7, 2 packs":                           "hand-size=7 packs=2",
			"ten cards each; loser deals":               "hand-size=10 next-dealer=loser",
			"you need 30 points to go down":             "opening=30",
			"one joker per meld":                        "wild-limit=1",
			"stake 0,50, no rebuys":                     "stake=0,50 rebuy=no",
			"50p each in the pot":                       "stake=£0.50",
			"stake two dollars":                         "stake=$2.00",
			"a penny a point":                           "point-value=0.01",
			"play 5 hands":                              "rounds=5",
			"25 for going out and double for rummy":     "out-bonus=25 rummy-multiplier=2",
			"min run 4, ace-high no":                    "min-run=4 ace-high=no",
			"jokers 10":                                 `"jokers 10" could be jokers=10 or values.joker=10.`,
			"aces high and worth 15":                    "ace-high=yes values.A=15",
			"you have to meld before you can lay off":   "lay-off-restriction=yes",
			"nothing wild":                              "jokers=0 wild=none",
			"play 250 points":                           `"play 250 points" is no`,
			"a 2":                                       `"a 2" is no`,
			"two fifty":                                 `"two fifty" is no`,
			"play for 250":                              `"play for 250" is no`,
			"knock at 5":                                "There is no rule knock-limit in Rummy.",
			"99 packs":                                  "The rule packs takes 1 to",
			"aces low, cats may watch":                  `"cats may watch" is not understood as a rule of Rummy. Try "play to 100"`,
			"aces hihg":                                 `"aces hihg" is not understood as a rule of Rummy. Try "aces high"`,
			"play to two fifty":                         `"play to two fifty" is no`,
			"not anyone may lay off":                    `"not anyone may lay off" is no`,
			"black twos wild":                           `"black twos wild" is no`,
			strings.Repeat("aces high, ", 50):           "That is past the limit of 100 words.",
			strings.Repeat("the ", 15) + "aces worth 1": `"the the`,
		},
		houserules.Gin: {
			"knock on 5 or less, 20 for gin": "knock-limit=5 gin-bonus=20",
			"no layoffs, spades double":      "lay-offs=no spades-double=yes",
			"undercut is worth 10, no boxes": "undercut-bonus=10 box-bonus=0",
		},
		houserules.Canasta: {
			"two canastas to go out, clean books 700": "books-to-go-out=2 natural-book=700",
			"red threes worth 200":                    `"red threes worth 200" could be values.red-3=200 or red-three=200.`,
		},
		houserules.Contract: {"everyone on their own contract": "advance=each"},
		houserules.Rumino: {
			"rebuy at the highest, knock at 5": "rebuy=highest knock-limit=5",
			"one rebuy each, stake 2":          "rebuy-limit=1 stake=2",
			"jokers wild":                      "jokers=auto",
		},
	} {
		for line, want := range lines {
			got := understood(rules(t, game), line)
			if isRefusal := !strings.Contains(want, "=") || want[0] == '"'; got != want && (!isRefusal || !strings.HasPrefix(got, want)) {
				t.Errorf("%s: %q gave %s, want %s", game, line, got, want)
			}
		}
	}
}

func TestWholeLinesOfHouseRulesAreUnderstood(t *testing.T) {
	for game, lines := range map[houserules.Game]map[string]string{
		houserules.Rummy: {
			"aces are high or low and count 15, 2 jokers wild":     "ace-high=yes ace-low=yes values.A=15 jokers=2",
			"first to 200 is out, double if you go out in one go":  "target-score=200 elimination=yes rummy-multiplier=2",
			"aces high, worth 11":                                  "ace-high=yes values.A=11",
			"twos are wild and count 20":                           "wild=2 values.2=20",
			"jokers are wild and worth 25":                         "jokers=2 values.joker=25",
			"hit 150 and you're out":                               "target-score=150 elimination=yes",
			"going out in one turn scores double":                  "rummy-multiplier=2",
			"picture cards are 10, you get 25 extra if you go out": "values.J=10 values.Q=10 values.K=10 out-bonus=25",
			"seven cards each and the loser deals":                 "hand-size=7 next-dealer=loser",
		},
		houserules.Gin: {
			"you need 7 or less to knock, gin is 20": "knock-limit=7 gin-bonus=20",
			"10 for undercutting, game is 150":       "undercut-bonus=10 target-score=150",
			"you can only knock with 5 or less":      "knock-limit=5",
			"no big gin, no laying off on gin":       "big-gin-bonus=none lay-off-on-gin=no",
		},
		houserules.Rumino: {
			"buy back in for 5": "rebuy-price=5",
			"it costs 2 dollars to buy back in, a dollar a game":   "rebuy-price=$2.00 stake=$1.00",
			"you can only buy back in once":                        "rebuy-limit=1",
			"you're out at 150, come back in at the highest score": "target-score=150 rebuy=highest",
		},
		houserules.Contract: {
			"three buys a hand, jokers are 25":               "buys=3 values.joker=25",
			"deuces wild and worth 20, you can steal jokers": "wild=2 values.2=20 joker-swap=any",
			"no more than two jokers in a meld":              "wild-limit=2",
			"three decks, 11 cards each":                     "packs=3 hand-size=11",
		},
		houserules.Canasta: {
			"you must have two canastas before going out":      "books-to-go-out=2",
			"500 for a clean canasta, 300 for a dirty canasta": "natural-book=500 mixed-book=300",
			"we play in pairs, first to 10,000":                "teams=2 target-score=10000",
			"first meld needs to be 50":                        "opening=50",
		},
	} {
		for line, want := range lines {
			got := understood(rules(t, game), line)
			if !slices.Equal(slices.Sorted(strings.FieldsSeq(got)), slices.Sorted(strings.FieldsSeq(want))) {
				t.Errorf("%s: %q gave %s, want %s", game, line, got, want)
			}
		}
	}
}

func TestEveryPhraseThatIsNotKnownIsNamed(t *testing.T) {
	got := understood(rules(t, houserules.Rummy), "cats may watch, aces high, knock at 5, gran pours")
	if lines := strings.Split(got, "\n"); len(lines) != 3 || !strings.Contains(lines[2], "gran pours") {
		t.Errorf("the error is %s", got)
	}
}

func TestARuleThatIsSaidCanBeTypedBack(t *testing.T) {
	for _, game := range houserules.Games() {
		usual := rules(t, game)
		for _, rule := range houserules.Declared() {
			for _, value := range append(rule.Words(game), "3") {
				r, err := usual.With(houserules.Setting{Key: rule.Key(), Value: value})
				changed, _ := r.InWords()
				if err != nil || len(changed) != 1 {
					continue
				}
				read, err := usual.Understand(changed[0])
				again, _ := usual.With(read...)
				if said, _ := again.InWords(); err != nil || !slices.Equal(said, changed) {
					t.Errorf("%s: %q is read as %v (%v)", game, changed[0], read, err)
				}
			}
		}
	}
}

func TestChangesAreSaidBackByWhatTheyComeTo(t *testing.T) {
	for house, want := range map[string]string{
		"ace-high=yes lay-off-restriction=no target-score=250": "Q-K-A and A-2-3 are runs · lay off without melding · lowest wins when someone reaches 250",
		"values.J=5 values.Q=5 values.K=5 values.joker=20":     "court cards count 5 and jokers 20",
		"rebuy=highest":  "rebuy at the highest total (which decides nothing under these rules)",
		"bonuses.cut=50": "cut bonus 50",
	} {
		changed := settings(strings.Fields(house)...)
		if got := strings.Join(rules(t, houserules.Rummy, strings.Fields(house)...).Describe(changed), " · "); got != want {
			t.Errorf("%s: got %q, want %q", house, got, want)
		}
	}
}

// FuzzUnderstand holds that a line is refused, or else gives only settings that the game takes.
func FuzzUnderstand(f *testing.F) {
	for _, seed := range []string{"aces high, play to 250", "twos and jokers worth twenty", "50p a point; 2 to 9 are 5", "- , and"} {
		f.Add(seed)
	}
	usual, _ := houserules.New(houserules.Rummy)
	f.Fuzz(func(t *testing.T, line string) {
		written, _ := usual.Understand(line)
		for _, s := range written {
			if read, err := houserules.Read(s); err != nil || houserules.Rummy.Check(read[0]) != nil {
				t.Errorf("%q gave %v (%v)", line, s, err)
			}
		}
	})
}

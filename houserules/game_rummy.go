package houserules

var rummy = definition{
	game: Rummy, title: "Rummy", about: "go out first; the rest count their cards",
	mostPlayers:      6,
	mostWithTwoPacks: 8,
	winner:           lowestTotal,
	supply:           []supply{{packs: 1}},
	dealByTable:      []int{10, 7, 7, 6},
	groups:           []defaults{buyingBackIn, payingForPoints, payingForHands},
	rules: defaults{
		seats:              auto,
		deck:               "standard",
		Teams:              none,
		opening:            none,
		LowAceValue:        "same",
		layOffRestriction:  yes,
		jokerSwap:          no,
		wildLimitOnLayOffs: yes,
		HandGrows:          no,

		NobodyOut:       "dead",
		Scoring:         "against-losers",
		RummyMultiplier: "2",
		HandCap:         none,
		OutBonus:        "0",
		RummyBonus:      "0",

		TargetScore: "100",
		Elimination: no,
		Rounds:      none,
		Ties:        "share",
	},
	also:  []string{"scoring=against-losers", "scoring=winner-collects", "deck=tiles"},
	often: []Key{TargetScore, aceHigh, jokers, values, Scoring, Stake},
}

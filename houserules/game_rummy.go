package houserules

var rummy = definition{
	game: Rummy, title: "Rummy", about: "go out first; the rest count their cards",
	mostPlayers: 6,
	winner:      lowestTotal,
	supply:      []supply{{packs: 1}},
	dealByTable: []int{10, 7, 7, 6},
	rules: defaults{
		Teams:             none,
		opening:           none,
		LowAceValue:       "same",
		layOffRestriction: yes,
		jokerSwap:         no,

		Scoring:         "against-losers",
		RummyMultiplier: "2",
		HandCap:         none,
		OutBonus:        "0",
		RummyBonus:      "0",

		TargetScore: "100",
		Elimination: no,
		Rounds:      none,
		Ties:        "share",

		Rebuy:           no,
		RebuyLimit:      none,
		RebuyMinPlayers: "3",
		RebuyCeiling:    none,
		rebuyPrice:      "stake",
		PointValue:      "0.00",
		Pay:             "winner",
	},
	also:  []string{"scoring=against-losers", "scoring=winner-collects"},
	often: []Key{TargetScore, aceHigh, jokers, values, Scoring, Stake},
}

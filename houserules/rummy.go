package houserules

var rummy = book{
	game: Rummy, title: "Rummy", about: "go out first; the rest count their cards",
	mostPlayers: 6,
	winner:      lowestTotal,
	supply:      []supply{{packs: 1}},
	dealByTable: []int{10, 7, 7, 6},
	rules: defaults{
		layOffRestriction: yes,

		Scoring:         "against-losers",
		RummyMultiplier: "2",

		TargetScore: "100",
		Rounds:      none,
		Ties:        "share",
		PointValue:  "0.00",
	},
	also:  []string{"scoring=against-losers"},
	often: []Key{TargetScore, aceHigh, jokers, values, Scoring, Stake},
}

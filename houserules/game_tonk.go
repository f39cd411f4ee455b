package houserules

var tonk = definition{
	game: Tonk, title: "Tonk", about: "five cards; go out, or drop with the lowest count",
	mostPlayers: 4,
	winner:      highestTotal,
	supply:      []supply{{packs: 1}},
	dealByTable: []int{5},
	isApart:     true,
	rules: defaults{
		layOffRestriction:  no,
		InvalidMeldPenalty: "0",

		DealtPays:  "2",
		TonkPays:   "2",
		CaughtPays: "2",

		TargetScore: none,
		Rounds:      none,
		Ties:        "share",
		PointValue:  "1.00",
	},
	often: []Key{PointValue, handSize, TonkPays, CaughtPays},
}

package houserules

var contract = book{
	game: Contract, title: "Contract", about: "a set list of melds, round by round",
	mostPlayers: 8,
	winner:      lowestTotal,
	supply:      []supply{{2, 4}, {2, 4}, {2, 4}, {3, 6}},
	dealByRound: []int{10, 10, 10, 10, 12},
	rules: defaults{
		contracts:    "2 sets, 1 set + 1 run, 2 runs, 3 sets, 2 sets + 1 run, 1 set + 2 runs, 3 runs",
		touchingRuns: no,

		aceHigh:           yes,
		minRun:            "4",
		maxSet:            none,
		repeatSuits:       yes,
		layOffRestriction: yes,

		values:          "A=15 joker=15 " + pips,
		RummyMultiplier: "1",

		TargetScore: none,
		Ties:        "share",
		PointValue:  "0.00",
	},
	often: []Key{contracts, handSize, wild, values, Stake},
}

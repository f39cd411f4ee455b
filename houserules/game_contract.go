package houserules

var contract = definition{
	game: Contract, title: "Contract", about: "a set list of melds, round by round",
	mostPlayers: 8,
	winner:      lowestTotal,
	supply:      []supply{{2, 4}, {2, 4}, {2, 4}, {3, 6}},
	dealByRound: []int{10, 10, 10, 10, 12},
	course:      ofContracts,
	groups:      []defaults{buyingBackIn, payingForPoints, payingForHands},
	rules: defaults{
		contracts:    "2 sets, 1 set + 1 run, 2 runs, 3 sets, 2 sets + 1 run, 1 set + 2 runs, 3 runs",
		touchingRuns: no,
		meldsDiffer:  no,
		advance:      "together",

		seats:     auto,
		deck:      "standard",
		HandGrows: yes,

		aceHigh:            yes,
		minRun:             "4",
		maxSet:             none,
		repeatSuits:        yes,
		minSet:             "3",
		minColour:          none,
		runs:               "one-suit",
		setNaturals:        none,
		wildsApart:         no,
		wildLimitOnLayOffs: yes,
		layOffRestriction:  yes,
		jokerSwap:          "runs",
		buys:               "any",
		Teams:              none,

		values:          "A=15 joker=15 wild=own " + pips,
		RummyMultiplier: "1",
		HandCap:         none,
		OutBonus:        "0",
		RummyBonus:      "0",

		TargetScore: none,
		Elimination: no,
		Ties:        "share",
	},
	also:  []string{"deck=phases"},
	often: []Key{contracts, handSize, wild, values, buys, jokerSwap},
}

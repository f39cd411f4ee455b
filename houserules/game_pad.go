package houserules

var pad = definition{
	game: Pad, title: "Score pad", about: "any other game: just the numbers",
	mostPlayers: 20,
	supply:      []supply{{}},
	dealByTable: []int{0},
	isApart:     true,
	without: []Key{
		aceHigh, aceLow, roundTheCorner, minRun, maxSet, repeatSuits, wild, wildLimit, packs, jokers, handSize, values, InvalidMeldPenalty,
	},
	rules: defaults{
		Teams:       none,
		Wins:        "highest",
		TargetScore: none,
		Rounds:      none,
		Ties:        "share",
		PointValue:  "0.00",
		Pay:         "winner",
	},
	often: []Key{Wins, TargetScore, Rounds, Teams, Stake},
}

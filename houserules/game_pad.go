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
	groups: []defaults{payingForPoints},
	rules: defaults{
		Teams:       none,
		wins:        "highest",
		TargetScore: none,
		Rounds:      none,
		Ties:        "share",
	},
	often: []Key{wins, TargetScore, Rounds, Teams, Stake},
}

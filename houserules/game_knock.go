package houserules

var knock = definition{
	game: Knock, title: "Knock", about: "knock at any time; the lowest count wins",
	mostPlayers: 6,
	winner:      highestTotal,
	supply:      []supply{{packs: 1}},
	dealByTable: []int{10, 7, 7, 6},
	groups:      []defaults{payingForPoints},
	rules: defaults{
		KnockLimit:  none,
		layOffs:     yes,
		LayOffOnGin: yes,

		Scoring:      "zero-sum",
		GinBonus:     "0",
		KnockPenalty: "10",
		TiePenalty:   yes,
		GinWinsTies:  no,

		TargetScore: "100",
		Rounds:      none,
		Ties:        "play-on",
	},
	also:  []string{"scoring=zero-sum"},
	often: []Key{TargetScore, KnockPenalty, GinBonus, layOffs, PointValue},
}

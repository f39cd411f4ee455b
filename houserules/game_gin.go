package houserules

var gin = definition{
	game: Gin, title: "Gin", about: "knock with the lower deadwood",
	mostPlayers: 3,
	winner:      firstToTarget,
	supply:      []supply{{packs: 1}},
	dealByTable: []int{10},
	groups:      []defaults{payingForPoints},
	rules: defaults{
		KnockLimit:  "10",
		layOffs:     yes,
		LayOffOnGin: no,

		GinBonus:      "25",
		BigGinBonus:   "31",
		UndercutBonus: "25",
		SpadesDouble:  no,

		TargetScore:   "100",
		Columns:       "1",
		GameBonus:     "100",
		BoxBonus:      "25",
		GinBoxes:      "0",
		UndercutBoxes: "0",
		Shutout:       "double-points",
	},
	forThree: defaults{Pay: "pairwise"},
	also:     []string{"knock-limit=upcard"},
	often:    []Key{TargetScore, KnockLimit, GinBonus, UndercutBonus, BoxBonus, PointValue},
}

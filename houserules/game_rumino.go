package houserules

var rumino = definition{
	game: Rumino, title: "Rumino", about: "stay under 100, and take the pool",
	mostPlayers: 6,
	winner:      lastOneIn,
	supply:      []supply{{packs: 2, jokers: 4}},
	dealByTable: []int{7},
	groups:      []defaults{buyingBackIn},
	rules: defaults{
		maxSet:      none,
		repeatSuits: yes,
		RuminoWilds: yes,

		KnockLimit:  "7",
		layOffs:     no,
		LayOffOnGin: no,
		GinBonus:    "10",

		TargetScore: "100",
		Stake:       "1.00",
		Rebuy:       "lowest",
	},
	often: []Key{Stake, TargetScore, Rebuy, KnockLimit, aceHigh},
}

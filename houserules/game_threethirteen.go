package houserules

var threeThirteen = definition{
	game: ThreeThirteen, title: "Three Thirteen", about: "deal 3 up to 13; that rank is wild",
	mostPlayers: 8,
	winner:      lowestTotal,
	supply:      []supply{{packs: 1}, {packs: 2}, {packs: 2}, {packs: 3}},
	dealByRound: []int{3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13},
	course:      ofDeals,
	groups:      []defaults{payingForPoints},
	rules: defaults{
		seats:       auto,
		deck:        "standard",
		wild:        byHandSize,
		maxSet:      none,
		repeatSuits: yes,

		HandCap:  none,
		OutBonus: "0",

		TargetScore: none,
		Ties:        "share",
	},
	also:  []string{"deck=five-suits"},
	often: []Key{handSize, values, OutBonus, aceHigh, jokers},
}

package houserules

var fiveHundred = definition{
	game: FiveHundred, title: "500", about: "score your melds, less what you hold",
	mostPlayers: 8,
	winner:      highestTotal,
	supply:      []supply{{1, 2}, {1, 2}, {1, 2}, {2, 4}},
	dealByTable: []int{13, 7},
	meldsScore:  true,
	groups:      []defaults{payingForPoints},
	rules: defaults{
		aceHigh:           yes,
		layOffRestriction: yes,
		opening:           none,
		jokerSwap:         no,
		Teams:             none,

		values:      "A=15 joker=15 wild=own " + pips,
		LowAceValue: "1",
		OutBonus:    "0",

		TargetScore: "500",
		Rounds:      none,
		Ties:        "play-on",
	},
	often: []Key{TargetScore, values, LowAceValue, jokers, opening, Teams},
}

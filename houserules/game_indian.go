package houserules

var indian = definition{
	game: Indian, title: "Indian", about: "13 cards; show with a pure run and a second",
	mostPlayers: 12,
	winner:      lowestTotal,
	supply:      []supply{{2, 2}, {2, 2}, {2, 2}, {2, 2}, {2, 2}, {3, 3}, {3, 3}, {3, 3}, {4, 4}},
	dealByTable: []int{13},
	groups:      []defaults{buyingBackIn, payingForPoints},
	rules: defaults{
		aceHigh:      yes,
		wild:         byCut,
		identicalRun: no,

		values:     "A=10 joker=0 wild=0 " + pips,
		Scoring:    "against-losers",
		HandCap:    "80",
		FirstDrop:  "20",
		MiddleDrop: "40",
		WrongShow:  "80",
		exempt:     "nothing",

		TargetScore: "101",
		Elimination: yes,
		Rounds:      none,
		Ties:        "share",

		Rebuy:           "highest+1",
		RebuyMinPlayers: "2",
		RebuyCeiling:    "79",
	},
	also:  []string{"scoring=against-losers", "scoring=winner-collects"},
	often: []Key{TargetScore, Stake, FirstDrop, MiddleDrop, exempt, Rebuy},
}

package houserules

var dealRules = []Rule{
	{
		key: packs, help: "How many packs are shuffled together", takes: between(1, 4, auto),
		says:  phrases{other: "%s packs", "1": "1 pack", auto: "the usual packs"},
		heard: phrases{other: "N packs | N packs of cards | packs N | shuffle N packs together?", "1": "single pack", "2": "double pack"},
	},
	{
		key: jokers, help: "How many jokers there are in all", takes: between(0, 16, auto),
		says: phrases{other: "%s jokers", "0": "no jokers", "1": "1 joker", auto: "the usual jokers"},
		heard: phrases{
			other: "N jokers | add N jokers | N jokers in all/pack",
			"0": "no/without jokers | jokers out | take/leave jokers out | take/leave out jokers | not jokers | " +
				"no wild cards? | nothing wild",
			twoAPack: "jokers wild | jokers in? | keep/leave jokers in | jokers and RANKS wild | RANKS and jokers wild",
		},
	},
	{
		key: handSize, help: "The cards dealt to each player", takes: handSizes,
		says: phrases{other: "%s cards each", auto: "the usual deal"},
		heard: phrases{
			other: "deal out? N cards? each? | N cards each? | N card hands/deal/rummy | hands of N cards? | start/begin N cards | " +
				"everyone/each dealt? N cards | deal everyone N cards?",
		},
	},
	{
		key: NextDealer, help: "Who deals next: the dealer's left, or the last round's winner or loser", takes: oneOf("left", "winner", "loser"),
		says: phrases{other: "the %s deals next", "left": "the deal passes left"},
		heard: phrases{
			"winner": "winner deals next?",
			"loser":  "loser deals next?",
			"left":   "deal passes/goes/moves to? left/clockwise/round | deal rotates | take turns to? deal/dealing",
		},
	},
	{
		key: Teams, help: "How many sides there are, with partners seated alternately", takes: between(2, 4, none),
		says: phrases{other: "%s sides of partners", none: "no partners"},
		heard: phrases{
			other: "N teams/sides/pairs",
			"2":   "partners | in? pairs/teams | in partners | partnerships",
			none:  "no teams/partners/pairs | everyone for themselves",
		},
	},
}

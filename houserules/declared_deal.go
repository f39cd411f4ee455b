package houserules

var dealRules = []Rule{
	{
		key: packs, help: "How many packs are shuffled together", takes: between(1, 9, onePackOver, auto),
		says:  phrases{other: "%s packs", "1": "1 pack", onePackOver: "one pack more than there are players", auto: "the usual packs"},
		heard: phrases{other: "N packs | N packs of cards | packs N | shuffle N packs together?", "1": "single pack", "2": "double pack"},
	},
	{
		key: jokers, help: "How many jokers there are in all", takes: between(0, 18, auto),
		says: phrases{other: "%s jokers", "0": "no jokers", "1": "1 joker", auto: "the usual jokers"},
		heard: phrases{
			other: "N jokers | N jokers and/,? both/all? wild | add N jokers | N jokers in all/pack",
			"0": "no/without jokers | jokers out | take/leave jokers out | take/leave out jokers | not jokers | " +
				"no wild cards? | nothing wild",
			twoAPack: "jokers wild | jokers wild and/, worth/count/score N | jokers in? | keep/leave jokers in | jokers and RANKS wild | RANKS and jokers wild",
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
		key: Teams, help: "How many sides there are, with partners seated alternately. auto is two, with four or six players", takes: between(2, 4, none, auto).rarely(auto),
		says: phrases{other: "%s sides of partners", none: "no partners", auto: "four or six play as two sides"},
		heard: phrases{
			other: "N teams/sides/pairs",
			"2":   "partners | in? pairs/teams | in partners | partnerships",
			none:  "no teams/partners/pairs | everyone for themselves",
		},
	},
	{key: seats, help: "The fewest and the most players", takes: seatRanges, says: phrases{other: "for %s players", auto: "the usual number of players"}},
	{
		key: deck, help: "Which cards a pack has", takes: oneOf("standard", "five-suits", "phases", "tiles").rarely("five-suits", "phases", "tiles"), fixed: true,
		says: phrases{
			"standard": "the standard cards", "five-suits": "five suits, from 3 to K", "phases": "1 to 12 in four colours, with skips",
			"tiles": "tiles from 1 to 13 in four colours",
		},
	},
	{
		key: Foot, help: "The cards in a second hand, which is picked up when the first is gone", takes: between(1, 20, none),
		says: phrases{other: "a foot of %s", none: "no foot"},
	},
}

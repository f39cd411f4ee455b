package houserules

var dealRules = []Rule{
	{
		key: packs, help: "How many packs are shuffled together", takes: between(1, 4, auto),
		says: phrases{other: "%s packs", "1": "1 pack", auto: "the usual packs"},
	},
	{
		key: jokers, help: "How many jokers there are in all", takes: between(0, 16, auto),
		says: phrases{other: "%s jokers", "0": "no jokers", "1": "1 joker", auto: "the usual jokers"},
	},
	{
		key: handSize, help: "The cards dealt to each player", takes: handSizes,
		says: phrases{other: "%s cards each", auto: "the usual deal"},
	},
	{
		key: NextDealer, help: "Who deals next: the dealer's left, or the last round's winner or loser", takes: oneOf("left", "winner", "loser"),
		says: phrases{other: "the %s deals next", "left": "the deal passes left"},
	},
	{
		key: Teams, help: "How many sides there are, with partners seated alternately", takes: between(2, 4, none),
		says: phrases{other: "%s sides of partners", none: "no partners"},
	},
}

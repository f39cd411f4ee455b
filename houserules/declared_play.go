package houserules

var playRules = []Rule{
	{
		key: layOffRestriction, help: "Only a player who has melded may lay off", takes: yesOrNo,
		says: phrases{yes: "meld before laying off", no: "lay off without melding"}, headline: true,
	},
	{
		key: jokerSwap, help: "Where the card that a wild one stands for may take its place, once its holder has melded",
		takes: oneOf(no, "runs", "any").with(none, no),
		says:  phrases{no: "no joker swaps", "runs": "swap a joker from a run", "any": "swap a joker from any meld"},
	},
	{
		key: buys, help: "How many discards a player may buy in a round", takes: between(0, 20, "any"),
		says: phrases{other: "%s buys a round", "0": "no buying", "1": "1 buy a round", "any": "any number of buys"},
	},
	{
		key: KnockLimit, help: "The most deadwood that may knock", takes: between(0, 100, none, "upcard").rarely("upcard"),
		says: phrases{other: "knock limit %s", "0": "gin only", none: "knock with any count", "upcard": "the upcard is the knock limit"}, headline: true,
	},
	{
		key: layOffs, help: "The others may lay off on the knocker's melds", takes: yesOrNo,
		says: phrases{yes: "lay off on the knocker", no: "no lay-offs"},
	},
	{
		key: LayOffOnGin, help: "They may do so even on gin", takes: yesOrNo,
		says: phrases{yes: "lay off even on gin", no: "no lay-offs on gin"},
	},
	{
		key: InvalidMeldPenalty, help: "What an invalid meld costs, once others have seen it", takes: between(0, 1000),
		says: phrases{other: "an invalid meld costs %s"},
	},
}

package houserules

var playRules = []Rule{
	{
		key: layOffRestriction, help: "Only a player who has melded may lay off", takes: yesOrNo,
		says: phrases{yes: "meld before laying off", no: "lay off without melding"}, headline: true,
		heard: phrases{
			no: "anyone may lay/laying off | lay/laying off at? any time | lay/laying off anytime | " +
				"lay/laying off before/without melding/opening first? | lay/laying off before/without going/being down | " +
				"no need to meld before/to lay/laying off | anyone may add to melds | free lay offs",
			yes: "meld before laying off | must/to? meld/open/down first? before/to lay/laying off | must/to? meld first | " +
				"no lay/laying off before/until/without melding/melded/down | " +
				"lay/laying off only after/once melding/melded/down",
		},
	},
	{
		key: jokerSwap, help: "Where the card that a wild one stands for may take its place, once its holder has melded. full-set is runs, and a set that then has all four suits",
		takes: oneOf(no, "runs", "full-set", "any").with(none, no),
		says: phrases{
			no: "no joker swaps", "runs": "swap a joker from a run", "any": "swap a joker from any meld",
			"full-set": "swap a joker from a run, or from a set by making all four suits",
		},
		heard: phrases{
			"any": "swap/steal/replace/take jokers/wilds back? | joker swaps allowed? | jokers/wilds swapped/stolen/replaced | " +
				"swapping/stealing jokers allowed?",
			"runs": "swap/steal jokers/wilds only? in/from runs only?",
			no:     "no swapping/stealing jokers/wilds? | not swap/steal jokers/wilds | jokers/wilds stay put",
		},
	},
	{
		key: buys, help: "How many discards a player may buy in a round", takes: between(0, 20, "any"),
		says: phrases{other: "%s buys a round", "0": "no buying", "1": "1 buy a round", "any": "any number of buys"},
		heard: phrases{
			other: "N buys each? per? round/hand? | only/max/maximum N buys each? per? round/hand? | N may i/is per? round/hand?",
			"0":   "no buys/buying | no may i/is",
			"any": "unlimited buys/buying | no limit on buys/buying",
		},
	},
	{
		key: KnockLimit, help: "The most deadwood that may knock", takes: between(0, 100, none, "upcard").rarely("upcard"),
		says: phrases{other: "knock limit %s", "0": "gin only", none: "knock with any count", "upcard": "the upcard is the knock limit"}, headline: true,
		heard: phrases{
			other: "knock at/on/with N | knock at/on? N or less/under/fewer/below | N or less/under/fewer to knock | N to knock | " +
				"knock limit of? N | need N or less/under/fewer to knock | only knock at/on? N or less/under/fewer",
			"0":      "no knocking | only gin | must gin",
			none:     "knock at/on? any time/count | knock anytime | no knock limit",
			"upcard": "upcard sets/decides the knock limit? | knock at/on the upcard",
		},
	},
	{
		key: layOffs, help: "The others may lay off on the knocker's melds", takes: yesOrNo,
		says:  phrases{yes: "lay off on the knocker", no: "no lay-offs"},
		heard: phrases{yes: "lay/laying offs allowed? | anyone may lay/laying off", no: "no lay/laying offs"},
	},
	{
		key: LayOffOnGin, help: "They may do so even on gin", takes: yesOrNo,
		says:  phrases{yes: "lay off even on gin", no: "no lay-offs on gin"},
		heard: phrases{yes: "lay/laying off on/after gin", no: "no lay/laying offs on/after gin"},
	},
	{
		key: InvalidMeldPenalty, help: "What an invalid meld costs, once others have seen it", takes: between(0, 1000),
		says: phrases{other: "an invalid meld costs %s"},
		heard: phrases{
			other: "a bad/wrong/invalid meld costs/penalty? N | N penalty? for a bad/wrong/invalid meld",
			"0":   "no penalty for a bad/wrong/invalid meld",
		},
	},
	{
		key: wildLimitOnLayOffs, help: "wild-limit binds a meld that is added to, and not only a new one", takes: yesOrNo,
		says: phrases{yes: "the wild limit binds lay-offs too", no: "lay off any number of wild cards"},
	},
	{
		key: HandGrows, help: "A hand can grow past the deal. If not, one that is not down is as many cards as were dealt", takes: yesOrNo,
		says: phrases{yes: "a hand can grow", no: "a hand never grows"},
	},
}

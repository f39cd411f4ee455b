package houserules

var meldRules = []Rule{
	{key: aceHigh, help: "Q-K-A is a run", takes: yesOrNo, says: phrases{yes: "Q-K-A is a run", no: "Q-K-A is no run"}},
	{key: aceLow, help: "A-2-3 is a run", takes: yesOrNo, says: phrases{yes: "A-2-3 is a run", no: "A-2-3 is no run"}},
	{
		key: roundTheCorner, help: "K-A-2 is a run, and so are A-2-3 and Q-K-A", takes: yesOrNo,
		says: phrases{yes: "K-A-2 is a run", no: "K-A-2 is no run"},
	},
	{key: minRun, help: "The fewest cards in a run", takes: between(3, 13), says: phrases{other: "runs of %s or more"}},
	{
		key: maxSet, help: "The most cards in a set", takes: between(3, 32, none),
		says: phrases{other: "sets of %s at most", none: "sets of any size"},
	},
	{
		key: repeatSuits, help: "A set may hold two cards of one suit", takes: yesOrNo,
		says: phrases{yes: "a set may repeat a suit", no: "a set's suits differ"},
	},
	{
		key: wild, help: "Ranks that stand for any card, as jokers do. hand-size is the rank equal to the deal; cut, that of a card cut for it",
		takes:    wildRanks,
		says:     phrases{other: "every %s is wild", none: "no rank is wild", byHandSize: "the rank of the deal is wild", byCut: "the cut card's rank is wild"},
		headline: true,
	},
	{
		key: wildLimit, help: "The most wild cards in a meld. one-natural needs a natural card; half, no more wild cards than natural",
		takes: between(0, 32, "half", "one-natural", none),
		says: phrases{
			other: "%s wild cards a meld at most", "0": "no wild card in a meld", "1": "1 wild card a meld at most",
			"half": "half a meld may be wild", "one-natural": "a meld needs a natural card", none: "any number of wild cards",
		},
	},
	{
		key: opening, help: "The least that a player's first melds must be worth", takes: between(1, 1000, none),
		says: phrases{other: "open with %s points", none: "open with any meld"},
	},
	{key: contracts, help: "The melds to lay down first, round by round", takes: contractList, says: phrases{other: "contracts: %s"}},
	{
		key: touchingRuns, help: "Runs of one suit that meet end to end count as two", takes: yesOrNo,
		says: phrases{yes: "runs that touch are two", no: "runs that touch are one"},
	},
	{
		key: RuminoWilds, help: "A Rumino may hold wild cards", takes: yesOrNo,
		says: phrases{yes: "a Rumino may hold wild cards", no: "no wild cards in a Rumino"},
	},
}

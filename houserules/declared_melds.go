package houserules

// These patterns say where an ace may lie. The rule values has them too, and takes their number.
const (
	acesHighAndWorth   = "aces high and/,? worth/count/score N"
	acesEitherAndWorth = "aces both/either? high or/and low and/,? worth/count/score N"
)

var meldRules = []Rule{
	{
		key: aceHigh, help: "Q-K-A is a run", takes: yesOrNo,
		says: phrases{yes: "Q-K-A is a run", no: "Q-K-A is no run"},
		heard: phrases{
			yes: "aces high | high aces | aces high too | aces high only | aces only/always high | aces both? high or/and low | " +
				"aces both? low or/and high | aces either high or low | aces both/either ways | q-k-a allowed? | " +
				"queen king ace allowed/run? | aces after/above king | " + acesHighAndWorth + " | " + acesEitherAndWorth,
			no: "aces low | low aces | aces low only | aces only/always low | aces not/never high | no high aces | no q-k-a",
		},
	},
	{
		key: aceLow, help: "A-2-3 is a run", takes: yesOrNo,
		says: phrases{yes: "A-2-3 is a run", no: "A-2-3 is no run"},
		heard: phrases{
			yes: "aces low | low aces | aces low only | aces only/always low | aces low too | aces both? high or/and low | " +
				"aces both? low or/and high | aces either high or low | aces both/either ways | " + acesEitherAndWorth,
			no: "aces high only | aces only/always high | aces not/never low | no low aces | no a-2-3",
		},
	},
	{
		key: roundTheCorner, help: "K-A-2 is a run, and so are A-2-3 and Q-K-A", takes: yesOrNo,
		says: phrases{yes: "K-A-2 is a run", no: "K-A-2 is no run"},
		heard: phrases{
			yes: "round the corner allowed? | runs/aces go/turn? round? the corner | runs/aces? wrap/wrapping round? allowed? | " +
				"wraparound runs? allowed? | k-a-2 allowed? | king ace two/2 allowed/run?",
			no: "no/not going? round the corner | no wrap/wrapping round? | no wraparound | runs/aces not wrap round? | " +
				"no k-a-2 | aces low | low aces | aces low/high only | aces only/always low/high",
		},
	},
	{
		key: minRun, help: "The fewest cards in a run", takes: between(3, 13),
		says: phrases{other: "runs of %s or more"},
		heard: phrases{
			other: "runs of N cards? | runs need at? least? N cards? | runs of? at least N cards? | N card runs | " +
				"N cards for/to/in a run | minimum run of? N",
		},
	},
	{
		key: maxSet, help: "The most cards in a set", takes: between(3, 32, none),
		says:  phrases{other: "sets of %s at most", none: "sets of any size"},
		heard: phrases{other: "sets of up to N | no more than N cards? in a set", none: "no limit on sets"},
	},
	{
		key: repeatSuits, help: "A set may hold two cards of one suit", takes: yesOrNo,
		says: phrases{yes: "a set may repeat a suit", no: "a set's suits differ"},
		heard: phrases{
			yes: "sets may repeat suits | duplicates allowed? in sets | same suit twice? allowed? in a set | " +
				"sets in? any suits",
			no: "no duplicates in sets | sets need/of/in? different suits | different suits in a set",
		},
	},
	{
		key: wild, help: "Ranks that stand for any card, as jokers do. hand-size is the rank equal to the deal; cut, that of a card cut for it",
		takes:    wildRanks,
		says:     phrases{other: "every %s is wild", none: "no rank is wild", byHandSize: "the rank of the deal is wild", byCut: "the cut card's rank is wild"},
		headline: true,
		heard: phrases{
			other: "RANKS wild cards? too? | RANKS wild and/, worth/count/score N | wild RANKS | jokers and RANKS wild | RANKS and jokers wild",
			none:  "only jokers wild | jokers only wild | no wild cards? | nothing wild | twos/2s not wild",
			byCut: "cut for the wild card/rank? | cut for a joker",
		},
	},
	{
		key: wildLimit, help: "The most wild cards in a meld. one-natural needs a natural card; half, no more wild cards than natural; third, one for every two natural",
		takes: between(0, 32, "third", "half", "one-natural", none),
		says: phrases{
			other: "%s wild cards a meld at most", "0": "no wild card in a meld", "1": "1 wild card a meld at most",
			"third": "one wild card for every two natural", "half": "half a meld may be wild",
			"one-natural": "a meld needs a natural card", none: "any number of wild cards",
		},
		heard: phrases{
			other: "N wild/joker cards? per/in? meld at? most? | at most N wild/joker cards? per/in? meld | " +
				"only/max/maximum N wild/joker cards? per/in? meld | no more than N wild/joker cards? per/in meld",
			"half":        "no more wilds/jokers than naturals | no more wild cards than naturals cards? | at most half wild",
			"one-natural": "melds need one natural card? | no all wild melds",
			none:          "no limit on wilds/jokers cards? | unlimited wilds/jokers cards?",
		},
	},
	{
		key: opening, help: "The least that a player's first melds must be worth", takes: openings(),
		says: phrases{other: "open with %s points", none: "open with any meld"},
		heard: phrases{
			other: "minimum? N to open/meld | open at/on? N | need? N to go/lay/come/get/put down | need N to open/meld | " +
				"first/opening meld must/needs? to? worth/of? at? least? N | minimum meld/opening of? N",
			none: "no minimum to? open/meld/opening? | no opening minimum?",
		},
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
	{key: minSet, help: "The fewest cards in a set", takes: between(2, 4), says: phrases{other: "sets of %s or more"}},
	{
		key: minColour, help: "So many cards of one colour, or suit, are a meld", takes: between(4, 13, none),
		says: phrases{other: "%s of a colour are a meld", none: "a colour is no meld"},
	},
	{
		key: runs, help: "Whether a run is of one suit, or colour", takes: oneOf("one-suit", "any-suits"),
		says: phrases{"one-suit": "a run is of one suit", "any-suits": "a run may mix its suits"},
	},
	{
		key: setNaturals, help: "The fewest natural cards in a set", takes: between(1, 4, none),
		says: phrases{other: "a set needs %s natural cards", "1": "a set needs a natural card", none: "a set needs no natural card"},
	},
	{
		key: wildsApart, help: "No two wild cards stand side by side in a run", takes: yesOrNo,
		says: phrases{yes: "no wild cards side by side", no: "wild cards may be side by side"},
	},
	{
		key: meldsDiffer, help: "A contract's sets are of different ranks, and its runs of different suits", takes: yesOrNo,
		says: phrases{yes: "a contract repeats no set's rank or run's suit", no: "a contract may repeat a rank or a suit"},
	},
	{
		key: identicalRun, help: "Three identical cards are a meld, and count as a pure run", takes: yesOrNo,
		says: phrases{yes: "three identical cards are a pure run", no: "three identical cards are no meld"},
	},
}

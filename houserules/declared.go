package houserules

import "slices"

// This file says what each rule means, once. Which games have it, and its default there, is in each game's file.

const rebuys = "Rebuys"

// declared is every rule, in the order that they are listed.
var declared = slices.Concat(
	onSubject("The deal", dealRules),
	onSubject("Melds", meldRules),
	onSubject("Play", playRules),
	onSubject("Scoring a round", scoringRules),
	onSubject("The end", endRules),
	onSubject(rebuys, rebuyRules),
	onSubject("Money", moneyRules),
	onSubject("The table's own", ownRules),
)

func onSubject(subject string, rules []Rule) []Rule {
	for i := range rules {
		rules[i].subject = subject
	}
	return rules
}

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

var scoringRules = []Rule{
	{key: values, help: "What each card is worth", takes: between(0, 500), parts: rankParts},
	{
		key: LowAceValue, help: "What an ace is worth when melded below a 2", takes: between(0, 500, "same"),
		says: phrases{other: "low ace %s", "same": "a low ace counts as any ace"}, headline: true,
	},
	{
		key: Scoring, help: "Whose totals a round moves",
		takes: oneOf("against-losers", "zero-sum", "to-winner", "winner-collects").rarely("against-losers", "zero-sum", "winner-collects"),
		says: phrases{
			"against-losers": "losers add their count", "zero-sum": "the winner gains what the others lose",
			"to-winner": "the points go to the winner", "winner-collects": "the winner collects what the losers lose",
		},
	},
	{
		key: RummyMultiplier, help: "Going rummy multiplies the others' cards by this", takes: between(1, 10),
		says: phrases{other: "going rummy counts %s times", "1": "going rummy does not double", "2": "going rummy doubles"},
	},
	{
		key: HandCap, help: "The most that a hand counts, before any doubling", takes: between(1, 1_000_000, none),
		says: phrases{other: "a hand counts %s at most", none: "a hand counts in full"}, headline: true,
	},
	{
		key: OutBonus, help: "The reward for going out. Nobody pays it, and it is never doubled", takes: between(0, 1000),
		says: phrases{other: "going out earns %s", "0": "no bonus for going out"},
	},
	{
		key: RummyBonus, help: "The same, on top, for going rummy", takes: between(0, 1000),
		says: phrases{other: "going rummy earns %s more", "0": "no bonus for going rummy"},
	},
	{
		key: FirstDrop, help: "What it costs to drop before one's first draw", takes: between(0, 1000, none),
		says: phrases{other: "drop %s", none: "no first drop"}, headline: true,
	},
	{
		key: MiddleDrop, help: "What it costs to drop later", takes: between(0, 1000, none),
		says: phrases{other: "middle drop %s", none: "no middle drop"}, headline: true,
	},
	{key: WrongShow, help: "What a false show costs", takes: between(0, 1000), says: phrases{other: "wrong show %s"}, headline: true},
	{
		key: exempt, help: "What a loser does not count, with a pure run but no second run", takes: oneOf("nothing", "pure-run", "every-meld").with(none, "nothing"),
		says: phrases{"nothing": "a pure run alone saves nothing", "pure-run": "a pure run alone saves itself", "every-meld": "a pure run alone saves every meld"},
	},
	{
		key: GinBonus, help: "The reward for a knock with no deadwood", takes: between(0, 1000),
		says: phrases{other: "gin bonus %s", "0": "no gin bonus"}, headline: true,
	},
	{
		key: BigGinBonus, help: "The reward for melding the drawn card too. With none, that is a gin", takes: between(0, 1000, none),
		says: phrases{other: "big gin %s", none: "no big gin"}, headline: true,
	},
	{
		key: UndercutBonus, help: "The defender's reward for matching or beating the knocker", takes: between(0, 1000),
		says: phrases{other: "undercut %s", "0": "no undercut bonus"}, headline: true,
	},
	{
		key: SpadesDouble, help: "A spade upcard doubles the hand's score", takes: yesOrNo,
		says: phrases{yes: "a spade upcard doubles", no: "spades do not double"},
	},
	{
		key: KnockPenalty, help: "What a beaten knocker also pays", takes: between(0, 1000),
		says: phrases{other: "a beaten knocker pays %s"}, headline: true,
	},
	{
		key: TiePenalty, help: "A tied knocker pays it too", takes: yesOrNo,
		says: phrases{yes: "a tied knocker pays too", no: "a tied knocker pays nothing"},
	},
	{
		key: GinWinsTies, help: "A knocker with no deadwood cannot be tied", takes: yesOrNo,
		says: phrases{yes: "gin cannot be tied", no: "gin can be tied"},
	},
}

var endRules = []Rule{
	{
		key: TargetScore, help: "The total that ends the game", takes: between(1, 1_000_000, none),
		says: phrases{other: "played to %s", none: "no target"},
	},
	{
		key: Elimination, help: "Reaching the target puts a player out, and the last one in wins", takes: yesOrNo,
		says: phrases{yes: "the target puts a player out", no: "nobody is put out"},
	},
	{
		key: Columns, help: "How many games are scored side by side", takes: between(1, 3),
		says: phrases{other: "%s games side by side", "1": "one game at a time"},
	},
	{
		key: Rounds, help: "The game ends after this many rounds", takes: between(1, 10_000, none),
		says: phrases{other: "%s rounds", "1": "1 round", none: "no set number of rounds"},
	},
	{
		key: Ties, help: "Whether level leaders share the win, or play on", takes: oneOf("share", "play-on"),
		says: phrases{"share": "level leaders share", "play-on": "level leaders play on"},
	},
	{
		key: BoxBonus, help: "Added at the end for each hand won", takes: between(0, 1000),
		says: phrases{other: "box %s", "0": "no boxes"}, headline: true,
	},
	{
		key: GinBoxes, help: "Extra boxes for a gin or a big gin", takes: between(0, 10),
		says: phrases{other: "%s extra boxes for gin", "0": "no extra box for gin", "1": "1 extra box for gin"},
	},
	{
		key: UndercutBoxes, help: "Extra boxes for an undercut", takes: between(0, 10),
		says: phrases{other: "%s extra boxes for an undercut", "0": "no extra box for an undercut", "1": "1 extra box for an undercut"},
	},
	{
		key: GameBonus, help: "Added at the end for winning", takes: between(0, 1000),
		says: phrases{other: "game bonus %s", "0": "no game bonus"}, headline: true,
	},
	{
		key: Shutout, help: "What is doubled if the loser won no hand", takes: oneOf("double-points", "double-bonus", "double-total", none),
		says: phrases{
			"double-points": "a shutout doubles the points", "double-bonus": "a shutout doubles the game bonus",
			"double-total": "a shutout doubles the total", none: "no shutout",
		},
		headline: true,
	},
}

var rebuyRules = []Rule{
	{
		key: Rebuy, help: "Which survivor's total a player buys back in at. yes means lowest",
		takes: oneOf("lowest", "highest", "highest+1", no).with(yes, "lowest").with("highest-+-1", "highest+1").with(none, no),
		says:  phrases{other: "rebuy at the %s total", "highest+1": "rebuy at one above the highest total", no: "no rebuy"},
	},
	{
		key: RebuyLimit, help: "The most rebuys for one player", takes: between(1, 100, none),
		says: phrases{other: "%s rebuys each at most", "1": "1 rebuy each at most", none: "any number of rebuys"},
	},
	{
		key: RebuyMinPlayers, help: "The fewest survivors that a rebuy needs", takes: between(2, 6),
		says: phrases{other: "a rebuy needs %s survivors"},
	},
	{
		key: RebuyCeiling, help: "No rebuy while a survivor's total is above this", takes: between(0, 1_000_000, none),
		says: phrases{other: "no rebuy once anyone is past %s", none: "rebuy however high the totals"}, headline: true,
	},
	{
		key: rebuyPrice, help: "What a rebuy puts in the pool", takes: money(1_000_000, "stake"),
		says: phrases{other: "a rebuy costs %s", "stake": "a rebuy costs the stake", "0.00": "a rebuy is free"},
	},
}

var moneyRules = []Rule{
	{
		key: Stake, help: "What each player puts in the pool", takes: money(1_000_000),
		says: phrases{other: "stake %s", "0.00": "no stake"}, headline: true,
	},
	{
		key: PointValue, help: "What a loser pays for each point behind", takes: money(10_000),
		says: phrases{other: "%s a point", "0.00": "no money on points"}, headline: true,
	},
	{
		key: Pay, help: "Whom point-value is paid to: the winner, or pairwise, each player to each who did better", takes: oneOf("winner", "pairwise"),
		says: phrases{"winner": "the losers pay the winner", "pairwise": "each pays each who did better"},
	},
	{key: currency, help: "The sign shown with money", takes: signs, says: phrases{other: "money in %s"}},
}

var ownRules = []Rule{
	{key: Bonuses, help: "The table's own bonuses, by name", takes: between(0, 10_000, none), parts: nameParts("bonuses.cut=50"), says: phrases{other: "bonus"}},
	{key: Penalties, help: "The table's own penalties, by name", takes: between(0, 10_000, none), parts: nameParts("penalties.out-of-turn=20"), says: phrases{other: "penalty"}},
	{key: rulings, help: "The table's own words on a topic, for ask", takes: sentences, parts: topicParts},
}

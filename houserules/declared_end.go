package houserules

// outAt is the patterns that set both target-score and elimination.
const outAt = "youre? out at/on N | first one/player? to reach? N goes/drops/knocked? out | reach/hit N and youre? out | N and youre? out"

var endRules = []Rule{
	{
		key: TargetScore, help: "The total that ends the game", takes: between(1, 1_000_000, none),
		says: phrases{other: "played to %s", none: "no target"},
		heard: phrases{
			other: "play to N | target score/of? N | first one/player? to reach? N wins/loses? | first one/player? to reach? N ends game | game ends? at/to N | up? to N | N up | " +
				"N to win | N wins | game of? N | ends/stop at N | play until someone? reaches/hits? N | winning score N | " + outAt,
			none: "no target score? | no score limit",
		},
	},
	{
		key: Elimination, help: "Reaching the target puts a player out, and the last one in wins", takes: yesOrNo, fixed: true,
		says: phrases{yes: "the target puts a player out", no: "nobody is put out"},
		heard: phrases{
			yes: "last one/player/man in/standing/left wins? | knockout | elimination | " + outAt,
			no:  "no knockout/elimination | nobody knocked out",
		},
	},
	{
		key: Columns, help: "How many games are scored side by side", takes: between(1, 3), fixed: true,
		says: phrases{other: "%s games side by side", "1": "one game at a time"},
	},
	{
		key: Rounds, help: "The game ends after this many rounds", takes: between(1, 10_000, none),
		says:  phrases{other: "%s rounds", "1": "1 round", none: "no set number of rounds"},
		heard: phrases{other: "play N rounds/hands/deals | stop/end after N rounds/hands/deals | game ends after N rounds/hands/deals"},
	},
	{
		key: Ties, help: "Whether level leaders share the win, or play on", takes: oneOf("share", "play-on"),
		says: phrases{"share": "level leaders share", "play-on": "level leaders play on"},
		heard: phrases{
			"play-on": "ties play on | play on if/when tied/level | no ties/draws | play off ties",
			"share":   "ties share/shared/stand | share ties",
		},
	},
	{
		key: BoxBonus, help: "Added at the end for each hand won", takes: between(0, 1000),
		says: phrases{other: "box %s", "0": "no boxes"}, headline: true,
		heard: phrases{other: "N per? box/line | boxes/lines worth/bonus? N | N per/for? hand won", "0": "no box/line bonus | no lines"},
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
		heard: phrases{other: "N bonus? for game/winning"},
	},
	{
		key: Shutout, help: "What is doubled if the loser won no hand", takes: oneOf("double-points", "double-bonus", "double-total", none),
		says: phrases{
			"double-points": "a shutout doubles the points", "double-bonus": "a shutout doubles the game bonus",
			"double-total": "a shutout doubles the total", none: "no shutout",
		},
		headline: true,
		heard:    phrases{none: "no shutouts/skunks/schneider bonus?"},
	},
	{
		key: wins, help: "Which total wins", takes: oneOf("highest", "lowest"), says: phrases{other: "the %s total wins"}, fixed: true,
		heard: phrases{
			"highest": "highest/high/most score/total/points? wins | first one/player? to reach? N wins",
			"lowest":  "lowest/low/fewest score/total/points? wins | first one/player? to reach? N loses | " + outAt,
		},
	},
	{
		key: advance, help: "Whether all go on to the next contract together, or each alone once they have laid theirs down", takes: oneOf("together", "each"), fixed: true,
		says:  phrases{"together": "all move on together", "each": "each moves on once they are down"},
		heard: phrases{"each": "everyone/each on their own contract/phase | move on only if/when down", "together": "everyone moves on together?"},
	},
}

var rebuyRules = []Rule{
	{
		key: Rebuy, help: "Which survivor's total a player buys back in at. yes means lowest",
		takes: oneOf("lowest", "highest", "highest+1", no).with(yes, "lowest").with("highest-+-1", "highest+1").with(none, no),
		says:  phrases{other: "rebuy at the %s total", "highest+1": "rebuy at one above the highest total", no: "no rebuy"},
		heard: phrases{
			"highest":   "rebuy in? at the highest/top score/total? | buy/come back in? at the highest/top score/total?",
			"lowest":    "rebuy in? at the lowest score/total? | buy/come back in? at the lowest score/total? | rebuys allowed | buy back in",
			"highest+1": "rebuy in? at the highest plus one/1",
			no:          "no rebuys | no buy/buying back in? | no re-entry/rejoin/rejoining | once out stay out",
		},
	},
	{
		key: RebuyLimit, help: "The most rebuys for one player", takes: between(1, 100, none),
		says: phrases{other: "%s rebuys each at most", "1": "1 rebuy each at most", none: "any number of rebuys"},
		heard: phrases{
			other: "N rebuys each/only? | only/max/maximum N rebuys each? | rebuy N times",
			"1":   "only? rebuy only? once only? | only? buy back in? only? once only?",
			"2":   "rebuy only? twice | buy back in? twice",
			none:  "unlimited rebuys | no limit on rebuys",
		},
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
		says:  phrases{other: "a rebuy costs %s", "stake": "a rebuy costs the stake", "0.00": "a rebuy is free"},
		heard: phrases{other: "rebuy for/costs? N | N to/for rebuy | buy/come/buying back in? for/costs N | costs? N to buy/come back in?", "0.00": "free rebuys"},
	},
}

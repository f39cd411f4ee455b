package houserules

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

package houserules

var moneyRules = []Rule{
	{
		key: Stake, help: "What each player puts in the pool", takes: money(1_000_000),
		says: phrases{other: "stake %s", "0.00": "no stake"}, headline: true,
		heard: phrases{
			other: "stake of? N each? | N each? a/per game | N each to? play? | play for N each | N stake | ante N | buy in N | N buy in | N each? in the pool/pot/kitty | N a/per head | " +
				"everyone puts/pays in? N",
			"0.00": "no stakes/money/betting | just? for fun",
		},
	},
	{
		key: PointValue, help: "What a loser pays for each point behind", takes: money(10_000),
		says: phrases{other: "%s a point", "0.00": "no money on points"}, headline: true,
		heard: phrases{other: "N a/per point"},
	},
	{
		key: Pay, help: "Whom point-value is paid to: the winner, or pairwise, each player to each who did better", takes: oneOf("winner", "pairwise"),
		says: phrases{"winner": "the losers pay the winner", "pairwise": "each pays each who did better"},
	},
	{
		key: handPrice, help: "What everyone else in a round pays whoever went out", takes: money(10_000),
		says: phrases{other: "%s to whoever goes out", "0.00": "no money for a hand"}, headline: true,
		heard: phrases{other: "N a/per hand"},
	},
	{
		key: rummyPrice, help: "The same, in place of that, for going rummy", takes: money(10_000, "same"),
		says: phrases{other: "%s for going rummy", "same": "no more money for going rummy"}, headline: true,
	},
	{key: currency, help: "The sign shown with money", takes: signs, says: phrases{other: "money in %s"}},
}

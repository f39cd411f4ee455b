package houserules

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

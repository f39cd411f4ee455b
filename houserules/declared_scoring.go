package houserules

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

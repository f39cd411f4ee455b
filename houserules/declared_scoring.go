package houserules

var scoringRules = []Rule{
	{
		key: values, help: "What each card is worth", takes: between(0, 500),
		parts: rankParts,
		heard: phrases{other: "RANKS worth/count/score/cost N each? | RANKS count as/for N | RANKS N each? | N for RANKS | " +
			"RANKS high and/,? worth/count/score N | RANKS both/either? high or/and low and/,? worth/count/score N | " +
			"RANKS wild and/, worth/count/score N"},
	},
	{
		key: LowAceValue, help: "What an ace is worth when melded below a 2", takes: between(0, 500, "same"),
		says: phrases{other: "low ace %s", "same": "a low ace counts as any ace"}, headline: true,
		heard: phrases{other: "low aces worth/count/score? N"},
	},
	{
		key: Scoring, help: "Whose totals a round moves", fixed: true,
		takes: oneOf("against-losers", "zero-sum", "to-winner", "winner-collects").rarely("against-losers", "zero-sum", "winner-collects"),
		says: phrases{
			"against-losers": "losers add their count", "zero-sum": "the winner gains what the others lose",
			"to-winner": "the points go to the winner", "winner-collects": "the winner collects what the losers lose",
		},
		heard: phrases{
			"to-winner": "winner takes/scores/gets all? the points | winner scores the others/losers cards/hands | winner takes/scores? everyone elses points/cards? | points to the winner | " +
				"highest score/total? wins",
			"against-losers":  "points count against | lowest score/total? wins | losers score their own? cards",
			"winner-collects": "winner collects",
		},
	},
	{
		key: RummyMultiplier, help: "Going rummy multiplies the others' cards by this", takes: between(1, 10),
		says: phrases{other: "going rummy counts %s times", "1": "going rummy does not double", "2": "going rummy doubles"},
		heard: phrases{
			"2": "going? rummy doubles the? score? | going? rummy counts/scores/pays double | double score? for/on/if/when go/going? rummy | " +
				"double score? for/if/when go/going out in one go/turn? | go/going? out in one go/turn? counts/scores/pays? double score?",
			"3": "going? rummy triples | going? rummy counts/scores/pays triple | triple for going? rummy",
			"1": "no double/doubling for? going? rummy? | going? rummy not double",
		},
	},
	{
		key: HandCap, help: "The most that a hand counts, before any doubling", takes: between(1, 1_000_000, none),
		says: phrases{other: "a hand counts %s at most", none: "a hand counts in full"}, headline: true,
		heard: phrases{other: "cap hands? at N | hands capped at N | max/maximum N per? hand | full count N", none: "no cap"},
	},
	{
		key: OutBonus, help: "The reward for going out. Nobody pays it, and it is never doubled", takes: between(0, 1000),
		says:  phrases{other: "going out earns %s", "0": "no bonus for going out"},
		heard: phrases{other: "N bonus? for going out | going? out bonus of? N | going out worth/scores N | bonus of? N for going out | N bonus/extra? if/when go out"},
	},
	{
		key: RummyBonus, help: "The same, on top, for going rummy", takes: between(0, 1000),
		says:  phrases{other: "going rummy earns %s more", "0": "no bonus for going rummy"},
		heard: phrases{other: "N bonus/extra? for going? rummy | rummy bonus of? N"},
	},
	{
		key: FirstDrop, help: "What it costs to drop before one's first draw", takes: between(0, 1000, none),
		says: phrases{other: "drop %s", none: "no first drop"}, headline: true,
		heard: phrases{other: "first? drop costs? N | N to/for drop", none: "no drops/dropping"},
	},
	{
		key: MiddleDrop, help: "What it costs to drop later", takes: between(0, 1000, none),
		says: phrases{other: "middle drop %s", none: "no middle drop"}, headline: true,
		heard: phrases{other: "middle/mid drop costs? N | N for middle drop", none: "no drops/dropping"},
	},
	{
		key: WrongShow, help: "What a false show costs", takes: between(0, 1000),
		says: phrases{other: "wrong show %s"}, headline: true,
		heard: phrases{other: "wrong/false show/declaration costs? N"},
	},
	{
		key: exempt, help: "What a loser does not count, with a pure run but no second run", takes: oneOf("nothing", "pure-run", "every-meld").with(none, "nothing"),
		says: phrases{"nothing": "a pure run alone saves nothing", "pure-run": "a pure run alone saves itself", "every-meld": "a pure run alone saves every meld"},
	},
	{
		key: GinBonus, help: "The reward for a knock with no deadwood", takes: between(0, 1000),
		says: phrases{other: "gin bonus %s", "0": "no gin bonus"}, headline: true,
		heard: phrases{other: "N bonus? for gin | gin worth/scores/pays? N | gin bonus of N"},
	},
	{
		key: BigGinBonus, help: "The reward for melding the drawn card too. With none, that is a gin", takes: between(0, 1000, none),
		says: phrases{other: "big gin %s", none: "no big gin"}, headline: true,
		heard: phrases{other: "N bonus? for big gin | big gin worth/scores/pays/bonus N"},
	},
	{
		key: UndercutBonus, help: "The defender's reward for matching or beating the knocker", takes: between(0, 1000),
		says: phrases{other: "undercut %s", "0": "no undercut bonus"}, headline: true,
		heard: phrases{other: "N bonus? for an undercut/undercutting | undercut worth/scores/pays/bonus N"},
	},
	{
		key: SpadesDouble, help: "A spade upcard doubles the hand's score", takes: yesOrNo,
		says:  phrases{yes: "a spade upcard doubles", no: "spades do not double"},
		heard: phrases{yes: "spades count/score/pay? double | double for/on? spades", no: "no double for/on? spades"},
	},
	{
		key: KnockPenalty, help: "What a beaten knocker also pays", takes: between(0, 1000),
		says: phrases{other: "a beaten knocker pays %s"}, headline: true,
		heard: phrases{other: "N penalty? for a bad/beaten/failed knock", "0": "no knock penalty"},
	},
	{
		key: TiePenalty, help: "A tied knocker pays it too", takes: yesOrNo,
		says: phrases{yes: "a tied knocker pays too", no: "a tied knocker pays nothing"},
	},
	{
		key: GinWinsTies, help: "A knocker with no deadwood cannot be tied", takes: yesOrNo,
		says: phrases{yes: "gin cannot be tied", no: "gin can be tied"},
	},
	{
		key: NobodyOut, help: "What becomes of a round that nobody can finish: it is dead, or the lowest count wins each difference",
		takes: oneOf("dead", "lowest-wins"),
		says:  phrases{"dead": "with nobody out, a round is dead", "lowest-wins": "with nobody out, the lowest count wins"},
	},
	{key: DealtPays, help: "The stakes that each pays for 49 or 50 in the dealt hand", takes: between(0, 100), says: phrases{other: "49 or 50 dealt wins %s from each"}, headline: true},
	{key: TonkPays, help: "The stakes that each pays for going out with no discard", takes: between(0, 100), says: phrases{other: "a tonk wins %s from each"}, headline: true},
	{
		key: CaughtPays, help: "The stakes that a dropper pays to each who is level or lower", takes: between(0, 100),
		says: phrases{other: "a caught drop pays %s"}, headline: true,
	},
}

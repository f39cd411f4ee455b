package houserules

var ownRules = []Rule{
	{key: Bonuses, help: "The table's own bonuses, by name", takes: between(0, 10_000, none), parts: nameParts("bonuses.cut=50"), says: phrases{other: "bonus"}},
	{key: Penalties, help: "The table's own penalties, by name", takes: between(0, 10_000, none), parts: nameParts("penalties.out-of-turn=20"), says: phrases{other: "penalty"}},
	{key: rulings, help: "The table's own words on a topic, for ask", takes: sentences, parts: topicParts},
}

package houserules

// A key's type says how to read its value: with [Rules.Yes], [Rules.Number], [Rules.Limit],
// [Rules.Word] or [Rules.Money].
type (
	// YesNo is the key of a rule that is on or off.
	YesNo string
	// Number is the key of a rule that is a whole number.
	Number string
	// Limit is the key of a rule that is a whole number, or a word such as none.
	Limit string
	// Word is the key of a rule that is one of a few words, or other text.
	Word string
	// Amount is the key of a rule that is money.
	Amount string
)

// Key is any rule's key.
type Key interface{ key() string }

func (k YesNo) key() string  { return string(k) }
func (k Number) key() string { return string(k) }
func (k Limit) key() string  { return string(k) }
func (k Word) key() string   { return string(k) }
func (k Amount) key() string { return string(k) }

// The rules on melds and cards, which reach a program through [Rules.Referee] and [Rules.HandSize].
const (
	aceHigh           YesNo  = "ace-high"
	aceLow            YesNo  = "ace-low"
	roundTheCorner    YesNo  = "round-the-corner"
	minRun            Number = "min-run"
	maxSet            Limit  = "max-set"
	repeatSuits       YesNo  = "repeat-suits"
	wild              Word   = "wild"
	wildLimit         Limit  = "wild-limit"
	packs             Limit  = "packs"
	jokers            Limit  = "jokers"
	handSize          Word   = "hand-size"
	values            Word   = "values"
	layOffRestriction YesNo  = "lay-off-restriction"
	layOffs           YesNo  = "lay-offs"
	contracts         Word   = "contracts"
	touchingRuns      YesNo  = "touching-runs"
	rulings           Word   = "rulings"
)

// The rules on scoring.
const (
	LowAceValue        Number = "low-ace-value"
	InvalidMeldPenalty Number = "invalid-meld-penalty"
	TargetScore        Limit  = "target-score"
	Rounds             Limit  = "rounds"
	Ties               Word   = "ties"
	NextDealer         Word   = "next-dealer"
	Stake              Amount = "stake"
	PointValue         Amount = "point-value"
	Scoring            Word   = "scoring"
	RummyMultiplier    Number = "rummy-multiplier"
	KnockLimit         Limit  = "knock-limit"
	LayOffOnGin        YesNo  = "lay-off-on-gin"
	GinBonus           Number = "gin-bonus"
	BigGinBonus        Limit  = "big-gin-bonus"
	UndercutBonus      Number = "undercut-bonus"
	BoxBonus           Number = "box-bonus"
	GameBonus          Number = "game-bonus"
	Shutout            Word   = "shutout"
	SpadesDouble       YesNo  = "spades-double"
	KnockPenalty       Number = "knock-penalty"
	TiePenalty         YesNo  = "tie-penalty"
	GinWinsTies        YesNo  = "gin-wins-ties"
	Rebuy              Word   = "rebuy"
	RebuyLimit         Limit  = "rebuy-limit"
	RebuyMinPlayers    Number = "rebuy-min-players"
	RuminoWilds        YesNo  = "rumino-wilds"
)

const (
	yes  = "yes"
	no   = "no"
	none = "none"
	auto = "auto"

	// all stands for every game that a rule's defaults do not name.
	all Game = "all"
)

// A default for each game that has the rule. An empty one says that the game lacks it.
type in map[Game]string

// declared is every rule, in the order that they are listed.
var declared = []Rule{
	{key: aceHigh, help: "Q-K-A is a run", takes: yesOrNo, defaults: in{all: no, Contract: yes, FiveHundred: yes}},
	{key: aceLow, help: "A-2-3 is a run", takes: yesOrNo, defaults: in{all: yes}},
	{key: roundTheCorner, help: "K-A-2 is a run, and so are A-2-3 and Q-K-A", takes: yesOrNo, defaults: in{all: no}},
	{key: minRun, help: "The fewest cards in a run", takes: between(3, 13), defaults: in{all: "3", Contract: "4"}},
	{key: maxSet, help: "The most cards in a set", takes: between(3, 32, none), defaults: in{all: "4", Contract: none, Rumino: none}},
	{key: repeatSuits, help: "A set may hold two cards of one suit", takes: yesOrNo, defaults: in{all: no, Contract: yes, Rumino: yes}},
	{key: wild, help: "Ranks that stand for any card, as jokers always do", takes: ranks, defaults: in{all: none}},
	{
		key: wildLimit, help: "The most wild cards in a meld. one-natural needs a natural card; half, no more wild cards than natural",
		takes: between(0, 32, "half", "one-natural", none), defaults: in{all: none},
	},
	{key: packs, help: "How many packs are shuffled together", takes: between(1, 4, auto), defaults: in{all: auto}},
	{key: jokers, help: "How many jokers there are in all", takes: between(0, 16, auto), defaults: in{all: auto}},
	{key: handSize, help: "The cards dealt to each player", takes: handSizes, defaults: in{all: auto}},
	{
		key: values, help: "What each card is worth", takes: between(0, 500), parts: rankParts,
		defaults: in{all: pips + " A=1 joker=10", Contract: pips + " A=15 joker=15", FiveHundred: pips + " A=15 joker=15"},
	},
	{key: LowAceValue, help: "What an ace is worth when melded below a 2", takes: between(0, 500), defaults: in{FiveHundred: "1"}, brief: "low ace %s"},
	{
		key: layOffRestriction, help: "Only a player who has melded may lay off", takes: yesOrNo,
		defaults: in{Rummy: yes, Contract: yes, FiveHundred: yes}, brief: "meld before laying off",
	},
	{key: InvalidMeldPenalty, help: "What an invalid meld costs, once others have seen it", takes: between(0, 1000), defaults: in{all: "10"}},
	{key: TargetScore, help: "The total that ends the game", takes: between(1, 1_000_000, none), defaults: in{all: "100", FiveHundred: "500", Contract: none}},
	{key: Rounds, help: "The game ends after this many rounds", takes: between(1, 10_000, none), defaults: in{Rummy: none, Knock: none, FiveHundred: none}},
	{
		key: Ties, help: "Whether level leaders share the win, or play on", takes: oneOf("share", "play-on"),
		defaults: in{Rummy: "share", Contract: "share", Knock: "play-on", FiveHundred: "play-on"},
	},
	{key: NextDealer, help: "Who deals next: the dealer's left, or the last round's winner or loser", takes: oneOf("left", "winner", "loser"), defaults: in{all: "left"}},
	{key: Stake, help: "What each player puts in the pool", takes: money(1_000_000), defaults: in{all: "0.00", Rumino: "1.00"}, brief: "stake %s"},
	{key: PointValue, help: "What a loser pays for each point behind", takes: money(10_000), defaults: in{all: "0.00", Rumino: ""}, brief: "%s a point"},
	{key: rulings, help: "The table's own words on a topic, for ask", takes: sentences, parts: topicParts, defaults: in{all: none}},
	{
		key: Scoring, help: "Whose totals a round moves", takes: oneOf("against-losers", "zero-sum", "to-winner"),
		defaults: in{Rummy: "against-losers", Knock: "zero-sum"}, onlyIn: map[string]Game{"against-losers": Rummy, "zero-sum": Knock},
	},
	{key: RummyMultiplier, help: "Going rummy multiplies the others' cards by this", takes: between(1, 10), defaults: in{Rummy: "2", Contract: "1"}},
	{
		key: KnockLimit, help: "The most deadwood that may knock", takes: between(0, 100, none, "upcard"),
		defaults: in{Gin: "10", Knock: none, Rumino: "7"}, onlyIn: map[string]Game{"upcard": Gin}, brief: "knock limit %s",
	},
	{key: layOffs, help: "The others may lay off on the knocker's melds", takes: yesOrNo, defaults: in{Gin: yes, Knock: yes, Rumino: no}},
	{key: LayOffOnGin, help: "They may do so even on gin", takes: yesOrNo, defaults: in{Gin: no, Knock: yes, Rumino: no}},
	{key: GinBonus, help: "The reward for a knock with no deadwood", takes: between(0, 1000), defaults: in{Gin: "25", Knock: "0", Rumino: "10"}, brief: "gin bonus %s"},
	{key: BigGinBonus, help: "The reward for melding the drawn card too. With none, that is a gin", takes: between(0, 1000, none), defaults: in{Gin: "31"}, brief: "big gin %s"},
	{key: UndercutBonus, help: "The defender's reward for matching or beating the knocker", takes: between(0, 1000), defaults: in{Gin: "25"}, brief: "undercut %s"},
	{key: BoxBonus, help: "Added at the end for each hand won", takes: between(0, 1000), defaults: in{Gin: "25"}, brief: "box %s"},
	{key: GameBonus, help: "Added at the end for winning", takes: between(0, 1000), defaults: in{Gin: "100"}, brief: "game bonus %s"},
	{
		key: Shutout, help: "What is doubled if the loser won no hand", takes: oneOf("double-points", "double-bonus", "double-total", none),
		defaults: in{Gin: "double-points"}, brief: "shutout %s",
	},
	{key: SpadesDouble, help: "A spade upcard doubles the hand's score", takes: yesOrNo, defaults: in{Gin: no}, brief: "a spade upcard doubles"},
	{key: KnockPenalty, help: "What a beaten knocker also pays", takes: between(0, 1000), defaults: in{Knock: "10"}, brief: "a beaten knocker pays %s"},
	{key: TiePenalty, help: "A tied knocker pays it too", takes: yesOrNo, defaults: in{Knock: yes}},
	{key: GinWinsTies, help: "A knocker with no deadwood cannot be tied", takes: yesOrNo, defaults: in{Knock: no}},
	{
		key: contracts, help: "The melds to lay down first, round by round", takes: contractList,
		defaults: in{Contract: "2 sets, 1 set + 1 run, 2 runs, 3 sets, 2 sets + 1 run, 1 set + 2 runs, 3 runs"},
	},
	{key: touchingRuns, help: "Runs of one suit that meet end to end count as two", takes: yesOrNo, defaults: in{Contract: no}},
	{key: Rebuy, help: "Which survivor's total a player buys back in at. yes means lowest", takes: oneOf("lowest", "highest", no).with(yes, "lowest"), defaults: in{Rumino: "lowest"}},
	{key: RebuyLimit, help: "The most rebuys for one player", takes: between(1, 100, none), defaults: in{Rumino: none}},
	{key: RebuyMinPlayers, help: "The fewest survivors that a rebuy needs", takes: between(2, 6), defaults: in{Rumino: "3"}},
	{key: RuminoWilds, help: "A Rumino may hold wild cards", takes: yesOrNo, defaults: in{Rumino: yes}},
}

const pips = "2=2 3=3 4=4 5=5 6=6 7=7 8=8 9=9 10-K=10"

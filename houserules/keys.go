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
	aceHigh            YesNo  = "ace-high"
	aceLow             YesNo  = "ace-low"
	roundTheCorner     YesNo  = "round-the-corner"
	minRun             Number = "min-run"
	maxSet             Limit  = "max-set"
	repeatSuits        YesNo  = "repeat-suits"
	wild               Word   = "wild"
	wildLimit          Limit  = "wild-limit"
	packs              Limit  = "packs"
	jokers             Limit  = "jokers"
	handSize           Word   = "hand-size"
	values             Word   = "values"
	layOffRestriction  YesNo  = "lay-off-restriction"
	layOffs            YesNo  = "lay-offs"
	contracts          Word   = "contracts"
	touchingRuns       YesNo  = "touching-runs"
	opening            Limit  = "opening"
	jokerSwap          Word   = "joker-swap"
	exempt             Word   = "exempt"
	deck               Word   = "deck"
	minSet             Number = "min-set"
	minColour          Limit  = "min-colour"
	runs               Word   = "runs"
	setNaturals        Limit  = "set-naturals"
	wildsApart         YesNo  = "wilds-apart"
	meldsDiffer        YesNo  = "melds-differ"
	identicalRun       YesNo  = "identical-run"
	wildLimitOnLayOffs YesNo  = "wild-limit-on-lay-offs"
)

// The rules that are read through a method of their own, or only by [Rules.Ask].
const (
	rebuyPrice   Amount = "rebuy-price"
	currency     Word   = "currency"
	buys         Limit  = "buys"
	rulings      Word   = "rulings"
	seats        Word   = "seats"
	booksToGoOut Word   = "books-to-go-out"
	wildBook     Limit  = "wild-book"
	mixedBook    Limit  = "mixed-book"
	naturalBook  Limit  = "natural-book"
	rummyPrice   Amount = "rummy-price"
	handPrice    Amount = "hand-price"
	wins         Word   = "wins"
	advance      Word   = "advance"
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
	RebuyCeiling       Limit  = "rebuy-ceiling"
	Elimination        YesNo  = "elimination"
	HandCap            Limit  = "hand-cap"
	OutBonus           Number = "out-bonus"
	RummyBonus         Number = "rummy-bonus"
	FirstDrop          Limit  = "first-drop"
	MiddleDrop         Limit  = "middle-drop"
	WrongShow          Number = "wrong-show"
	Teams              Limit  = "teams"
	Columns            Number = "columns"
	GinBoxes           Number = "gin-boxes"
	UndercutBoxes      Number = "undercut-boxes"
	Pay                Word   = "pay"
	HandGrows          YesNo  = "hand-grows"
	NobodyOut          Word   = "nobody-out"
	Foot               Limit  = "foot"
	BookSize           Number = "book-size"
	RedThree           Limit  = "red-three"
	AllRedThrees       Limit  = "all-red-threes"
	RedThreesNeedMeld  YesNo  = "red-threes-need-meld"
	ConcealedBonus     Limit  = "concealed-bonus"
	DealtPays          Number = "dealt-pays"
	TonkPays           Number = "tonk-pays"
	CaughtPays         Number = "caught-pays"
	Bonuses            Word   = "bonuses"   // read with [Rules.Named]
	Penalties          Word   = "penalties" // read with [Rules.Named]
)

const (
	yes  = "yes"
	no   = "no"
	none = "none"
	auto = "auto"

	onePackOver = "players+1"
)

package houserules

var bookRules = []Rule{
	{key: BookSize, help: "The fewest cards in a book", takes: between(4, 13), says: phrases{other: "a book is %s cards"}},
	{
		key: booksToGoOut, help: "The books that a side needs to go out. auto is 1, or 2 for two players", takes: bookCounts,
		says:  phrases{other: "books to go out: %s", auto: "1 book to go out, or 2 with two players"},
		heard: phrases{other: "need/must? N books/canastas to/before go/going out"},
	},
	{
		key: naturalBook, help: "The bonus for a book with no wild card", takes: between(0, 10_000),
		says:  phrases{other: "natural book %s"},
		heard: phrases{other: "natural/clean books/canastas worth/count/score? N | N for natural/clean books/canastas"},
	},
	{
		key: mixedBook, help: "The bonus for a book with wild cards in it", takes: between(0, 10_000),
		says:  phrases{other: "mixed book %s"},
		heard: phrases{other: "mixed/dirty books/canastas worth/count/score? N | N for mixed/dirty books/canastas"},
	},
	{
		key: wildBook, help: "The bonus for a book of wild cards alone. With none, they are no meld", takes: between(0, 10_000, none),
		says:  phrases{other: "wild book %s", none: "no wild books"},
		heard: phrases{other: "wild books/canastas worth/count? N"},
	},
	{
		key: RedThree, help: "The bonus for each red three laid out. With none, they are never laid out", takes: between(0, 1000, none),
		says:  phrases{other: "a red three laid out %s", none: "red threes are never laid out"},
		heard: phrases{other: "red threes/3s worth/count/score? N each?"},
	},
	{
		key: AllRedThrees, help: "The bonus in place of that, for a side that has every one", takes: between(0, 10_000, none),
		says: phrases{other: "all the red threes %s", none: "no bonus for all the red threes"},
	},
	{
		key: RedThreesNeedMeld, help: "Red threes count against a side that has melded nothing", takes: yesOrNo,
		says: phrases{yes: "red threes are a minus with no meld", no: "red threes count with no meld too"},
	},
	{
		key: ConcealedBonus, help: "The reward for going out concealed, in place of out-bonus", takes: between(0, 1000, none),
		says: phrases{other: "going out concealed earns %s", none: "no more for going out concealed"},
	},
}

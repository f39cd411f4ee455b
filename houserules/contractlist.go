package houserules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee"
)

// maxContractMelds keeps a contract within the 25 cards that the referee will search.
const maxContractMelds = 8

var contractList = domain{
	describe: "a list such as 2 sets, 1 set + 1 run, 2 sets of 4, 1 run of 7, 7 of a colour",
	isList:   true,
	read: func(text string) (string, bool) {
		written := pie.Map(readContracts(text), referee.Contract.String)
		return strings.Join(written, ", "), len(written) > 0
	},
}

// readContracts returns nil if any of the list cannot be read.
func readContracts(text string) []referee.Contract {
	var list []referee.Contract
	for item := range strings.SplitSeq(strings.ToLower(text), ",") {
		var contract referee.Contract
		for term := range strings.SplitSeq(strings.ReplaceAll(item, " and ", "+"), "+") {
			melds := readTerm(strings.Fields(term))
			contract = append(contract, melds...)
			if melds == nil || len(contract) > maxContractMelds {
				return nil
			}
		}
		list = append(list, contract)
	}
	return list
}

// meldWords are the names that tables have for the two kinds of meld.
var meldWords = map[string]referee.Kind{
	"set": referee.Set, "book": referee.Set, "group": referee.Set, "trio": referee.Set,
	"run": referee.Run, "sequence": referee.Run, "straight": referee.Run,
}

var shortest = map[referee.Kind]int{referee.Set: 2, referee.Run: 3}

// readTerm reads "2 sets", "two sets", "1 run of 7" or "7 of a colour".
func readTerm(words []string) referee.Contract {
	if len(words) == 4 && words[1] == "of" && slices.Contains([]string{"colour", "color"}, words[3]) && smallNumber(words[0]) >= 4 {
		return referee.Contract{{Kind: referee.Colour, Size: smallNumber(words[0])}}
	}
	if len(words) != 2 && (len(words) != 4 || words[2] != "of") {
		return nil
	}
	kind := meldWords[strings.TrimSuffix(words[1], "s")]
	count, meld := smallNumber(words[0]), referee.Requirement{Kind: kind}
	if len(words) == 4 {
		meld.Size = cmp.Or(smallNumber(words[3]), -1)
	}
	if kind == 0 || count < 1 || count > maxContractMelds || meld.Size != 0 && (meld.Size < shortest[kind] || meld.Size > 13) {
		return nil
	}
	return slices.Repeat(referee.Contract{meld}, count)
}

func smallNumber(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return 1 + slices.Index([]string{"one", "two", "three", "four", "five", "six", "seven", "eight"}, word)
}

// EachAdvances reports whether every player goes through the contracts at their own pace.
func (r Rules) EachAdvances() bool { return r.Word(advance) == "each" }

// Contracts returns the contract for each round, in a game that has them.
func (r Rules) Contracts() []referee.Contract { return readContracts(r.Word(contracts)) }

package typed

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// Shares reads agreed amounts: "Ann=6 Mary Jo=4", or as in a round, "Ann: 6, Bob: 4".
func Shares(words []string) (shares []scoring.Share, err error) {
	share := regexp.MustCompile(`^([^=:]+)[=:]\s*(\S+)\s*`)
	for rest := Join(words); rest != ""; {
		found := share.FindStringSubmatch(rest)
		if found == nil {
			return nil, fmt.Errorf("%.40q is not a name and an amount. Type them as in Ann=6 Bob=4; or drops, to go by the drops left; or nothing, for equal shares.", rest)
		}
		amount, err := houserules.ParseMoney(strings.TrimSuffix(found[2], ","))
		if err != nil {
			return nil, err
		}
		shares, rest = append(shares, scoring.Share{Player: strings.TrimSpace(found[1]), Amount: amount}), rest[len(found[0]):]
	}
	return shares, nil
}

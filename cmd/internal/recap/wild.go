package recap

import (
	"strings"

	"github.com/example/rummy/referee/card"
)

// InPlural names all the cards of a rank: "threes", "jacks".
func InPlural(rank card.Rank) string {
	return strings.Fields("aces twos threes fours fives sixes sevens eights nines tens jacks queens kings")[rank-card.Ace]
}

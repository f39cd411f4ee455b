package rulebook

import "github.com/agnivade/levenshtein"

// IsSlipFor allows a letter added, dropped or swapped with the next; and in a long word, one mistyped.
// Short words are left alone, as most are a letter away from another.
func IsSlipFor(typed, word string) bool {
	if min(len(typed), len(word)) < 4 || typed[0] != word[0] {
		return false
	}
	switch len(typed) - len(word) {
	case 0:
		return isSwapIn(typed, word) || len(word) > 5 && levenshtein.ComputeDistance(typed, word) == 1
	case 1, -1:
		return levenshtein.ComputeDistance(typed, word) == 1
	}
	return false
}

func isSwapIn(typed, word string) bool {
	for i := range len(word) - 1 {
		if typed[i] != word[i] {
			return typed[i] == word[i+1] && typed[i+1] == word[i] && typed[i+2:] == word[i+2:]
		}
	}
	return false
}

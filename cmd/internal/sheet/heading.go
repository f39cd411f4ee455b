package sheet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// This file tells from a heading alone what its column is for, however it is spelt: Game ID, GameID, game_id, gameid.

// A role is what a heading says of its column.
type role int

const (
	unheaded role = iota

	// These could head one player's scores.
	plainName // Ann, North, Team 1
	ownScore  // Ann's score, Team1Score
	ownTotal  // Ann total
	doubtful  // knock_mode, Gin

	// These tell of the row.
	playerColumn // Player, Name, playerRefId
	teamColumn
	winnerColumn
	loserColumn
	scoreColumn
	totalColumn
	dateColumn
	roundColumn // Round, Hand no.
	gameColumn  // Game, Session, playId
	periodColumn
	otherColumn // Rank, seat_order, Notes
)

func (r role) couldBePlayer() bool { return r >= plainName && r <= doubtful }

func (r role) tellsRounds() bool { return r >= dateColumn && r <= periodColumn }

func roleOf(heading string) role {
	if heading == "" {
		return unheaded
	}
	if strings.HasPrefix(heading, textMark) {
		return plainName
	}
	all := words(heading)
	known := pie.Filter(all, isLabelWord)
	unknown := pie.FilterNot(all, func(word string) bool { return isLabelWord(word) || joiningWords.has(word) })
	switch {
	case len(all) == 1 && doubtfulWords.has(all[0]):
		return doubtful
	case len(known) == 0:
		return plainName
	case len(unknown) == 0:
		return roleOfLabel(known)
	case pie.All(unknown, isOrdinal):
		return roleOfNumbered(known)
	}
	return roleOfMixed(heading, all)
}

// roleOfLabel reads a heading that is all labels, as Round or WinningTeamID.
func roleOfLabel(all []string) role {
	subject := pie.FilterNot(all, idWords.has)
	isAbout := func(list, also vocabulary) bool {
		return slices.ContainsFunc(subject, list.has) && allIn(subject, list+also)
	}
	switch {
	case isAbout(totalWords, scoreWords+playerWords+gameWords):
		return totalColumn
	case isAbout(scoreWords, roundWords+gameWords+playerWords+winnerWords+nameWords+" final net "):
		return scoreColumn
	case isAbout(winnerWords, playerWords+teamWords+nameWords+roundWords+gameWords):
		return winnerColumn
	case isAbout(loserWords, playerWords+teamWords+nameWords):
		return loserColumn
	case isAbout(playerWords, nameWords) || allIn(subject, nameWords):
		return playerColumn
	case isAbout(teamWords, nameWords):
		return teamColumn
	case isAbout(dateWords, gameWords+roundWords+" time played start started end ended "):
		return dateColumn
	case isAbout(roundWords, gameWords):
		return roundColumn
	case isAbout(gameWords, nameWords+" type "):
		return gameColumn
	case allIn(subject, periodWords):
		return periodColumn
	}
	return otherColumn
}

// roleOfNumbered reads labels with a number or a letter. Team 1 and Player B are players, and Round 1 is not.
func roleOfNumbered(known []string) role {
	switch {
	case allIn(known, playerWords+teamWords+" seat group "):
		return plainName
	case allIn(known, playerWords+teamWords+scoreWords):
		return ownScore
	case allIn(known, playerWords+teamWords+scoreWords+totalWords):
		return ownTotal
	}
	return otherColumn
}

// roleOfMixed reads a heading in which some words are labels. Doris Day is a name, and deck_id and Ann's rank are not.
func roleOfMixed(heading string, all []string) role {
	first, last := all[0], all[len(all)-1]
	switch {
	case idWords.has(last) && last != "no", measureWords.has(last):
		return otherColumn
	case (idWords.has(first) || measureWords.has(first)) && !isCapitalised(heading):
		return otherColumn
	case slices.ContainsFunc(all, totalWords.has):
		return ownTotal
	case slices.ContainsFunc(all, scoreWords.has):
		return ownScore
	case isCapitalised(heading), first == "mc", teamWords.has(first), teamWords.has(last), playerWords.has(first):
		return plainName
	}
	return doubtful
}

// isOrdinal reports whether a word is like the 1 in Team 1, or the B in Team B.
func isOrdinal(word string) bool { return len(word) == 1 || strings.Trim(word, "0123456789") == "" }

// isCapitalised reports whether a heading is written as a full name is: in words that each begin with a capital.
func isCapitalised(heading string) bool {
	parts := strings.FieldsFunc(heading, func(r rune) bool { return r == ' ' || r == '-' })
	return len(parts) > 1 && !slices.ContainsFunc(parts, beginsInLowerCase)
}

// isIdentifier reports whether a heading is written as programs write theirs: seat_order, playerRefId, GameID.
func isIdentifier(heading string) bool {
	return !strings.ContainsAny(heading, " -'’.") && len(words(heading)) > 1 && !strings.ContainsFunc(heading, unicode.IsDigit)
}

// isLowerIdentifier is true of foo_bar and fooBar, and false of MaryJo.
func isLowerIdentifier(heading string) bool {
	return isIdentifier(heading) && (strings.Contains(heading, "_") || beginsInLowerCase(heading))
}

// words splits a text at anything but a letter or a digit, where letters meet digits or capitals, and between labels run together.
func words(text string) (found []string) {
	letters := []rune(card.Fold(text[:min(len(text), 200)]))
	var spaced strings.Builder
	for i, r := range letters {
		if i > 0 && beginsWord(letters[i-1], r) {
			spaced.WriteRune(' ')
		}
		if unicode.In(r, unicode.L, unicode.N, unicode.M) || r == '#' || r == '%' {
			spaced.WriteRune(unicode.ToLower(r))
		} else {
			spaced.WriteRune(' ')
		}
	}
	for word := range strings.FieldsSeq(spaced.String()) {
		found = append(found, unglue(word)...)
	}
	return found
}

func beginsWord(before, r rune) bool {
	return unicode.IsLower(before) && unicode.IsUpper(r) || unicode.IsDigit(before) != unicode.IsDigit(r) || r == '#' || r == '%' || before == '#'
}

// unglue splits gameid and totalpoints into their labels. The first must have four letters or more, so that Nono stays a name.
func unglue(word string) []string {
	if len(word) < 6 || len(word) > 24 || isLabelWord(word) {
		return []string{word}
	}
	for at := len(word) - 2; at >= 4; at-- {
		if !isLabelWord(word[:at]) {
			continue
		}
		rest := unglue(word[at:])
		if pie.All(rest, isLabelWord) {
			return append([]string{word[:at]}, rest...)
		}
	}
	if before, isID := strings.CutSuffix(word, "id"); isID && isLabelWord(before) {
		return []string{before, "id"}
	}
	return []string{word}
}

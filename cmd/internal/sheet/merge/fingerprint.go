package merge

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/example/rummy/cmd/internal/sheet"
)

// This file writes and reads the fingerprint by which a session remembers its sheet: a hash of its players and points and then,
// unless the sheet was read with no flags, those flags and the game's place in it, as in 9f86d0…?place=3&split=Session.

// valuesOf has a key for each flag that was given, and no value for one that takes none.
func valuesOf(f sheet.Flags) url.Values {
	values := url.Values{"split": {f.Split}, "dates": {string(f.Dates)}, "encoding": {f.Encoding}, "players": f.Players}
	maps.DeleteFunc(values, func(_ string, value []string) bool { return strings.Join(value, ",") == "" })
	if f.Running {
		values.Set("running", "")
	}
	if f.Games {
		values.Set("games", "")
	}
	return values
}

// asTyped returns the flags as they are typed.
func asTyped(f sheet.Flags) (flags []string) {
	for flag, values := range valuesOf(f) {
		if values[0] == "" {
			flags = append(flags, "--"+flag)
		} else {
			flags = append(flags, sheet.Flag(flag, values...))
		}
	}
	slices.Sort(flags)
	return flags
}

func fingerprint(game sheet.Game, flags sheet.Flags) string {
	values := valuesOf(flags)
	if game.Place > 0 {
		values.Set("place", strconv.Itoa(game.Place))
	}
	return strings.TrimSuffix(hash(game.Players, game.Rows)+"?"+values.Encode(), "?")
}

func readFingerprint(text string) (flags sheet.Flags, place int) {
	_, query, _ := strings.Cut(text, "?")
	values, _ := url.ParseQuery(query) // what cannot be read was not written here, and says nothing
	place, _ = strconv.Atoi(values.Get("place"))
	return sheet.Flags{
		Players: values["players"], Running: values.Has("running"), Split: values.Get("split"), Games: values.Has("games"),
		Dates: sheet.DateOrder(values.Get("dates")), Encoding: values.Get("encoding"),
	}, place
}

// hash is the same for the same players and points, however the sheet was saved and its columns ordered.
func hash(players []string, rows [][]*int) string {
	columns := make([]string, len(players))
	for i, name := range players {
		column := []byte(strings.ToLower(norm.NFC.String(name)))
		for _, row := range rows {
			column = append(column, '\t')
			if row[i] != nil {
				column = strconv.AppendInt(column, int64(*row[i]), 10)
			}
		}
		columns[i] = string(column)
	}
	slices.Sort(columns)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(columns, "\n"))))
}

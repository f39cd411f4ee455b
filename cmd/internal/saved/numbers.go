package saved

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// Numbers are some sessions, as a message names them.
type Numbers []int

// String returns "session 7", or "sessions 1-3 and 7".
func (n Numbers) String() string {
	return english.PluralWord(len(n), "session", "") + " " + english.WordSeries(n.ranges(), "and")
}

// Delete returns the command that removes them.
func (n Numbers) Delete() string { return "rummy delete " + strings.Join(n.ranges(), " ") }

func (n Numbers) ranges() (ranges []string) {
	for rest := slices.Sorted(slices.Values(n)); len(rest) > 0; {
		last := 0
		for last+1 < len(rest) && rest[last+1] == rest[last]+1 {
			last++
		}
		text := strconv.Itoa(rest[0])
		if last > 0 {
			text += "-" + strconv.Itoa(rest[last])
		}
		ranges, rest = append(ranges, text), rest[last+1:]
	}
	return ranges
}

package cmd

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/example/rummy/cmd/internal/typed"
)

// This file prepares the words of a command line for cobra.

// forCobra mends what cobra would misread: the -25 in "Bob: -25" is no flag, the no in "--ace-high no" is no player,
// and ~ is the home folder even where no shell has said so.
func forCobra(root *cobra.Command, args []string) []string {
	c, _, _ := root.Find(args) // a command that is not found has the flags of the root
	mended := []string{}
	for i, arg := range args {
		var flag *pflag.Flag // the previous word, if that is a flag with no =
		if i > 0 && strings.HasPrefix(args[i-1], "--") && !slices.Contains(args[:i], "--") {
			flag = c.Flag(args[i-1][2:])
		}
		isLast := i+1 == len(args) || strings.HasPrefix(args[i+1], "--")
		setting, isSetting := switchSetting(flag, arg, isLast)
		switch {
		case isSetting:
			mended[len(mended)-1] += "=" + setting
		case isNegative(arg) && (flag == nil || flag.NoOptDefVal != ""):
			mended = append(mended, " "+arg)
		default:
			mended = append(mended, withHome(arg))
		}
	}
	return mended
}

func isNegative(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && arg[1] >= '0' && arg[1] <= '9'
}

// switchSetting reports whether a word is the value of the flag before it, where that flag can also stand alone.
// --ace-high takes any value of its rule. A plain switch takes yes, no, true or false, and only if no other word
// follows, so that "--json no one is out" is still a question.
func switchSetting(flag *pflag.Flag, word string, isLast bool) (setting string, ok bool) {
	word = strings.ToLower(strings.TrimSpace(word))
	switch {
	case flag == nil || flag.NoOptDefVal == "":
		return "", false
	case flag.Value.Type() != "bool":
		return word, isHouseRule(flag.Name+"="+word) && (isLast || strings.ContainsFunc(word, unicode.IsLetter))
	case word == "yes" || word == "true":
		return "true", isLast
	case word == "no" || word == "false":
		return "false", isLast
	}
	return "", false
}

func withHome(arg string) string {
	if flag, value, hasValue := strings.Cut(arg, "="); hasValue && strings.HasPrefix(flag, "--") {
		return flag + "=" + typed.Path(value)
	}
	return typed.Path(arg)
}

// asksForJSON looks for --json before cobra parses the flags, so that a mistake in an earlier flag is reported as JSON too.
func asksForJSON(args []string) bool {
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	return slices.Contains(args, "--json") || slices.Contains(args, "--json=true")
}

package cmd

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee/card"
)

// forCobra mends what cobra would misread: the -25 in "Bob: -25" is no flag, the no in "--ace-high no" is no player,
// and ~ is the home folder even where no shell has said so.
func forCobra(root *cobra.Command, args []string) []string {
	c, _, _ := root.Find(args) // a command that is not found has the flags of the root
	mended := []string{}
	for i, arg := range args {
		var flag *pflag.Flag // the one just before, if it has been given no value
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

// switchSetting reports whether a word is the yes or no of the flag before it, which needs none. A house rule's
// flag takes all that the rule does. Another takes only a whole word at the end, so that "--json no one is out" is still a question.
func switchSetting(flag *pflag.Flag, word string, isLast bool) (setting string, ok bool) {
	word = strings.ToLower(strings.TrimSpace(word))
	switch {
	case flag == nil || flag.NoOptDefVal == "":
		return "", false
	case flag.Value.Type() != "bool":
		_, err := typed.Settings(config.AnyGame, []string{flag.Name + "=" + word}, app.CommandLine)
		return word, err == nil && (isLast || strings.ContainsFunc(word, unicode.IsLetter))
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

// asksForJSON looks ahead, so that a mistake in an earlier flag is reported as JSON too.
func asksForJSON(args []string) bool {
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	return slices.Contains(args, "--json") || slices.Contains(args, "--json=true")
}

const many = math.MaxInt

// takes holds a command to so many words, and shows how to type it.
func takes(fewest, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return misused(c, "Something is missing.")
		case len(args) > most && most > 0:
			return misused(c, fmt.Sprintf("%.40q is a word too many. Put quotes around anything with a space in it.", args[most]))
		case len(args) > most:
			return misused(c, fmt.Sprintf("%.40q is a word too many.", args[most]))
		}
		return nil
	}
}

func misused(c *cobra.Command, reason string) error {
	example, _, _ := strings.Cut(c.Example, "\n")
	if c.Use == c.Name() {
		return fmt.Errorf("%s Type just %q.", reason, c.CommandPath())
	}
	return fmt.Errorf("%s Type %s, as in:\n  %s", reason, c.Use, example)
}

// explainFlag words pflag's errors, and says what to type instead.
func explainFlag(c *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	var bare *pflag.ValueRequiredError
	var invalid *pflag.InvalidValueError
	switch {
	case c.HasSubCommands() && c.Flags().NArg() > 0:
		return noSuchCommand(c, c.Flags().Args())
	case errors.As(err, &bare):
		value, _ := pflag.UnquoteUsage(bare.GetFlag())
		return fmt.Errorf("The flag --%s needs a value. Type --%[1]s %s.", bare.GetFlag().Name, value)
	case errors.As(err, &invalid):
		return fmt.Errorf("The flag --%s takes no value. Type it alone, or leave it out.", invalid.GetFlag().Name)
	case errors.As(err, &unknown) && unknown.GetSpecifiedShortnames() != "":
		const advice = "Flags begin with two hyphens; a word that begins with one goes after --."
		return fmt.Errorf("There is no flag -%.40s. %s", unknown.GetSpecifiedShortnames(), advice)
	case errors.As(err, &unknown):
		return noSuchFlag(c, unknown.GetSpecifiedName())
	}
	return fmt.Errorf("%w. \"%s --help\" lists the flags.", err, c.CommandPath())
}

func noSuchFlag(c *cobra.Command, name string) error {
	var names []string
	c.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	advice := fmt.Sprintf("\"%s --help\" lists its flags.", c.CommandPath())
	rule, notARule := houserules.Lookup(name)
	switch near := houserules.Nearest(name, names); {
	case notARule == nil && slices.Contains(names, "set"):
		advice = fmt.Sprintf("For that house rule, type --set %s=VALUE.", rule.Key())
	case notARule == nil:
		advice = fmt.Sprintf("To change that house rule, type \"rummy rules set %s=VALUE\".", rule.Key())
	case near != "":
		advice = "Did you mean --" + near + "?"
	}
	return fmt.Errorf("%q has no flag --%.40s. %s", c.CommandPath(), name, advice)
}

// wholeNumber reads decimal digits only, so that 010 is ten.
func wholeNumber(text, what string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(card.Fold(text)))
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%.30s is past the limit of 1,000,000.", strings.TrimSpace(text))
	case err != nil:
		return 0, fmt.Errorf("%.40q is not %s. Type a whole number.", strings.TrimSpace(text), what)
	}
	return n, nil
}

func sessionNumber(text string) (int, error) {
	n, err := wholeNumber(text, "an ID")
	if err != nil || n < 1 {
		return 0, fmt.Errorf("There is no session %.40q. \"rummy sessions\" lists their numbers.", strings.TrimSpace(text))
	}
	return n, nil
}

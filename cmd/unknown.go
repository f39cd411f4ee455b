package cmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/example/rummy/houserules"
)

// This file words the errors for a command or a flag that does not exist, or a flag that is misused.

// noSuchCommand refuses a word where only a subcommand may stand.
func noSuchCommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	begun := strings.ToLower(strings.TrimSpace(args[0]))
	near := houserules.Nearest(begun, commandNames(c))
	if !c.HasParent() && slices.Contains(houserules.Games(), houserules.Game(begun)) {
		near = "new " + begun
	}
	if near != "" {
		return fmt.Errorf("There is no command %.40q. Did you mean %q?", args[0], c.CommandPath()+" "+near)
	}
	return fmt.Errorf("There is no command %.40q. \"%s --help\" lists them.", args[0], c.CommandPath())
}

func commandNames(c *cobra.Command) (names []string) {
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			names = append(names, sub.Name())
		}
	}
	return names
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

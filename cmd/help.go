package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addHelp adds cobra's help and completion commands, and has them refuse what they do not know.
func (a *app) addHelp(root *cobra.Command, group string) {
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { a.help(c) })
	root.SetHelpCommandGroupID(group)
	root.SetCompletionCommandGroupID(group)
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, c := range root.Commands() {
		switch c.Name() {
		case "help":
			c.Use, c.Short, c.Long, c.Example = "help [COMMAND]", "Show how to use a command", "", "rummy help round"
			c.Args = func(_ *cobra.Command, args []string) error {
				about, rest, _ := root.Find(args)
				return noSuchCommand(about, rest)
			}
		case "completion":
			c.Use, c.Short, c.Example = "completion SHELL", "Print the script that makes Tab work in your shell", "source <(rummy completion bash)"
			c.Long = "Players, games, house rules and topics all complete. The help for each shell says where to keep the script."
			c.Args, c.RunE = noSuchCommand, func(c *cobra.Command, _ []string) error { return c.Help() }
		}
	}
}

// help is cobra's, but wrapped to the terminal.
func (a *app) help(c *cobra.Command) {
	a.out.Line("%s.", c.Short)
	if c.Long != "" {
		a.out.Blank()
		a.out.Message("", strings.ReplaceAll(strings.TrimSpace(c.Long), "\t", "  "))
	}
	if c.HasParent() {
		a.heading("Usage")
		a.out.Line("  %s %s", c.Parent().CommandPath(), c.Use)
	}
	if c.Example != "" {
		a.heading("Examples")
		for example := range strings.SplitSeq(c.Example, "\n") {
			a.out.Message("", "  "+example)
		}
	}
	for _, g := range c.Groups() {
		a.listCommands(g.Title, c, g.ID)
	}
	a.listCommands("Commands", c, "")
	a.listFlags("Flags", c.LocalFlags())
	a.listFlags("Flags for any command", c.InheritedFlags())
}

func (a *app) heading(title string) {
	a.out.Blank()
	a.out.Line("%s:", title)
}

func (a *app) listCommands(title string, parent *cobra.Command, group string) {
	var names, meanings []string
	for _, c := range parent.Commands() {
		if c.GroupID == group && !c.Hidden {
			names, meanings = append(names, c.Name()), append(meanings, c.Short)
		}
	}
	a.listTerms(title, names, meanings)
}

func (a *app) listFlags(title string, flags *pflag.FlagSet) {
	var names, meanings []string
	flags.VisitAll(func(f *pflag.Flag) {
		value, meaning := pflag.UnquoteUsage(f)
		if f.NoOptDefVal != "" {
			value = ""
		}
		if !slices.Contains([]string{"help", "version"}, f.Name) {
			names, meanings = append(names, strings.TrimSpace("--"+f.Name+" "+value)), append(meanings, meaning)
		}
	})
	if flags.Lookup("version") != nil {
		names, meanings = append(names, "--version"), append(meanings, "print the version")
	}
	a.listTerms(title, names, meanings)
}

func (a *app) listTerms(title string, names, meanings []string) {
	if names != nil {
		a.heading(title)
		a.out.Terms(names, meanings)
	}
}

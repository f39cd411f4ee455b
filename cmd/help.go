package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addHelp adds cobra's help and completion commands, and has them refuse what they do not know.
func (p *program) addHelp(root *cobra.Command, group string) {
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { p.help(c) })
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
func (p *program) help(c *cobra.Command) {
	p.out.Line("%s.", c.Short)
	if c.Long != "" {
		p.out.Blank()
		p.out.Message("", strings.ReplaceAll(strings.TrimSpace(c.Long), "\t", "  "))
	}
	if c.HasParent() {
		p.heading("Usage")
		p.out.Line("  %s %s", c.Parent().CommandPath(), c.Use)
	}
	if c.Example != "" {
		p.heading("Examples")
		for example := range strings.SplitSeq(c.Example, "\n") {
			p.out.Message("", "  "+example)
		}
	}
	for _, g := range c.Groups() {
		p.listCommands(g.Title, c, g.ID)
	}
	p.listCommands("Commands", c, "")
	p.listFlags("Flags", c.LocalFlags())
	p.listFlags("Flags for any command", c.InheritedFlags())
}

func (p *program) heading(title string) {
	p.out.Blank()
	p.out.Line("%s:", title)
}

func (p *program) listCommands(title string, parent *cobra.Command, group string) {
	var names, meanings []string
	for _, c := range parent.Commands() {
		if c.GroupID == group && !c.Hidden {
			names, meanings = append(names, c.Name()), append(meanings, c.Short)
		}
	}
	p.listTerms(title, names, meanings)
}

func (p *program) listFlags(title string, flags *pflag.FlagSet) {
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
	p.listTerms(title, names, meanings)
}

func (p *program) listTerms(title string, names, meanings []string) {
	if names != nil {
		p.heading(title)
		p.out.Terms(names, meanings)
	}
}

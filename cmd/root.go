package cmd

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/houserules"
)

// These are cobra's settings, which it keeps for the whole program.
func init() {
	cobra.EnableCommandSorting = false // the help lists commands in the order of an evening
	cobra.EnableCaseInsensitive = true // a phone begins each line with a capital
	cobra.MousetrapHelpText = ""       // on Windows, a double click starts the prompts
}

func (a *app) tree() *cobra.Command {
	root := &cobra.Command{
		Use:   "rummy",
		Short: "Keep the score, and settle disputes, in Rummy, Gin, Knock, Contract, 500 and Rumino",
		Example: `rummy
rummy new gin Ann Bob
rummy round Ann: knock 7 Bob: 23
rummy check Qh Kh Ah`,
		Version: version(), SilenceErrors: true, SilenceUsage: true,
		Args:              noSuchCommand,
		PersistentPreRunE: func(c *cobra.Command, _ []string) error { return a.prepare(c) },
		RunE: func(c *cobra.Command, _ []string) error {
			if a.json {
				return errors.New("There is no command. Type one, as in \"rummy standings --json\".")
			}
			if a.talk != nil || !prompt.IsTyped(a.stdin) {
				return c.Help()
			}
			return a.play(c)
		},
	}
	flags := root.PersistentFlags()
	flags.String("db", "", "the score `FILE`, if not $RUMMY_DB or the usual one")
	flags.String("rules", "", "the house-rules `FILE`, if not $RUMMY_RULES or the usual one")
	flags.String("session", "", "the `ID` of a session, if not the current one")
	flags.BoolVar(&a.json, "json", false, "print one JSON object, and nothing else")
	a.completeFlag(root, "session", a.sessionIDs)

	group(root, "Play", a.playCommand(), a.newCommand(), a.roundCommand(), a.penaltyCommand(), a.bonusCommand(),
		a.rebuyCommand(), a.standingsCommand(), a.endCommand(), a.rematchCommand())
	group(root, "Settle a dispute", a.checkCommand(), a.deadwoodCommand(), a.askCommand(), a.rulesCommand())
	group(root, "Correct a slip", a.undoCommand(), a.redoCommand(), a.editCommand(), a.strikeCommand(), a.logCommand())
	group(root, "Change the seats", a.joinCommand(), a.leaveCommand(), a.renameCommand(), a.dealerCommand())
	group(root, "Look back", a.sessionsCommand(), a.resumeCommand(), a.statsCommand(), a.exportCommand(), a.importCommand(), a.deleteCommand())
	group(root, "Find your way", a.gamesCommand())

	root.SetOut(a.out)
	root.SetErr(a.errs)
	root.SetFlagErrorFunc(explainFlag)
	a.addHelp(root, "Find your way")
	return root
}

func group(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, c := range commands {
		if c.GroupID = title; c.ValidArgsFunction == nil {
			c.ValidArgsFunction = cobra.NoFileCompletions
		}
		root.AddCommand(c)
	}
}

// prepare leaves a request for completions to find its own files, once cobra has read the flags of the line to be completed.
func (a *app) prepare(c *cobra.Command) error {
	if c.Name() == cobra.ShellCompRequestCmd {
		return nil
	}
	return a.locate(c)
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// noSuchCommand refuses a word where only a subcommand may stand.
func noSuchCommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	typed := strings.ToLower(strings.TrimSpace(args[0]))
	near := houserules.Nearest(typed, commandNames(c))
	if !c.HasParent() && slices.Contains(houserules.Games(), houserules.Game(typed)) {
		near = "new " + typed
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

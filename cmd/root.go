package cmd

import (
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/prompt"
)

// These are cobra's settings, which it keeps for the whole program.
func init() {
	cobra.EnableCommandSorting = false // the help lists commands in the order of an evening
	cobra.EnableCaseInsensitive = true // a phone begins each line with a capital
	cobra.MousetrapHelpText = ""       // on Windows, a double click starts the prompts
}

func (p *program) tree() *cobra.Command {
	root := &cobra.Command{
		Use:   "rummy",
		Short: "Keep the score, and settle disputes, in Rummy, Gin, Rumino, Canasta and their kin",
		Example: `rummy
rummy new gin Ann Bob
rummy round Ann: knock 7 Bob: 23
rummy check Qh Kh Ah`,
		Version: version(), SilenceErrors: true, SilenceUsage: true,
		Args:              noSuchCommand,
		PersistentPreRunE: func(c *cobra.Command, _ []string) error { return p.prepare(c) },
		RunE: func(c *cobra.Command, _ []string) error {
			if p.json {
				return errors.New("There is no command. Type one, as in \"rummy standings --json\".")
			}
			if p.atPrompts || !prompt.IsTyped(p.stdin) {
				return c.Help()
			}
			return p.play(c)
		},
	}
	flags := root.PersistentFlags()
	flags.String("db", "", "the score `FILE`, if not $RUMMY_DB or the usual one")
	flags.String("rules", "", "the house-rules `FILE`, if not $RUMMY_RULES or the usual one")
	flags.String("session", "", "the `ID` of a session, if not the current one")
	flags.BoolVar(&p.json, "json", false, "print one JSON object, and nothing else")
	p.completeFlag(root, "session", p.sessionIDs)

	group(root, "Play", p.playCommand(), p.newCommand(), p.roundCommand(), p.penaltyCommand(), p.bonusCommand(),
		p.rebuyCommand(), p.standingsCommand(), p.boardCommand(), p.printCommand(), p.endCommand(), p.splitCommand(), p.rematchCommand(), p.eveningCommand(), p.paidCommand())
	group(root, "Settle a dispute", p.checkCommand(), p.deadwoodCommand(), p.askCommand(), p.rulesCommand())
	group(root, "Correct a slip", p.undoCommand(), p.redoCommand(), p.editCommand(), p.strikeCommand(), p.logCommand())
	group(root, "Change the seats", p.joinCommand(), p.leaveCommand(), p.renameCommand(), p.dealerCommand())
	group(root, "Look back", p.sessionsCommand(), p.resumeCommand(), p.statsCommand(), p.exportCommand(), p.importCommand(), p.deleteCommand())
	group(root, "Find your way", p.gamesCommand())

	root.SetOut(p.out)
	root.SetErr(p.errs)
	root.SetFlagErrorFunc(explainFlag)
	p.addHelp(root, "Find your way")
	return root
}

func group(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, c := range commands {
		c.GroupID = title
		if c.ValidArgsFunction == nil {
			c.ValidArgsFunction = cobra.NoFileCompletions
		}
		root.AddCommand(c)
	}
}

// prepare runs before every command. For Tab it does nothing: cobra has not yet read the flags of the line being
// completed, so complete locates the files itself.
func (p *program) prepare(c *cobra.Command) error {
	if c.Name() == cobra.ShellCompRequestCmd {
		return nil
	}
	removeOldPages()
	return p.locate(c)
}

// packagedVersion is set by the linker, in .ci/package.
var packagedVersion string

func version() string {
	if packagedVersion != "" {
		return packagedVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

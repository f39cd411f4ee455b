package cmd

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/dialogue"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/live"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
)

func (p *program) playCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "play",
		Short: "Keep the score by question and answer",
		Long: `It goes on with the current session, or starts one. On a terminal, rummy alone does the same.
At any question, ? helps, < goes back, /COMMAND runs a command, Tab completes, and quit leaves.`,
		Example: `rummy play
rummy play < examples/evening.txt`,
		Args: takes(0, 0), RunE: func(c *cobra.Command, _ []string) error { return p.play(c) },
	}
}

func (p *program) play(c *cobra.Command) error {
	if p.atPrompts {
		p.out.Line("These are the prompts. Type ? for help, or quit to leave.")
		return nil
	}
	program := dialogue.Program{Commands: commandNames(c.Root()), Run: p.runAtPrompts, Again: []string{"rummy", "play"}}
	if c.Flags().Changed("db") {
		program.Again = append(program.Again, "--db", p.app.Paths.Scores)
	}
	p.board = live.New(p.app, ledger.Current)
	defer p.board.Close()
	p.app.Ledger.BeginSitting()
	last, err := dialogue.Play(p.app, program, p.streams())
	removeOldPages()
	switch {
	case errors.As(err, new(prompt.Interrupt)) && !p.json:
		return reported(exitCode(err))
	case err != nil || !p.json:
		return err
	case last.Session == nil:
		return ledger.ErrNoSession
	}
	return p.out.JSON(view.Standings(last))
}

// streams returns the streams for the prompts. With --json they use standard error, and leave standard output to the JSON.
func (p *program) streams() dialogue.Streams {
	if p.json {
		return dialogue.Streams{In: p.stdin, Screen: p.stderr, Out: p.errs, Errs: p.errs}
	}
	return dialogue.Streams{In: p.stdin, Screen: p.stdout, Out: p.out, Errs: p.errs}
}

func (p *program) runAtPrompts(command dialogue.Command) (saved.Session, error) {
	child := &program{
		stdin: p.stdin, stdout: p.streams().Screen, stderr: p.stderr, out: command.Out, errs: command.Errs,
		atPrompts: true, sure: command.Sure, app: p.app.Following(command.Seen), board: p.board,
	}
	err := child.execute(command.Words)
	return child.app.Seen, err
}

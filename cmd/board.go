package cmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/live"
	"github.com/example/rummy/cmd/internal/view"
)

type boardFlags struct {
	share  bool
	listen string
}

func (p *program) boardCommand() *cobra.Command {
	var flags boardFlags
	c := &cobra.Command{
		Use:   "board [share]",
		Short: "Show the game live on another screen, or on everyone's phones",
		Long: "The page follows the current session, and has a box for questions to the referee. Nothing can be changed from it. " +
			"It is for this machine only, unless it is shared. It is served until Ctrl-C, or until the prompts end.",
		Example: `rummy board
rummy board --share
rummy board --listen 192.168.1.20:8080`,
		Args: takes(0, 1), ValidArgsFunction: p.complete(1, oneOf("share")),
		RunE: func(c *cobra.Command, args []string) error {
			if len(args) > 0 && !strings.EqualFold(args[0], "share") {
				return fmt.Errorf(`There is no board %.40q. Type just "board", or for phones "board share".`, args[0])
			}
			flags.share = flags.share || len(args) > 0
			return p.serveBoard(c, flags)
		},
	}
	c.Flags().BoolVar(&flags.share, "share", false, "listen on the home network, and print a QR code for phones")
	c.Flags().StringVar(&flags.listen, "listen", "", "listen just at `HOST:PORT`; port 0 takes a free one")
	return c
}

// address returns where the board is to listen. It looks at the machine's networks only if it is to be shared.
func (f boardFlags) address(interfaces func() []live.Interface) (string, error) {
	switch {
	case f.listen != "":
		return f.listen, live.CheckAddress(f.listen)
	case !f.share:
		return live.ThisMachine, nil
	}
	address, err := live.HomeAddress(interfaces())
	if err != nil {
		return "", refused(err.Error())
	}
	return address, nil
}

func (p *program) serveBoard(c *cobra.Command, flags boardFlags) error {
	address, err := flags.address(live.Interfaces)
	switch {
	case err != nil:
		return err
	case p.atPrompts && c.Flags().Changed("session"):
		return errors.New("At the prompts the board follows the current session. Leave out --session.")
	case p.atPrompts:
		return p.announceBoard(address, flags, "It is there until you quit.")
	case c.Flags().Changed("session"):
		if _, err := p.app.Load(); err != nil {
			return err
		}
	}
	serving, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	p.board = live.New(p.app, p.app.Session)
	defer p.board.Close()
	if err := p.announceBoard(address, flags, "Ctrl-C stops it."); err != nil {
		return err
	}
	<-serving.Done()
	return nil
}

// announceBoard listens, and says where. With no flags, it also opens the page.
func (p *program) announceBoard(address string, flags boardFlags, howLong string) error {
	url, err := p.board.Listen(address)
	if err != nil {
		return err
	}
	if p.json {
		return errors.Join(p.out.JSON(view.BoardJSON{URL: url}), p.out.Flush())
	}
	if err := p.out.Board(url, flags.share || live.IsShared(url)); err != nil {
		return err
	}
	p.out.Line("%s", howLong)
	if flags == (boardFlags{}) {
		// A browser may run until it is closed, and must not take the terminal. If none opens, the address is on the screen.
		go func() { _ = openInBrowser(url, url, nil, io.Discard) }()
	}
	return p.out.Flush()
}

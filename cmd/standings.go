package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/view"
)

type standingsFlags struct {
	format, output string
	rounds, chart  bool
}

func (p *program) standingsCommand() *cobra.Command {
	var flags standingsFlags
	c := &cobra.Command{
		Use:   "standings",
		Short: "Show the places, the sheet or a chart, or a page to print",
		Example: `rummy standings
rummy standings --rounds --chart
rummy standings --format html --output friday.html`,
		Args: takes(0, 0), RunE: func(*cobra.Command, []string) error { return p.standings(flags) },
	}
	c.Flags().StringVar(&flags.format, "format", "", "the `FORMAT`: text, csv or html; by default, what the output's name ends in")
	c.Flags().StringVar(&flags.output, "output", "", "write to this `FILE`")
	c.Flags().BoolVar(&flags.rounds, "rounds", false, "add the sheet, round by round")
	c.Flags().BoolVar(&flags.chart, "chart", false, "add a chart of the totals")
	p.completeFlag(c, "format", oneOf("text", "csv", "html"))
	return c
}

// chosenFormat falls back on the output's name, and then on the way that the command is to answer.
func (p *program) chosenFormat(flags standingsFlags) (string, error) {
	format, ending := strings.ToLower(flags.format), strings.ToLower(filepath.Ext(flags.output))
	switch {
	case format == "" && (ending == ".html" || ending == ".htm"):
		return "html", nil
	case format == "" && ending == ".csv":
		return "csv", nil
	case (format == "" || format == "text") && p.json:
		return "json", nil
	case format == "":
		return "text", nil
	case format != "text" && format != "csv" && format != "html":
		return "", fmt.Errorf("There is no format %.20q. Type text, csv or html, or --json.", flags.format)
	case p.json && !isFile(flags.output):
		return "", errors.New("With --json, nothing else can be printed. Leave it out, or add --output FILE.")
	}
	return format, nil
}

func (p *program) standings(flags standingsFlags) error {
	format, err := p.chosenFormat(flags)
	if err != nil {
		return err
	}
	s, err := p.app.Load()
	if err != nil {
		return err
	}
	var data []byte
	switch {
	case format == "csv" && isFile(flags.output):
		data = sheet.ForFile(sheet.Write(s.Session))
	case format == "csv":
		data = sheet.Write(s.Session)
	case format == "html":
		data, err = view.Page(s)
	case isFile(flags.output):
		var text bytes.Buffer
		into := *p
		into.out = view.New(&text)
		err = errors.Join(into.showStandings(s, flags), into.out.Flush())
		data = text.Bytes()
	default:
		return p.showStandings(s, flags)
	}
	if err != nil {
		return err
	}
	return p.deliver(data, flags.output, "the standings, as "+format+",")
}

func (p *program) showStandings(s saved.Session, flags standingsFlags) error {
	if p.json {
		return p.out.JSON(view.Standings(s))
	}
	p.out.Title(s)
	p.out.SetAside(s)
	if flags.rounds {
		p.out.Sheet(s)
	}
	if flags.chart {
		p.out.Chart(s)
	}
	p.out.Standings(s)
	p.out.Evening(p.app.Rematches(s))
	return nil
}

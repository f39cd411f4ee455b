package cmd

import (
	"github.com/spf13/cobra"

	"github.com/example/rummy/cmd/internal/page"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/view"
)

type standingsFlags struct {
	outputFlags
	rounds, chart bool
}

func (p *program) standingsCommand() *cobra.Command {
	var flags standingsFlags
	c := &cobra.Command{
		Use:   "standings",
		Short: "Show the places, the sheet or a chart, or a page to print",
		Example: `rummy standings
rummy standings --rounds --chart
rummy standings --format html --output friday.html
rummy standings --open`,
		Args: takes(0, 0), RunE: func(*cobra.Command, []string) error { return p.standings(flags) },
	}
	p.addOutputFlags(c, &flags.outputFlags, formatText, formatCSV, formatHTML)
	c.Flags().BoolVar(&flags.rounds, "rounds", false, "add the sheet, round by round")
	c.Flags().BoolVar(&flags.chart, "chart", false, "add a chart of the totals")
	return c
}

func (p *program) standings(flags standingsFlags) error {
	to, err := p.destination(flags.outputFlags, "the standings")
	if err != nil {
		return err
	}
	s, err := p.app.Load()
	if err != nil {
		return err
	}
	switch to.format {
	case formatCSV:
		return p.deliver(to, sheet.Write(s.Session))
	case formatHTML:
		html, err := page.Game(s)
		if err != nil {
			return err
		}
		return p.deliver(to, html)
	case formatJSON:
		return p.deliverJSON(to, view.Standings(s))
	}
	return p.deliverText(to, func(out *view.Printer) { p.printStandings(out, s, flags) })
}

func (p *program) printStandings(out *view.Printer, s saved.Session, flags standingsFlags) {
	out.Title(s)
	out.SetAside(s)
	if flags.rounds {
		out.Sheet(s)
	}
	if flags.chart {
		out.Chart(s)
	}
	out.Standings(s)
	out.Rematches(p.app.Rematches(s))
}

package cmd

import "github.com/example/rummy/cmd/internal/ledger"

// This file keeps the prompts from doing again what another terminal has just done.

// isBehind reports whether another terminal has changed the session since the person last saw it.
func (d *dialogue) isBehind(s ledger.Stored) bool {
	return s.Number == d.session && d.seen.Session != nil && len(s.Events()) != len(d.seen.Events())
}

// catchUp says what the other terminal did, and asks whether to save as well, so that one real round is not entered twice.
func (d *dialogue) catchUp(now ledger.Stored) error {
	d.out.Line("Another terminal has changed this game meanwhile:")
	for _, entry := range now.Log()[min(len(d.seen.Events()), len(now.Events())):] {
		d.out.Line("  %s", entry.Text)
	}
	d.follow(now)
	sure, err := d.confirm("Still make your change?", "Type no if the other terminal has done the same already, or yes to make yours after it.")
	if err != nil || sure {
		return err
	}
	d.out.Line("Yours is not saved.")
	d.out.Standings(d.seen)
	return errMoved
}

func (d *dialogue) joinOrStartRematch() error {
	current, err := d.ledger.Load(ledger.Current)
	if err != nil || current.About().RematchOf != d.seen.About().ID || current.Standings().Finished {
		return d.rematch()
	}
	d.out.Line("The rematch has been started already.")
	d.follow(current)
	return d.showStandings(current, standingsFlags{})
}

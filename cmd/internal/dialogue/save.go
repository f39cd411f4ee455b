package dialogue

import (
	"errors"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
)

// save commits a change, and only then prints it. It leaves out the parts of a round that the echo has shown already.
func (d *dialogue) save(change app.Change, echo *view.Echo) (outcome, error) {
	before, after, err := d.app.Following(d.seen).Commit(change)
	var overtaken *app.Overtaken
	switch {
	case errors.As(err, &overtaken):
		return d.catchUp(overtaken.Now, func() (outcome, error) { return d.save(change, echo) })
	case err != nil:
		return again, err
	}
	d.follow(after)
	d.out.Change(before, after, echo)
	d.explainBarredRebuys(before, after)
	d.out.Rematches(d.app.Rematches(after))
	return moved, nil
}

// catchUp says what another terminal has done, and asks whether to go ahead as well, so that one real round is not entered twice.
func (d *dialogue) catchUp(now saved.Session, goAhead func() (outcome, error)) (outcome, error) {
	d.out.Line("Another terminal has changed this game meanwhile:")
	for _, entry := range now.Log()[min(len(d.seen.Events()), len(now.Events())):] {
		d.out.Line("  %s", entry.Text)
	}
	d.follow(now)
	sure, came := d.confirm("Still make your change?", "Type no if the other terminal has done the same already, or yes to make yours after it.")
	switch {
	case sure:
		return goAhead()
	case came == stopped:
		return stopped, nil
	}
	d.out.Line("Yours is not saved.")
	if d.seen.Session != nil {
		d.out.Standings(d.seen)
	}
	return moved, nil
}

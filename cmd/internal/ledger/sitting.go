package ledger

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/saved"
)

// A sitting is every game that has been opened, changed or imported at the prompts, as the file last had it. The prompts
// stay open for hours, in which a sync folder may replace the file with one that lacks some of those games.
// The key is the ID of a game's first event, which its copies share. A nil sitting remembers nothing.
type sitting map[string][]saved.Session

// BeginSitting has the ledger remember each game that it stores from now on, for [Ledger.PutBack].
func (l *Ledger) BeginSitting() { l.sitting = sitting{} }

// remember adds a game, in place of its earlier states.
func (s sitting) remember(game saved.Session) {
	if s != nil {
		root := game.About().ID
		s[root] = append(slices.DeleteFunc(s[root], game.Continues), game)
	}
}

func (s sitting) forget(numbers ...int) {
	for root, copies := range s {
		s[root] = pie.FilterNot(copies, func(game saved.Session) bool { return slices.Contains(numbers, game.Number) })
	}
}

// before returns the games whose numbers are below a limit, in order.
func (s sitting) before(limit int) []saved.Session {
	games := pie.Filter(slices.Concat(pie.Values(s)...), func(game saved.Session) bool { return game.Number < limit })
	slices.SortFunc(games, func(a, b saved.Session) int { return cmp.Compare(a.Number, b.Number) })
	return games
}

// PutBack adds whatever the file lacks of the sitting's games whose numbers are below a limit, in one transaction.
// A game that has been deleted on purpose is forgotten, and is no error. The current session stays as it is.
func (l *Ledger) PutBack(limit int) error {
	games, how := l.sitting.before(limit), creating
	if len(games) > 0 && !l.isDeleted() {
		how = changing
		err := l.transact(reading, func(tx *transaction) (err error) {
			games, err = l.lacking(tx, games)
			return err
		})
		if err != nil {
			return err
		}
	}
	if len(games) == 0 {
		return nil
	}
	var merged []saved.Imported
	var damaged error // in one game, which need not keep the others out
	err := l.transact(how, func(tx *transaction) error {
		for _, game := range games {
			result, err := (&Intake{tx: tx}).Merge(game)
			switch {
			case errors.As(err, new(unreadable)):
				damaged = err
			case err != nil:
				return err
			default:
				merged = append(merged, result)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, result := range merged {
		l.sitting.remember(result.Stored)
	}
	l.tellOfPutBack(merged)
	return l.explain(damaged)
}

// lacking returns the games whose last event is not where it was, and forgets those that have been deleted on purpose.
// It replays nothing, because it runs before every command, and an import may have brought in years of games.
func (l *Ledger) lacking(tx *transaction, games []saved.Session) (lacking []saved.Session, err error) {
	findLast, err := tx.prepared(`SELECT EXISTS (SELECT * FROM sessions JOIN events ON session = id
		WHERE id = ? AND root = ? AND seq = ? AND json_valid(event) AND event ->> 'id' = ?)`)
	if err != nil {
		return nil, err
	}
	var deleted saved.Numbers
	for _, game := range games {
		var isThere bool
		events := game.Events()
		if err := findLast.QueryRow(game.Number, game.About().ID, len(events), pie.Last(events).Stamp().ID).Scan(&isThere); err != nil {
			return nil, err
		}
		if isThere {
			continue
		}
		switch wasDeleted, err := tx.wasDeleted(game); {
		case err != nil:
			return nil, err
		case wasDeleted:
			deleted = append(deleted, game.Number)
		default:
			lacking = append(lacking, game)
		}
	}
	if deleted != nil {
		l.sitting.forget(deleted...)
		l.Notify(fmt.Sprintf("Another terminal or program has deleted %s.", deleted))
	}
	return lacking, nil
}

// tellOfPutBack gives a notice for each game that went on differently in the file, and one for all the rest.
func (l *Ledger) tellOfPutBack(merged []saved.Imported) {
	var numbers saved.Numbers
	for _, result := range merged {
		if len(merged) == 1 || result.Outcome == saved.Forked {
			l.Notify(l.replaced(result, "an earlier game"))
		} else {
			numbers = append(numbers, result.Stored.Number)
		}
	}
	if numbers != nil {
		l.Notify(l.sentence(hasBeenReplaced+" What it lacked of other games has been put back, in %s.", numbers))
	}
}

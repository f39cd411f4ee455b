package ledger

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/scoring"
)

func TestReadingMakesNoFile(t *testing.T) {
	f := newFile(t)
	_, err := f.Load(Current)
	list, errList := f.List()
	errDryRun := f.Importing(true, func(in *Intake) error {
		_, err := in.Merge(saved.Session{Session: game(t, someDay)})
		return err
	})
	if _, missing := os.Stat(f.path); !errors.Is(err, ErrNoSession) || list != nil || errList != nil || errDryRun != nil || missing == nil {
		t.Errorf("%v; %v, %v; %v; %v", err, list, errList, errDryRun, missing)
	}
}

func TestTheListNamesTheWinners(t *testing.T) {
	f := newFile(t)
	f.create(game(t, "2026-05-01", 60, 60))
	f.create(game(t, "2026-05-02", 60))
	list, err := f.List()
	must(t, err)
	if got := fmt.Sprint(list[0].Winners, list[1].Winners); got != "[] [Ann]" {
		t.Errorf("the winners are %s", got)
	}
}

func TestAChangeToManySessionsIsAllOrNothing(t *testing.T) {
	f, refusal := newFile(t), errors.New("no")
	for points := range 3 {
		f.create(game(t, someDay, points+1))
	}
	changeAll := func(third error) ([]saved.Session, error) {
		return f.ChangeAll("", "", func(s saved.Session) (*scoring.Session, error) {
			switch {
			case s.Number == 2:
				return s.Session, nil
			case s.Number == 3 && third != nil:
				return nil, third
			}
			return withRound(s.Session, someDay, 10)
		})
	}
	if changed, err := changeAll(refusal); !errors.Is(err, refusal) || changed != nil {
		t.Errorf("refused: %s, %v", totals(changed...), err)
	}
	f.wantTotals("1:1 2:2 3:3")
	if changed, err := changeAll(nil); err != nil || totals(changed...) != "1:11 3:13" {
		t.Errorf("accepted: %s, %v", totals(changed...), err)
	}
	f.wantTotals("1:11 2:2 3:13")
}

func (f *file) merge(dryRun bool, s saved.Session) (result saved.Imported) {
	f.t.Helper()
	must(f.t, f.Importing(dryRun, func(in *Intake) (err error) {
		result, err = in.Merge(s)
		return err
	}))
	return result
}

func TestAMergeAddsOnlyWhatTheFileLacks(t *testing.T) {
	there := newFile(t)
	early := there.create(game(t, someDay, 5))
	later := there.addRound(1, someDay, 10)
	other := early
	other.Session, _ = withRound(early.Session, someDay, 20)

	here := newFile(t)
	for _, step := range []struct {
		s             saved.Session
		result, total string
	}{
		{early, "added 0", "1:5"},
		{later, "extended 0", "1:15"},
		{early, "skipped 0", "1:15"},
		{other, "forked 1", "1:15 2:25"},
		{other, "skipped 1", "1:15 2:25"},
		{later, "skipped 2", "1:15 2:25"},
	} {
		for _, dryRun := range []bool{true, false} {
			if got := here.merge(dryRun, step.s); fmt.Sprint(got.Outcome, " ", got.From) != step.result {
				t.Errorf("dry run %v: %s %d, want %s", dryRun, got.Outcome, got.From, step.result)
			}
		}
		here.wantTotals(step.total)
	}
}

func TestEachHandsOverEverySessionOnceAndHoldsNoLock(t *testing.T) {
	f, long := newFile(t), make([]*int, 2)
	long[0], long[1] = new(0), new(1)
	sheet := scoring.Sheet{}
	for range 1100 { // so that there are two batches
		sheet.Rows = append(sheet.Rows, long)
	}
	for range 3 {
		setup := scoring.Setup{Rules: game(t, someDay).Rules(), Players: []string{"Ann", "Bob"}}
		session, err := scoring.FromSheet(func() scoring.Stamp { return eveningOf(someDay) }, setup, sheet)
		must(t, err)
		f.create(session)
	}
	var visits []string
	passedOver, err := f.Each(func(s saved.Session, isCurrent bool) error {
		visits = append(visits, fmt.Sprint(totals(s), " ", isCurrent))
		_, err := At(f.path).Resume(3)
		return err
	})
	if got := fmt.Sprint(visits); err != nil || passedOver != nil || got != "[1:1100 false 2:1100 false 3:1100 true]" {
		t.Errorf("%s, %v, %v", got, passedOver, err)
	}
}

package ledger

import (
	"strings"
	"testing"
)

func TestAGameIsFoundOrPutBackInAFileThatHasBeenSyncedOver(t *testing.T) {
	begun := game(t, someDay, 1)
	played, _ := withRound(begun, someDay, 2)
	ahead, _ := withRound(played, someDay, 4)
	apart, _ := withRound(begun, someDay, 8)
	for name, c := range map[string]struct {
		fill               func(theirs *file)
		found, all, notice string
	}{
		"the same":           {func(f *file) { f.create(played) }, "1:3", "1:3", ""},
		"ahead":              {func(f *file) { f.create(ahead) }, "1:7", "1:7", ""},
		"behind":             {func(f *file) { f.create(begun) }, "1:3", "1:3", "put back, in session 1"},
		"gone on apart":      {func(f *file) { f.create(apart) }, "2:3", "1:9 2:3", "went on differently, in session 1"},
		"another game":       {func(f *file) { f.create(game(t, someDay, 20, 20)) }, "2:3", "1:40 2:3", "put back, in session 2"},
		"by another number":  {func(f *file) { f.create(game(t, someDay, 40)); f.create(ahead) }, "2:7", "1:40 2:7", "is session 2"},
		"its number deleted": {func(f *file) { f.create(game(t, someDay)); f.create(ahead); _ = f.Delete(1) }, "2:7", "2:7", "is session 2"},
	} {
		t.Run(name, func(t *testing.T) {
			ours, theirs := newFile(t), newFile(t)
			seen := ours.create(played)
			c.fill(theirs)
			ours.overwrite(theirs.bytes())
			now, err := ours.Recover(seen)
			must(t, err)
			notice := strings.Join(ours.notices, "\n")
			if totals(now) != c.found || !strings.Contains(notice, c.notice) || (notice == "") != (c.notice == "") {
				t.Errorf("found %s, with %q; want %s, with %q", totals(now), notice, c.found, c.notice)
			}
			ours.wantTotals(c.all)
		})
	}
}

func TestAGameThatWasDeletedIsNotPutBack(t *testing.T) {
	f := newFile(t)
	seen := f.create(game(t, someDay, 1))
	must(t, At(f.path).Delete(1))
	if _, err := f.Recover(seen); err == nil || !strings.Contains(err.Error(), "no session 1") {
		t.Errorf("got %v", err)
	}
	f.wantTotals("")
}

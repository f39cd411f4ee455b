package cmd_test

import "testing"

// The files in testdata/format3 are never written again. If a test here fails, mend the code.

func (t table) wantFormat3() {
	t.Helper()
	t.wantAsKept("3")
	t.must("edit 1 Dee: held 30 --session 1")
	if got := t.standings("--session", "1").Rounds[0].Points["Ann"]; got != 1470 { // her stored counts are scored again
		t.Errorf("after an edit Ann has %d, want 1470", got)
	}
	t.must("edit 1 Cy: 90 --session 4")
	if got := t.standings("--session", "4").Rounds[0].Points["Bob"]; got != 55 { // and so are his stored cards
		t.Errorf("after an edit Bob has %d, want 55", got)
	}
}

func TestAScoreFileOfFormat3OpensWhole(t *testing.T) { tableOfFormat(t, "3").wantFormat3() }

func TestAnExportOfFormat3ComesInWholeWithItsPresets(t *testing.T) {
	importWithPresets(t, "3", "short-phases", "yard", "hearts").wantFormat3()
}

func TestARulesFileOfFormat3GivesTheRulesThatItGave(t *testing.T) {
	wantRulesAsKept(t, "3", func(name string, was map[string]string) {
		switch name { // these were started with a flag
		case "pad":
			was["teams"] = `"none"`
		case "rummy":
			was["packs"] = `"auto"`
		}
	})
}

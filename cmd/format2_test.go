package cmd_test

import "testing"

// The files in testdata/format2 are never written again. If a test here fails, mend the code.

func (t table) wantFormat2() {
	t.Helper()
	t.wantAsKept("2")
	t.must("edit 2 Asha: drop --session 1")
	if got := t.standings("--session", "1").Rounds[1].Points["Chitra"]; got != 78 { // the stored cards are counted again, by the stored cut
		t.Errorf("after an edit Chitra has %d, want 78", got)
	}
}

func tableOfFormat2(t *testing.T) table { return tableOfFormat(t, "2") }

func TestAScoreFileOfFormat2OpensWhole(t *testing.T) { tableOfFormat2(t).wantFormat2() }

func TestAnExportOfFormat2ComesInWholeWithItsPresets(t *testing.T) {
	importWithPresets(t, "2", "pairs", "nans", "trios").wantFormat2()
}

func TestARulesFileOfFormat2GivesTheRulesThatItGave(t *testing.T) {
	wantRulesAsKept(t, "2", func(name string, was map[string]string) {
		if name == "kalooki" { // the preset had this rule wrong
			was["joker-swap"] = `"full-set"`
		}
	})
}

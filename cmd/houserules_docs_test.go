package cmd_test

import (
	"path/filepath"
	"regexp"
	"testing"
)

func TestTheManualsRulesFilesStartTheirPresets(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(read(t, "../docs/house-rules.md"), -1)
	presets := []string{"friday", "nans"}
	if len(blocks) != len(presets) {
		t.Fatalf("the page has %d rules files, want %d", len(blocks), len(presets))
	}
	for i, preset := range presets {
		path := filepath.Join(t.TempDir(), "rules.yaml")
		write(t, path, blocks[i][1])
		newTable(t).must("new " + preset + " Nan Bob --rules " + path)
	}
	for _, preset := range []string{"christmas", "nans"} {
		newTable(t).must("new " + preset + " Nan Bob --rules ../examples/house-rules.yaml")
	}
}

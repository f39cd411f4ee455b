package cmd

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/view"
)

// isFile reports whether the value of --output names a file, and not standard output.
func isFile(output string) bool { return output != "" && output != "-" }

// deliver writes data where --output says, whole or not at all.
func (p *program) deliver(data []byte, output, what string) error {
	if !isFile(output) {
		_, err := p.out.Write(data)
		return err
	}
	if err := p.spareScores(output); err != nil {
		return err
	}
	if err := textfile.Write(output, data); err != nil {
		return err
	}
	if p.json {
		return p.out.JSON(view.WrittenJSON{Output: output})
	}
	p.out.Line("Wrote %s to %s.", what, output)
	return nil
}

// spareScores refuses to write to the score file or its journal, by any name, and even before it exists.
func (p *program) spareScores(path string) error {
	scores := p.app.Ledger.Path()
	name := strings.TrimSuffix(filepath.Base(path), "-journal")
	if isSameFile(path, scores) || name == filepath.Base(scores) && isSameFile(filepath.Dir(path), filepath.Dir(scores)) {
		return fmt.Errorf("%s is the score file, and writing to it would destroy every score. Name another file.", path)
	}
	return nil
}

func isSameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

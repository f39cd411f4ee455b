package cmd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/example/rummy/cmd/internal/textfile"
)

// A destination is where a command's answer goes, and in what form.
type destination struct {
	format format
	file   string // empty for standard output
	what   string // "the standings"
	open   bool   // in the browser, from a temporary file if none is named
}

// destination checks --format and --output, so that a mistake in them is found before any work is done.
func (p *program) destination(flags outputFlags, what string) (destination, error) {
	chosen, err := flags.chosenFormat(p.json)
	if err != nil {
		return destination{}, err
	}
	to := destination{format: chosen, file: flags.output, what: what, open: flags.open}
	if to.file == "-" {
		to.file = ""
	}
	if to.file != "" {
		if err := p.spareScores(to.file); err != nil {
			return to, err
		}
		if p.isStandardOutput(to.file) {
			to.file = ""
		}
	}
	if _, isStream := textfile.Descriptor(to.file); to.open && flags.output != "" && (to.file == "" || isStream) {
		return to, errors.New("A browser needs a file to open. Give --output one, or leave it out.")
	}
	if p.json && !to.open && to.file == "" && to.format != formatJSON {
		return to, errors.New("With --json, nothing else can be printed. Leave it out, or add --output FILE.")
	}
	return to, nil
}

// isStandardOutput is true of /dev/stdout, and of the file that the shell is sending the output to.
func (p *program) isStandardOutput(path string) bool {
	if number, isOpen := textfile.Descriptor(path); isOpen && number == 1 {
		return true
	}
	stdout, isFile := p.stdout.(*os.File)
	if !isFile {
		return false
	}
	open, errOpen := stdout.Stat()
	named, errNamed := os.Stat(path)
	return errOpen == nil && errNamed == nil && os.SameFile(open, named)
}

// spareScores refuses to write to the score file or its journal, by any name, and even before it exists.
func (p *program) spareScores(path string) error {
	target, scores := textfile.Target(path), textfile.Target(p.app.Paths.Scores)
	sameName := strings.TrimSuffix(filepath.Base(target), "-journal") == filepath.Base(scores)
	if isSameFile(path, scores) || sameName && isSameFile(filepath.Dir(target), filepath.Dir(scores)) {
		return fmt.Errorf("%s is the score file, and writing to it would destroy every score. Name another file.", path)
	}
	return nil
}

func isSameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

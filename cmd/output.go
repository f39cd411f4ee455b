package cmd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/view"
)

// A destination is where a command's answer goes, and in what form.
type destination struct {
	format format
	file   string // empty for standard output
	what   string // "the standings"
	open   bool   // in the browser, from a temporary file if none is named
}

// destination settles --format and --output, so that a mistake in them is found before any work is done.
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
	target, scores := textfile.Target(path), textfile.Target(p.app.Ledger.Path())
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

// deliver sends a page or a CSV file on its way.
func (p *program) deliver(to destination, data []byte) error {
	if to.open {
		return p.deliverToBrowser(to, data)
	}
	if to.format == formatCSV && to.file != "" {
		data = sheet.ForFile(data)
	}
	return p.deliverFrom(to, func(out io.Writer) error {
		_, _ = out.Write(data) // the flush reports a failure
		return nil
	})
}

// deliverText sends on its way whatever show prints.
func (p *program) deliverText(to destination, show func(*view.Printer)) error {
	if to.file == "" {
		show(p.out)
		return nil
	}
	return p.deliverFrom(to, func(file io.Writer) error {
		out := view.New(file)
		show(out)
		return out.Flush()
	})
}

func (p *program) deliverJSON(to destination, value any) error {
	return p.deliverFrom(to, func(file io.Writer) error {
		out := view.New(file)
		return errors.Join(out.JSON(value), out.Flush())
	})
}

// deliverFrom writes a file whole or not at all, and says so. To a stream it adds nothing, for that would join what was written.
func (p *program) deliverFrom(to destination, fill func(io.Writer) error) error {
	if to.file == "" {
		return fill(p.out)
	}
	if err := textfile.WriteFrom(to.file, fill); err != nil {
		return err
	}
	if p.json {
		return p.out.JSON(view.WrittenJSON{Output: to.file})
	}
	if _, isStream := textfile.Descriptor(to.file); !isStream {
		p.out.Line("Wrote %s, as %s, to %s.", to.what, to.format, to.file)
	}
	return nil
}

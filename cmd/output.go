package cmd

import (
	"errors"
	"io"

	"github.com/example/rummy/cmd/internal/sheet"
	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/cmd/internal/view"
)

// deliver writes a page or a CSV file to its destination.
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

// deliverText writes whatever show prints to the destination.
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

// deliverFrom writes a file whole or not at all, and says so. After writing to a stream such as /dev/stderr it says
// nothing, because the message could end up in the same place as the data.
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

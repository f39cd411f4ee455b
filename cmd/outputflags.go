package cmd

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"
	"github.com/spf13/cobra"
)

type format string

const (
	formatText format = "text"
	formatCSV  format = "csv"
	formatHTML format = "html"
	formatJSON format = "json" // which every command has, by --json
)

// outputFlags are --format, --output and --open, for a command that can answer in several forms, or into a file.
type outputFlags struct {
	format, output string
	open           bool
	offered        []format // by --format; a command with none writes only JSON
}

func (p *program) addOutputFlags(c *cobra.Command, flags *outputFlags, offered ...format) {
	flags.offered = offered
	c.Flags().StringVar(&flags.output, "output", "", "write to this `FILE`")
	if len(offered) > 0 {
		c.Flags().StringVar(&flags.format, "format", "", "the `FORMAT`: "+flags.choices()+"; by default, what the output's name ends in")
		p.completeFlag(c, "format", oneOf(flags.names()...))
	}
	if slices.Contains(offered, formatHTML) {
		c.Flags().BoolVar(&flags.open, "open", false, "write the page, and open it in the browser to print")
	}
}

func (f outputFlags) names() []string { return pie.Strings(f.offered) }

func (f outputFlags) choices() string { return english.WordSeries(f.names(), "or") }

// chosenFormat goes by --format, else by the ending of the output's name, else by --json.
func (f outputFlags) chosenFormat(json bool) (format, error) {
	usual := formatText
	if json || len(f.offered) == 0 {
		usual = formatJSON
	}
	given, promised := format(strings.ToLower(f.format)), promisedBy(f.output)
	switch {
	case f.open && cmp.Or(given, promised, formatHTML) != formatHTML:
		return "", errors.New("--open is for the page, which is HTML. Leave out --format, and end any output's name in .html.")
	case f.open:
		return formatHTML, nil
	case given == formatText:
		return usual, nil
	case slices.Contains(f.offered, given):
		return given, nil
	case given != "":
		return "", fmt.Errorf("There is no format %.20q. Type %s, or --json.", f.format, f.choices())
	case promised == "":
		return usual, nil
	case promised == formatJSON, slices.Contains(f.offered, promised):
		return promised, nil
	}
	return "", f.cannotWrite(promised)
}

// promisedBy returns the format that a file's ending stands for, or "" if plain text would do.
func promisedBy(path string) format {
	ending := strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), ".")
	switch ending {
	case "htm":
		return formatHTML
	case "html", "csv", "json", "tsv", "xml", "yaml", "yml",
		"xlsx", "xlsm", "xls", "ods", "numbers",
		"pdf", "ps", "doc", "docx", "odt", "rtf", "pages", "ppt", "pptx", "odp",
		"png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "tif", "tiff", "heic",
		"zip", "gz", "tgz", "xz", "bz2", "7z":
		return format(ending)
	}
	return ""
}

func (f outputFlags) cannotWrite(promised format) error {
	if len(f.offered) == 0 {
		return fmt.Errorf("An export is JSON, and cannot be a .%s file. End its name in .json. "+
			"For a spreadsheet use standings --format csv; for a page to print, or to save as a PDF from your browser, --format html.", promised)
	}
	advice := "Use --format html with a name that ends in .html, open that in your browser, and print it or save it as a PDF."
	if slices.Contains(f.offered, formatCSV) {
		advice += " For a spreadsheet, use --format csv."
	}
	return fmt.Errorf("This cannot be written as a .%s file. %s", promised, advice)
}

package grid

import (
	"strconv"
	"strings"
	"time"
)

// This file shows a workbook's numbers as their formats do: as dates, as money or as percentages.

// show writes a number to the fifteen digits that a spreadsheet trusts, so that a formula's 24.999999999999996 is 25.
func (w *workbook) show(number float64, style uint) string {
	var f format
	if style < uint(len(w.formats)) {
		f = w.formats[style]
	}
	switch {
	case f.unit == "%":
		return strconv.FormatFloat(100*number, 'g', 15, 64) + "%"
	case !f.isDate || number < 0:
		return strings.TrimSpace(strconv.FormatFloat(number, 'g', 15, 64) + " " + f.unit)
	case number < 1:
		return serialTime(number).Format(time.TimeOnly)
	case w.Properties.From1904:
		number += 1462
	}
	return strings.TrimSuffix(serialTime(number).Format(time.DateTime), " 00:00:00")
}

// A format says whether a number is shown as a date, or with a unit.
type format struct {
	isDate bool
	unit   string // a currency, or %
}

func (w *workbook) readFormats(part string) error {
	type numberFormat struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Own   []numberFormat `xml:"numFmts>numFmt"`
		Cells []numberFormat `xml:"cellXfs>xf"`
	}
	err := w.decode(part, &styles)
	own := map[int]format{}
	for _, f := range styles.Own {
		own[f.ID] = formatOf(f.Code)
	}
	for _, style := range styles.Cells {
		f, isOwn := own[style.ID]
		if !isOwn {
			f = builtInFormat(style.ID)
		}
		w.formats = append(w.formats, f)
	}
	return err
}

// builtInFormat returns a format that the .xlsx standard gives by number alone.
func builtInFormat(id int) format {
	if id >= 5 && id <= 8 || id == 42 || id == 44 {
		return format{unit: "$"}
	}
	if id == 9 || id == 10 {
		return format{unit: "%"}
	}
	return format{isDate: id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58}
}

var (
	literals = pattern(`\[[^\]]*\]|"[^"]*"|[\\_*].`) // in a format: [Red], "pts", \-
	// notUnit matches everything in a format but its unit: _€ is a space as wide as €, [Red] a colour, and -409 a locale.
	notUnit     = pattern(`[_*].|\[[^$][^\]]*\]|\[\$|-[[:xdigit:]]+\]|[^\pL\p{Sc}]`)
	ownCurrency = pattern(`\[\$[^-\]]`) // [$SEK] or [$kr-414]
)

func formatOf(code string) format {
	bare := literals().ReplaceAllString(code, "")
	positive, _, _ := strings.Cut(code, ";")
	f := format{isDate: strings.ContainsAny(bare, "dmyhsDMYHS")}
	switch unit := notUnit().ReplaceAllString(positive, ""); {
	case strings.Contains(bare, "%"):
		f.unit = "%"
	case currency().MatchString(unit), ownCurrency().MatchString(positive):
		f.unit = unit
	}
	return f
}

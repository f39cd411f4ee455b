// Package page makes pages to print, and the live board: one file of HTML each, which needs no other. Only the board runs a script.
package page

import (
	"bytes"
	"embed"
	"html/template"

	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

//go:embed templates
var templates embed.FS

// render fills in one of the templates. The template escapes the content, so a name is never taken for HTML. The content needs a Title and a Subtitle.
func render[Content any](name string, content Content, cash view.Cash) ([]byte, error) {
	t, err := template.New(name).Funcs(template.FuncMap{
		"text": view.Harmless, "points": view.Points, "cash": cash,
		"day":     func(day scoring.Day) string { return view.DayAs(view.ShortDay, day) },
		"percent": func(part, whole int) int { return (100*part + whole/2) / whole },
		"signed":  func(amount houserules.Money) string { return view.Signed(amount, cash) },
	}).ParseFS(templates, "templates/"+name, "templates/*parts.html", "templates/*.css")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, content)
	return html.Bytes(), err
}

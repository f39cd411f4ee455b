package view

import (
	"bytes"
	_ "embed" // for the page's template
	"html/template"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

//go:embed page.html
var pageTemplate string

// A long sheet is cut into blocks that each fit a page, and that sit side by side where there is room.
const (
	blockRows    = 48
	blockPlayers = 8
)

type page struct {
	Title, Subtitle, Verdict string
	Players                  []pagePlayer
	Payments                 []scoring.Payment
	ForMoney                 bool
	Chart                    *drawing
	Uncharted                int
	Blocks                   []block
	SetAside                 []string
	Summary                  string
	Rules                    []pageRule
}

type pagePlayer struct {
	scoring.Standing
	Won    bool
	Remark string
}

type block struct {
	Names    []string
	Rows     []scoring.Row
	HasNotes bool
}

type pageRule struct {
	Key, Value string
	Changed    bool
}

// Page returns the session as one page of HTML that needs no other file.
func Page(s saved.Session) ([]byte, error) {
	standings, rules := s.Standings(), s.Rules()
	p := page{
		Title: title(s), Subtitle: phrases(s.About().Started.Local().Format("Monday 2 January 2006"), english.Plural(standings.RoundsPlayed, "round", "")),
		Payments: standings.Payments, ForMoney: len(standings.Payments) > 0, Uncharted: len(standings.Players) - maxLines,
		Blocks: cut(standings.Players, s.Rows()), SetAside: each(s.SetAside(), setAside),
		Summary: capital(phrases(rules.Summary(standings.Next.Table.Seated)...)), Rules: pageRules(rules),
	}
	if standings.Finished {
		p.Verdict = verdict(standings)
	} else if standings.Pool > 0 {
		p.Verdict = "The pool is " + standings.Pool.String() + "."
	}
	for _, player := range byPlace(standings) {
		rebuys := ""
		if player.Rebuys > 0 {
			rebuys = english.Plural(player.Rebuys, "rebuy", "")
		}
		p.Players = append(p.Players, pagePlayer{player, slices.Contains(standings.Winners, player.Name), phrases(remark(rules, standings, player), rebuys)})
	}
	if standings.RoundsPlayed > 0 {
		p.Chart = draw(charted(s), standings.RoundsPlayed)
	}
	t, err := template.New("page").Funcs(template.FuncMap{"change": change, "signed": signed, "text": harmless}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, p)
	return html.Bytes(), err
}

func cut(players []scoring.Standing, rows []scoring.Row) (blocks []block) {
	for from := 0; from < len(players); from += blockPlayers {
		to := min(from+blockPlayers, len(players))
		for some := range slices.Chunk(rows, blockRows) {
			b := block{Names: each(players[from:to], func(p scoring.Standing) string { return p.Name })}
			for _, row := range some {
				row.Cells = row.Cells[from:to]
				b.Rows, b.HasNotes = append(b.Rows, row), b.HasNotes || row.Note != ""
			}
			blocks = append(blocks, b)
		}
	}
	return blocks
}

func pageRules(rules houserules.Rules) (listed []pageRule) {
	for _, rule := range houserules.Declared() {
		settings := rules.Of(rule)
		isChanged := func(s houserules.Setting) bool { return s.Origin != houserules.Default }
		if rule.Key() == "values" {
			listed = append(listed, pageRule{rule.Key(), rules.Values(), slices.ContainsFunc(settings, isChanged)})
			continue
		}
		for _, s := range settings {
			listed = append(listed, pageRule{s.Key, s.Value, isChanged(s)})
		}
	}
	return listed
}

package view

import (
	"bytes"
	"embed"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

//go:embed pages
var pages embed.FS

// render fills in one of the pages. It needs no other file, and what it is given stays text.
func render[Content any](name string, content Content, written cash) ([]byte, error) {
	t, err := template.New(name).Funcs(template.FuncMap{
		"text": harmless, "change": change, "cash": written,
		"signed": func(amount houserules.Money) string { return signed(amount, written) },
	}).ParseFS(pages, "pages/"+name, "pages/parts.html", "pages/style.css")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.Execute(&html, content)
	return html.Bytes(), err
}

type gamePage struct {
	Title, Subtitle      string
	Verdict, ClosedGames string
	Games                []string // "1st", "2nd", if several are scored side by side
	Sides                []pageSide
	Payments             []scoring.Payment
	Chart                *drawing
	Blocks               []block
	SetAside             []string
	Changed, Usual       []string // the rules
}

type pageSide struct {
	scoring.Side
	InGames       []int
	Won           bool
	Remark, Money string
}

// Page returns the session as one page of HTML.
func Page(s saved.Session) ([]byte, error) {
	standings, rules := s.Standings(), s.Rules()
	page := gamePage{
		Title: title(s), Subtitle: phrases(daysInWords(s.Days()), english.Plural(standings.RoundsPlayed, "round", "")),
		ClosedGames: closedGames(standings), Payments: standings.Payments,
		Blocks: cut(sheetOf(s)), SetAside: each(s.SetAside(), setAside),
	}
	page.Changed, page.Usual = rulesInWords(rules)
	if standings.Finished {
		page.Verdict = verdict(rules, standings)
	} else if standings.Pool > 0 {
		page.Verdict = "The pool is " + rules.Cash(standings.Pool) + "."
	}
	for i := range standings.Columns {
		page.Games = append(page.Games, humanize.Ordinal(i+1))
	}
	for _, side := range byPlace(standings) {
		page.Sides = append(page.Sides, sideOnPage(rules, standings, side))
	}
	if rounds := standings.RoundsPlayed; rounds > 0 {
		page.Chart = draw(charted(s), rounds, func(round int) string {
			if round%roundStep(rounds) != 0 {
				return ""
			}
			return strconv.Itoa(round)
		})
		page.Chart.Description, page.Chart.LeftOut = "A chart of the totals after each round", len(standings.Sides)-maxLines
	}
	return render("game.html", page, rules.Cash)
}

func sideOnPage(rules houserules.Rules, standings scoring.Standings, side int) pageSide {
	first := firstOf(standings, side)
	shown := pageSide{Side: standings.Sides[side], Won: slices.Contains(standings.Winners, first.Name), Remark: remark(rules, standings, side)}
	if first.Rebuys > 0 {
		shown.Remark = phrases(shown.Remark, english.Plural(first.Rebuys, "rebuy", ""))
	}
	for _, game := range standings.Columns {
		shown.InGames = append(shown.InGames, game.Totals[side])
	}
	var money []string
	for _, player := range standings.Players {
		if slices.Contains(shown.Players, player.Name) {
			money = append(money, signed(player.Money, rules.Cash))
		}
	}
	shown.Money = strings.Join(money, " & ")
	if len(money) > 1 && len(slices.Compact(money)) == 1 {
		shown.Money = money[0] + " each"
	}
	return shown
}

// rulesInWords returns those that differ from the book, with the table's own rulings, and then the rest.
func rulesInWords(rules houserules.Rules) (changed, usual []string) {
	changed, usual = rules.InWords()
	for _, setting := range rules.Settings() {
		if strings.HasPrefix(setting.Key, "rulings.") {
			changed = append(changed, setting.Value)
		}
	}
	return changed, usual
}

// A long sheet is cut into blocks that each fit a page, and that sit side by side where there is room.
const (
	blockRows    = 48
	blockColumns = 8
)

type block struct {
	scoreSheet
	HasNotes bool
}

// Sides returns how many columns each game has.
func (b block) Sides() int { return len(b.Names) / len(b.Games) }

// BeginsGame reports whether a column is the first of one of the games.
func (b block) BeginsGame(column int) bool { return column%b.Sides() == 0 }

func cut(sheet scoreSheet) (blocks []block) {
	width := blockColumns
	if sheet.Games != nil {
		width = len(sheet.Names)
	}
	for from := 0; from < len(sheet.Names); from += width {
		to := min(from+width, len(sheet.Names))
		for some := range slices.Chunk(sheet.Rows, blockRows) {
			b := block{scoreSheet: scoreSheet{Games: sheet.Games, Names: sheet.Names[from:to]}}
			for _, row := range some {
				row.Cells = row.Cells[from:to]
				if row.IsRound || slices.ContainsFunc(row.Cells, func(cell scoring.Cell) bool { return cell.Scored }) {
					b.Rows, b.HasNotes = append(b.Rows, row), b.HasNotes || row.Note != ""
				}
			}
			blocks = append(blocks, b)
		}
	}
	return blocks
}

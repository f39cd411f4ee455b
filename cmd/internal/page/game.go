package page

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

type gamePage struct {
	Title, Subtitle      string
	Verdict, ClosedGames string
	Figures              []view.Figure
	Sides                []pageSide
	Payments             []scoring.Payment
	Chart                *drawing
	Blocks               []block
	SetAside             []string
	Changed, Usual       []string // the rules
}

type pageSide struct {
	scoring.Side
	Index         int // in the figures
	Won           bool
	Remark, Money string
}

// Game returns a session's page: its standings, chart, sheet and rules.
func Game(s saved.Session) ([]byte, error) { return render("game.html", gameOnPage(s), s.Rules().Cash) }

func gameOnPage(s saved.Session) gamePage {
	standings, rules := s.Standings(), s.Rules()
	page := gamePage{
		Title: view.Title(s), Subtitle: view.DaysInWords(s.Days()) + " · " + english.Plural(standings.RoundsPlayed, "round", ""),
		ClosedGames: view.ClosedGames(standings), Payments: standings.Payments,
		Figures: view.Figures(rules, standings), Blocks: inBlocks(view.SheetOf(s)),
		SetAside: pie.Map(s.SetAside(), view.WhySetAside),
	}
	page.Changed, page.Usual = rulesInWords(rules, len(standings.Players))
	if standings.Finished {
		page.Verdict = strings.TrimSpace(view.Verdict(rules, standings) + " " + view.SincePaid(standings, rules.Cash))
	} else if standings.Pool > 0 {
		page.Verdict = "The pool is " + rules.Cash(standings.Pool) + "."
	}
	for _, side := range recap.ByPlace(standings) {
		page.Sides = append(page.Sides, sideOnPage(rules, standings, side))
	}
	if rounds := standings.RoundsPlayed; rounds > 0 {
		page.Chart = draw(recap.Totals(s.Session, view.MaxLines), rounds, func(round int) string {
			if round%roundStep(rounds) != 0 {
				return ""
			}
			return strconv.Itoa(round)
		})
		page.Chart.Description, page.Chart.LeftOut = "A chart of the totals after each round", len(standings.Sides)-view.MaxLines
	}
	return page
}

func sideOnPage(rules houserules.Rules, standings scoring.Standings, side int) pageSide {
	first := recap.FirstOf(standings, side)
	shown := pageSide{Side: standings.Sides[side], Index: side, Won: slices.Contains(standings.Winners, first.Name), Remark: view.Remark(rules, standings, side)}
	if first.Rebuys > 0 {
		shown.Remark = strings.TrimPrefix(shown.Remark+" · "+english.Plural(first.Rebuys, "rebuy", ""), " · ")
	}
	money := pie.Map(recap.PlayersOf(standings, shown.Side), func(p scoring.Standing) string { return view.Signed(p.Money, rules.Cash) })
	shown.Money = strings.Join(money, " & ")
	if len(money) > 1 && len(slices.Compact(money)) == 1 {
		shown.Money = money[0] + " each"
	}
	return shown
}

// rulesInWords returns the rules that differ from the defaults, with the table's own rulings, and then the other rules.
func rulesInWords(rules houserules.Rules, players int) (changed, usual []string) {
	changed, _ = rules.InWords()
	spelt, rest := withCardsSpeltOut(rules, players).InWords()
	usual = slices.DeleteFunc(append(spelt, rest...), func(phrase string) bool { return slices.Contains(changed, phrase) })
	for _, setting := range rules.Settings() {
		if strings.HasPrefix(setting.Key, "rulings.") {
			changed = append(changed, setting.Value)
		}
	}
	return changed, usual
}

// withCardsSpeltOut puts numbers in place of auto for the packs, the jokers and a fixed deal, so that the page says "2 packs".
func withCardsSpeltOut(rules houserules.Rules, players int) houserules.Rules {
	cards := rules.Referee(players)
	numbers := []houserules.Setting{{Key: "packs", Value: strconv.Itoa(cards.Packs)}, {Key: "jokers", Value: strconv.Itoa(cards.Jokers)}}
	if rules.Word("hand-size") == "auto" && rules.LastDeal() == 0 {
		numbers = append(numbers, houserules.Setting{Key: "hand-size", Value: strconv.Itoa(rules.HandSize(players, 1))})
	}
	spelt, err := rules.With(numbers...)
	if err != nil { // a sheet may have more players than the cards would go round
		return rules
	}
	return spelt
}

// A long sheet is cut into blocks that each fit a page, and that sit side by side where there is room.
const (
	blockRows    = 48
	blockColumns = 8
)

type block struct {
	view.ScoreSheet
	HasNotes bool
}

// Sides returns how many columns each game has.
func (b block) Sides() int { return len(b.Names) / len(b.Games) }

// BeginsGame reports whether a column is the first of one of the games.
func (b block) BeginsGame(column int) bool { return column%b.Sides() == 0 }

func inBlocks(sheet view.ScoreSheet) (blocks []block) {
	width := blockColumns
	if sheet.Games != nil {
		width = len(sheet.Names)
	}
	for from := 0; from < len(sheet.Names); from += width {
		to := min(from+width, len(sheet.Names))
		for some := range slices.Chunk(sheet.Rows, blockRows) {
			b := block{ScoreSheet: view.ScoreSheet{Games: sheet.Games, Names: sheet.Names[from:to]}}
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

package page

import (
	_ "embed" // the script
	"html/template"
	"slices"

	"github.com/example/rummy/cmd/internal/recap"
	"github.com/example/rummy/cmd/internal/saved"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/scoring"
)

// BoardScript is the one script that the board runs.
//
//go:embed templates/board.js
var BoardScript string

// Board is the page that follows a game. Its zero value is the page for when there is no game.
type Board struct {
	Notice string // about the score file

	Question string
	Answer   []view.Line

	Game *boardGame
}

type boardGame struct {
	gamePage
	Heading   []view.Line // of the next round
	LastRound int
	Working   []view.Line
	Evening   *recap.Season // once the game is over, if the evening was for money
	Rulebook  view.Rulebook

	cash view.Cash
}

// BoardOf returns the board of a game. The evening is that of the game's day, and is empty until the game is over.
func BoardOf(s saved.Session, evening recap.Season) Board {
	standings := s.Standings()
	game := &boardGame{gamePage: gameOnPage(s), cash: s.Rules().Cash}
	game.Rulebook = uncitedRulebook(s.Rules().Called(s.About().Preset), standings.Next.Table)
	if !standings.Finished {
		game.Verdict, game.ClosedGames = "", "" // the heading has both
		game.Heading = view.Lines(func(p *view.Printer) { p.Outcome(s) })
	}
	if evening.WasForMoney() {
		game.Evening, game.cash = &evening, evening.Cash
	}
	for _, row := range slices.Backward(s.Rows()) {
		if ruling, err := s.Round(row.Round); err == nil {
			game.LastRound, game.Working = row.Round, view.Lines(func(p *view.Printer) { p.Working(ruling) })
			break
		}
	}
	return Board{Game: game}
}

// HTML returns the whole page.
func (b Board) HTML() ([]byte, error) {
	content := struct {
		Board
		Title  string
		Script template.JS
	}{b, "Rummy", template.JS(BoardScript)}
	if b.Game == nil {
		return render("board.html", content, scoring.Season{}.Cash)
	}
	content.Title = b.Game.Title
	return render("board.html", content, b.Game.cash)
}

package sheet

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/scoring"
)

// This file parts the rounds into games, and gives each its players.

// maxGames keeps an import within a few hundred megabytes.
const maxGames = 100_000

var errTooManyGames = errors.New("the sheet is past the limit of 100,000 games. Split it in two.")

// A Game is what one session is made of.
type Game struct {
	scoring.Setup
	scoring.Sheet
	Row    int    // the row in which it begins
	Place  int    // its place in the sheet, counting from 1; or 0 if the sheet is one open session
	Winner string // whom the sheet names as the winner, if anyone
}

func (r *reader) makeGames() error {
	r.parts = [][]round{r.rounds}
	switch {
	case r.Options.Games:
		r.parts = slices.Collect(slices.Chunk(r.rounds, 1))
	case r.splits != noColumn:
		r.parts = runs(r.rounds)
	}
	if len(r.parts) > maxGames {
		return errTooManyGames
	}
	r.Games = make([]Game, 0, len(r.parts))
	for i, rounds := range r.parts {
		game, err := r.makeGame(rounds)
		if err != nil {
			return err
		}
		if r.Options.makesGames() {
			game.Place, game.Finished = i+1, true
		}
		r.Games = append(r.Games, game)
	}
	return nil
}

func (r *reader) makeGame(rounds []round) (Game, error) {
	game := Game{Setup: scoring.Setup{Name: r.sessionName()}, Row: pie.First(rounds).Number}
	seats := scorers(rounds)
	switch {
	case len(rounds) > scoring.MaxRounds:
		return game, fmt.Errorf("row %d begins a game that is past the limit of %s rounds a session. "+
			"Part it into games with --split COLUMN, or into two files.", game.Row, humanize.Comma(scoring.MaxRounds))
	case len(seats) >= 2:
	case len(r.Players) < 2:
		return game, errors.New("this sheet has the scores of one player only, and a game takes two.")
	case !r.Options.makesGames(), len(r.Players) == 2 && !r.Options.Games: // the others may have been left empty for scoring nothing
		seats = everyone(r.Players)
	default:
		return game, fmt.Errorf("row %d: only %s has a score in this game. Type the others', even if they are 0.", game.Row, r.Players[seats[0]])
	}
	game.Players = pick(r.Players, seats)
	for _, round := range rounds {
		game.Rows, game.Dates = append(game.Rows, pick(round.points, seats)), append(game.Dates, round.day)
	}
	return game, nil
}

// sessionName is the file's name, with the sheet's if one was chosen.
func (r *reader) sessionName() string {
	if r.Options.Sheet != "" {
		return filepath.Base(r.Options.Path) + ", " + r.Sheet
	}
	return filepath.Base(r.Options.Path)
}

// Named reports whether a session is named after this file, with or without the name of its sheet.
// Letter case is ignored, since A.csv and a.csv are one file on macOS and Windows.
func (r *Reading) Named(session string) bool {
	file := filepath.Base(r.Options.Path)
	return strings.EqualFold(session, oneLine(file)) || strings.EqualFold(session, oneLine(file+", "+r.Sheet))
}

// noteWinners gives each game the winner that a column names. A column with more names than there are games is about rounds.
func (r *reader) noteWinners() {
	winners := r.table.find(func(c column) bool { return c.role == winnerColumn && c.holdsNames() })
	if _, isWide := r.shape.(playerColumns); !isWide || winners.texts > len(r.Games)+len(r.totals) {
		return
	}
	for i, game := range r.Games {
		r.Games[i].Winner, _, _ = scoring.Match(pie.Last(r.parts[i]).Cell(winners.at), game.Players) // or nobody
	}
}

// scorers returns the seats of those who have a score in any of the rounds.
func scorers(rounds []round) (seats []int) {
	return pie.Filter(everyone(pie.First(rounds).points), func(seat int) bool {
		return slices.ContainsFunc(rounds, func(r round) bool { return r.points[seat] != nil })
	})
}

func everyone[T any](seated []T) []int { return pie.Sequence([]int{}, len(seated)) }

func pick[T any](items []T, places []int) []T {
	return pie.Map(places, func(at int) T { return items[at] })
}

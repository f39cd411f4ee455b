package dialogue

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring"
)

// This file is the first question of a set-up: which game, or which earlier table?

// The menu offers tablesOffered earlier tables, by number. The first tablesShown have a row each, and the rest share one.
const tablesOffered, tablesShown = 9, 4

func (s *setUp) askGame() outcome {
	q := offer("Game:", "Pick an earlier table, a game or a preset, or type any command, such as new gin Ann Bob, sessions or resume 3.")
	var tables []scoring.Setup
	if s.atTable {
		tables = s.app.RecentTables(tablesOffered)
	}
	q.Options = append(s.tableOptions(tables), s.gameOptions()...)
	q.owns = func(answer string) bool { return s.isLaterCommand(answer) && s.isGame(answer) }
	q.accept = func(answer string) (outcome, error) {
		answer = cmp.Or(answer, q.Options[0].Value)
		rules, err := s.app.GameRules(answer, nil)
		if err == nil {
			s.Rules, s.Preset, s.Name, s.isRepeat = rules.Rules, rules.Preset(), "", false
			return answered, nil
		}
		if number, _ := strconv.Atoi(answer); number >= 1 && number <= len(tables) {
			return answeredUnless(s.repeat(tables[number-1]))
		}
		if game, players := s.app.CutGame(strings.Fields(answer)); len(players) > 0 && s.isGame(game) {
			return s.command("new " + answer)
		}
		return again, err
	}
	return s.ask(q)
}

func (s *setUp) repeat(table scoring.Setup) error {
	if err := s.agree(table); err != nil {
		return err
	}
	s.regulars, s.isRepeat = table.Players, true
	s.out.Line("  %s. To change the players, type <.", whoPlayedWhat(table))
	return nil
}

func whoPlayedWhat(table scoring.Setup) string {
	return cmp.Or(table.Name, view.ShortTitle(table.Rules.Game(), table.Preset)) + " for " + strings.Join(table.Players, ", ")
}

func (s *setUp) tableOptions(tables []scoring.Setup) (options []prompt.Option) {
	for i, table := range tables {
		_, changed := s.changesIn(table)
		about := strings.Join(slices.Insert(table.Rules.Describe(changed), 0, whoPlayedWhat(table)), " · ")
		option := prompt.Option{Value: strconv.Itoa(i + 1), About: s.out.Text(about)}
		if i >= tablesShown {
			option.Group = "earlier tables"
		}
		options = append(options, option)
	}
	return options
}

// changesIn returns the game or preset that a table's rules began as, and how they differ from it now.
func (d *dialogue) changesIn(table scoring.Setup) (name string, changed []houserules.Setting) {
	for _, name := range []string{app.GameName(table), string(table.Rules.Game())} { // the preset may be gone from the rules file
		if usual, err := d.app.GameRules(name, nil); err == nil && usual.Game() == table.Rules.Game() {
			return name, app.Differences(table.Rules, usual.Rules)
		}
	}
	return app.GameName(table), nil
}

// gameOptions gives each game a row. The presets share one, so that the menu fits a screen.
func (s *setUp) gameOptions() []prompt.Option {
	var games, own, presets []prompt.Option
	byGame := func(choice config.Choice) int { return slices.Index(houserules.Games(), choice.Game) }
	for _, choice := range pie.SortStableUsing(s.file.Choices(), func(a, b config.Choice) bool { return byGame(a) < byGame(b) }) {
		option := prompt.Option{Value: choice.Name, About: s.out.Text(view.Describe(choice))}
		switch {
		case choice.IsGame():
			games = append(games, option)
		case choice.Own:
			option.Group = "your own"
			own = append(own, option)
		default:
			option.Group = "presets"
			presets = append(presets, option)
		}
	}
	return slices.Concat(games, own, presets)
}

func (d *dialogue) isGame(name string) bool {
	_, err := d.app.GameRules(name, nil)
	return err == nil
}

package dialogue

import (
	"cmp"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/config"
	"github.com/example/rummy/cmd/internal/prompt"
	"github.com/example/rummy/cmd/internal/view"
	"github.com/example/rummy/houserules"
)

// This file is the first question of a set-up: which game?

func (s *setUp) askGame() outcome {
	q := offer("Game:", "Pick a game or a preset, or type any command, such as new gin Ann Bob, sessions or resume 3.")
	q.Options = s.gameOptions()
	q.accept = func(answer string) (outcome, error) {
		rules, err := s.app.GameRules(cmp.Or(answer, q.Options[0].Value), nil)
		if err == nil {
			s.Rules, s.Preset = rules.Rules, rules.Preset()
			s.agreed = []string{"--game", rules.Name}
			return answered, nil
		}
		if game, players := s.app.CutGame(strings.Fields(answer)); len(players) > 0 && s.isGame(game) {
			return s.command("new " + answer)
		}
		return again, err
	}
	return s.ask(q)
}

// gameOptions leads with what the table played last, and keeps each game's presets under it.
func (s *setUp) gameOptions() (options []prompt.Option) {
	choices, last := s.file.Choices(), s.app.LastPlayed()
	games := houserules.Games()
	if at := slices.IndexFunc(choices, func(c config.Choice) bool { return c.Name == last }); at >= 0 {
		lead := choices[at]
		options = append(options, s.option(lead))
		choices = slices.Delete(choices, at, at+1)
		games = slices.Insert(slices.DeleteFunc(games, func(g houserules.Game) bool { return g == lead.Game }), 0, lead.Game)
	}
	for _, game := range games {
		for _, choice := range choices {
			if choice.Game != game {
				continue
			}
			option := s.option(choice)
			if !choice.IsGame() {
				option.Group = "  presets"
			}
			options = append(options, option)
		}
	}
	return options
}

func (s *setUp) option(choice config.Choice) prompt.Option {
	return prompt.Option{Value: choice.Name, About: s.out.Text(view.Describe(choice))}
}

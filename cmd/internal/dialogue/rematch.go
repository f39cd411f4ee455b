package dialogue

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/example/rummy/cmd/internal/app"
	"github.com/example/rummy/cmd/internal/ledger"
	"github.com/example/rummy/cmd/internal/typed"
	"github.com/example/rummy/scoring"
)

// A lineUp is who will play the next game. It can be changed until the yes, when the stakes go in.
type lineUp struct {
	*dialogue
	names   []string
	changed bool
}

func (d *dialogue) offerRematch() outcome {
	next := &lineUp{dialogue: d, names: app.Stayers(d.seen.Session)}
	if d.atTable {
		d.out.Line("To change the players, first type leave NAME or join NAME.")
	}
	q := offer("Play again? (y/n)", "Yes starts a rematch, with the same rules. Before it, leave NAME and join NAME change who plays. "+
		"Type undo if the last round was wrong, or new for another game. Enter alone opens a menu.")
	q.owns = func(answer string) bool { return isSeatChange(answer) || next.changed && isRematch(answer) }
	q.accept = next.accept
	came := d.ask(q)
	if came != stopped {
		d.halfway = ""
	}
	return came
}

func (l *lineUp) accept(answer string) (outcome, error) {
	yes, err := yesOrNo(answer)
	switch {
	case answer == "":
		return l.menu(), nil
	case isSeatChange(answer):
		return l.changeSeats(answer)
	case isRematch(answer):
		return l.start()
	case err != nil && l.opensRound(answer):
		_, gameIsOver := l.seen.Record(app.Stamp(), scoring.Play{})
		return again, gameIsOver
	case err != nil && l.isGame(answer):
		return l.command("new " + answer)
	case err != nil:
		return again, fmt.Errorf("%w For another game, type new.", err)
	case yes:
		return l.start()
	case l.atTable && l.played:
		l.halfway = ""
		return stopped, nil
	}
	l.startAfresh()
	return answered, nil
}

func isRematch(answer string) bool {
	return strings.EqualFold(strings.TrimPrefix(answer, "/"), "rematch")
}

// seatChange reads "join Dee" and "/leave Cy". With a flag, the line is a command like any other.
func seatChange(answer string) (verb, who string) {
	words := withoutProgram(strings.Fields(strings.TrimPrefix(answer, "/")))
	if len(words) < 2 || strings.Contains(answer, " --") {
		return "", ""
	}
	return words[0], typed.Join(words[1:])
}

func isSeatChange(answer string) bool {
	verb, _ := seatChange(answer)
	return verb == "join" || verb == "leave"
}

// changeSeats adds or removes one player. Their number is checked only at the yes, so that in a game for two one can leave and another join.
func (l *lineUp) changeSeats(answer string) (outcome, error) {
	verb, who := seatChange(answer)
	words, err := typed.Split(who)
	if err != nil {
		return again, err
	}
	if verb == "join" {
		if came := l.respell(words, l.names); came != answered {
			return came, nil
		}
		err = l.join(words)
	} else {
		err = l.leave(typed.Join(words))
	}
	if err == nil {
		l.changed, l.halfway = true, "choosing the next game's players"
		l.out.Line("  Next game: %s.", strings.Join(l.names, ", "))
	}
	return again, err
}

func (l *lineUp) join(words []string) error {
	if len(words) > 1 {
		return errors.New("One joins at a time. Put quotes around a name with a space in it.")
	}
	if at := slices.IndexFunc(l.names, func(name string) bool { return strings.EqualFold(name, words[0]) }); at >= 0 {
		return fmt.Errorf("%s is playing already.", l.names[at])
	}
	l.names = append(l.names, words[0])
	return nil
}

func (l *lineUp) leave(who string) error {
	name, _, err := scoring.Match(who, l.names)
	switch {
	case err != nil:
		return err
	case len(l.names) == 1:
		return errors.New("Nobody would be left. Let another join first, or type no.")
	}
	l.names = slices.DeleteFunc(l.names, func(other string) bool { return other == name })
	return nil
}

// start starts the rematch, or goes on with the one that another terminal has started already.
func (l *lineUp) start() (outcome, error) {
	_ = l.putBack() // farewell reports a failure
	current, err := l.app.Ledger.Load(ledger.Current)
	switch {
	case err == nil && current.About().RematchOf == l.seen.About().ID && !current.Standings().Finished:
		l.out.Line("The rematch has been started already.")
		l.follow(current)
		l.showStandings()
		return moved, nil
	case l.changed:
		return l.run(slices.Concat([]string{"rematch", "--"}, l.names)...)
	}
	return l.run("rematch")
}

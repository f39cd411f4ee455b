package scoring

import (
	"errors"
	"fmt"
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/referee"
)

// A judge rules on one round. Every way of entering a round comes through it.
type judge struct {
	*round
	game    game
	rules   houserules.Rules
	referee *referee.Rules
	roster  roster
	known   []player

	caller *hand   // nil if nobody went out
	others []*hand // who played, from the caller's left
	dealt  int     // cards a hand
}

func (s *Session) judge(r *round, rules houserules.Rules) *judge {
	return &judge{round: r, game: s.table.game, rules: rules, referee: rules.Referee(r.Seated), roster: s.roster, known: s.known}
}

func (j *judge) name(h *hand) string { return j.roster.name(h.Player) }
func (j *judge) title() string       { return j.rules.Game().Title() }

// hear reads the entries into the round, each in place of the hand that its player had there, and rules on it.
// Admit refuses a player who can have no hand in the round, or else sees that the round has a place for it.
func (j *judge) hear(play Play, admit func(player) error) (err error) {
	if play.Dead && play.Final {
		return errors.New("Nobody scores in a dead round. Give --dead or --points, not both.")
	}
	j.Dead, j.Final = play.Dead, play.Final
	var seen []player
	for _, entry := range play.Entries {
		p, err := j.roster.find(entry.Player, j.known)
		if err != nil {
			return err
		}
		if slices.Contains(seen, p) {
			return fmt.Errorf("%s has two entries. Give each player one.", j.roster.name(p))
		}
		if err := admit(p); err != nil {
			return err
		}
		h, err := j.read(p, entry)
		if err != nil {
			return inHandOf(j.roster.name(p), err)
		}
		j.Hands[j.seatOf(p)], seen = h, append(seen, p)
	}
	if play.Upcard != "" {
		if j.Upcard, err = j.readUpcard(play.Upcard); err != nil {
			return err
		}
	}
	return j.rule(play.Nobody)
}

// rule scores the round, or says what it still needs, or refuses it.
func (j *judge) rule(nobodyOut bool) error {
	playing := j.playing()
	_, most := j.rules.Game().Seats()
	switch {
	case len(playing) < 2:
		return refuse("A round needs two players, and this has %d.", len(playing)).advise("Enter a hand in place of away.")
	case j.Dead:
		return j.ruleDead(playing)
	case j.Final:
		return j.ruleFinal(playing)
	case len(playing) > most:
		return refuse("%s seats %d at most, and this round has %d.", j.title(), most, len(playing)).advise("Enter away for those who sat out.")
	}
	j.dealt = j.rules.HandSize(len(playing), j.Deal)
	if err := j.findCaller(playing, nobodyOut); err != nil {
		return err
	}
	if j.rules.NeedsUpcard() && j.Upcard == nil {
		return j.needUpcard()
	}
	if err := j.checkCards(); err != nil {
		return err
	}
	if err := j.countAndSettle(); err != nil {
		return err
	}
	return j.checkOtherLayouts()
}

func (j *judge) ruleDead(playing []*hand) error {
	for _, h := range playing {
		if h.Call != "" || !h.isBlank() {
			return fmt.Errorf("Nobody scores in a dead round, so %s has no entry. Leave out the entries, or --dead.", j.name(h))
		}
	}
	return nil
}

func (j *judge) ruleFinal(playing []*hand) error {
	if missing := slices.DeleteFunc(slices.Clone(playing), func(h *hand) bool { return h.Held.isPoints() }); len(missing) > 0 {
		return j.needHands(missing)
	}
	for _, h := range playing {
		h.Points = h.Held.points()
	}
	return nil
}

func (j *judge) findCaller(playing []*hand, nobodyOut bool) error {
	hasCalled := func(h *hand) bool { return h.Call != "" }
	if j.game.zeroIsOut && !slices.ContainsFunc(playing, hasCalled) {
		for _, h := range playing {
			if h.Held.isPoints() && len(h.Held.Terms) == 1 && h.Held.points() == 0 {
				h.Call, h.Held = j.game.calls[0], nil
			}
		}
	}
	at := slices.IndexFunc(playing, hasCalled)
	if at < 0 {
		j.others = playing
		if j.game.mayRunDry && (nobodyOut || slices.ContainsFunc(playing, func(h *hand) bool { return !h.isBlank() })) {
			return nil
		}
		return j.needCaller()
	}
	j.caller, j.others = playing[at], slices.Concat(playing[at+1:], playing[:at])
	if second := slices.IndexFunc(j.others, hasCalled); second >= 0 {
		return refuse("%s and %s cannot both end the round.", j.name(j.caller), j.name(j.others[second])).
			advise("Give one of them the call, and the other a hand.")
	}
	return nil
}

// errNoHand is a game's answer, when asked to count a hand, that the hand has to be entered first.
var errNoHand = errors.New("no hand")

// countAndSettle counts every hand that it has, so that a slip is found before the next hand is asked for.
func (j *judge) countAndSettle() error {
	var missing []*hand
	for _, h := range j.callerFirst() {
		if err := j.game.count(j, h); errors.Is(err, errNoHand) {
			missing = append(missing, h)
		} else if err != nil {
			return inHandOf(j.name(h), err)
		}
	}
	if missing != nil {
		return j.needHands(missing)
	}
	j.game.settle(j)
	return nil
}

// countHeld counts what a player holds as it stands, with nothing melded.
func (j *judge) countHeld(h *hand) {
	if h.Held.isCards() {
		h.Unmelded = h.Held.cards()
		h.Count = j.referee.Count(h.Unmelded)
		return
	}
	h.Count = h.Held.points()
	if most := j.mostCards(h); !j.couldHold(h.Count, most) {
		h.note("No hand of up to %d cards is worth %d. Check the count.", most, h.Count)
	}
}

// callerFirst returns the caller's hand, and then the others in seat order.
func (j *judge) callerFirst() []*hand {
	others := slices.DeleteFunc(j.playing(), func(h *hand) bool { return h == j.caller })
	if j.caller == nil {
		return others
	}
	return append([]*hand{j.caller}, others...)
}

// consult asks the referee. A no comes back as a refusal, with the house rules that would allow it.
func (j *judge) consult(about string, ask func(*referee.Rules) error) error {
	err := ask(j.referee)
	if referee.IsRuling(err) {
		return refuse("%s%s", about, houserules.Explain(err.Error(), j.rules.AllowedBy(j.Seated, ask)...))
	}
	return err
}

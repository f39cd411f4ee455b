package scoring

import (
	"slices"

	"github.com/example/rummy/houserules"
	"github.com/example/rummy/scoring/internal/event"
	"github.com/example/rummy/scoring/internal/refusal"
)

// MarkPaid records that the game's money, as it now stands, has changed hands. If a correction changes it, the difference is owed.
func (s *Session) MarkPaid(at Stamp) (*Session, error) {
	if len(s.debts()) == 0 {
		return nil, exported(refusal.New("Nothing is owed for this game."))
	}
	var paid []event.Share
	for i, amount := range s.money() {
		if amount != 0 {
			paid = append(paid, event.Share{Player: event.Player(i + 1), Amount: amount})
		}
	}
	return s.with(at, event.Event{Kind: event.KindPaid, Paid: paid})
}

// money returns what each player has won or lost, in the order of the roster. That is nothing until the game is won.
func (s *Session) money() []houserules.Money {
	money := make([]houserules.Money, len(s.history.Roster))
	if s.isWon() {
		for i, amount := range s.board.Winnings() {
			money[s.board.Seats[i].Player-1] = amount
		}
	}
	return money
}

// unpaid returns each player's money less what has been paid of it. One whom a correction has unseated is still due theirs back.
func (s *Session) unpaid() []houserules.Money { return s.lessPaid(s.money()) }

func (s *Session) lessPaid(money []houserules.Money) []houserules.Money {
	unpaid := slices.Clone(money)
	if paid := s.board.Paid; paid != nil {
		for _, share := range paid.Paid {
			unpaid[share.Player-1] -= share.Amount
		}
	}
	return unpaid
}

// debts returns the payments that would settle what is unpaid.
func (s *Session) debts() []Payment { return settleUp(s.history.Roster, s.unpaid()) }

package view

import (
	"time"

	"github.com/example/rummy/referee/card"
	"github.com/example/rummy/scoring"
)

// This file has what all the JSON shares. In any command's JSON a field may be added, but never changed, and a list is never null.

// each converts the items. Unlike pie.Map it never returns nil, which JSON would write as null.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func codes(cards []card.Card) []string { return each(cards, card.Card.Code) }

func stamp(t time.Time) string { return t.Local().Format(time.RFC3339) }

// FailureJSON is a command's failure.
type FailureJSON struct {
	Error struct {
		Code    int    `json:"code"`
		Message string `json:"message"`
	} `json:"error"`
}

// Failure describes a failure.
func Failure(code int, message string) (f FailureJSON) {
	f.Error.Code, f.Error.Message = code, message
	return f
}

type paymentJSON struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Amount string `json:"amount"`
}

func payment(p scoring.Payment) paymentJSON { return paymentJSON{p.From, p.To, p.Amount.String()} }

// WrittenJSON is a file that was written.
type WrittenJSON struct {
	Output string `json:"output"`
}

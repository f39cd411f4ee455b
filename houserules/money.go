package houserules

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/example/rummy/referee/card"
)

// Money is an amount in whole cents.
type Money int64

// String writes the amount with two decimals: 4.00, -0.50.
func (m Money) String() string {
	if m < 0 {
		return "-" + (-m).String()
	}
	return fmt.Sprintf("%d.%02d", m/100, m%100)
}

// ParseMoney reads an amount, as a stake is read.
func ParseMoney(text string) (Money, error) {
	amount, isMoney := readMoney(text)
	if !isMoney {
		return 0, fmt.Errorf("%.30q is not an amount of money. Type one such as 6 or 2.50.", text)
	}
	return amount, nil
}

// readMoney reads 2, 0.5, 0,50 and $2.50. It does not read 1,000, which is a thousand in some countries and one in others.
func readMoney(text string) (Money, bool) {
	text = strings.TrimFunc(card.Fold(text), func(r rune) bool { return unicode.In(r, unicode.Sc, unicode.Space) })
	whole, cents, _ := strings.Cut(strings.Replace(text, ",", ".", 1), ".")
	if whole+cents == "" || len(cents) > 2 {
		return 0, false
	}
	amount, err := strconv.ParseUint(whole+(cents + "00")[:2], 10, 48)
	return Money(amount), err == nil
}

// Cash writes an amount with the table's currency sign: $4.00, -£0.50, kr 20.00.
func (r Rules) Cash(amount Money) string {
	sign := r.Word(currency)
	switch {
	case sign == none || sign == "":
		return amount.String()
	case amount < 0:
		return "-" + r.Cash(-amount)
	case !strings.ContainsFunc(sign, isCurrencySymbol):
		return sign + " " + amount.String()
	}
	return sign + amount.String()
}

func isCurrencySymbol(r rune) bool { return unicode.Is(unicode.Sc, r) }

// PriceOfHand returns what everyone else in a round pays whoever went out, or went rummy.
func (r Rules) PriceOfHand(wentRummy bool) Money {
	if price, isOwn := readMoney(r.text(rummyPrice)); isOwn && wentRummy {
		return price
	}
	return r.Money(handPrice)
}

// RebuyPrice returns what a rebuy puts in the pool.
func (r Rules) RebuyPrice() Money {
	if price, isOwn := readMoney(r.text(rebuyPrice)); isOwn {
		return price
	}
	return r.Money(Stake)
}

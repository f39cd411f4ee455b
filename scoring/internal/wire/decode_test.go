package wire

import (
	"reflect"
	"strings"
	"testing"
)

var samples = []string{
	`{"id":"a","time":"2026-05-01T20:00:00+02:00","kind":"new","game":"gin","players":["Zoë","\u003cb\u003e \ud83c\udccf"],` +
		`"rules":{"box-bonus":"25"},"origins":{"box-bonus":"house.yaml:3"},"player":1,"date":"2026-04-30"}`,
	`{"id":"b","time":"2026-05-01T20:05:00Z","kind":"round","round":{"upcard":"4h","deal":1,"seated":2,"hands":[` +
		`{"player":1,"call":"knock","held":{"points":[3,-10]},"won":true,"steps":[{"points":6,"reason":"{}","other":2}],"points":6},` +
		`{"player":2,"held":{"groups":[{"cards":"9h JK","ones":1}],"grouped":true},"melds":["2h 3h 4h"],"points":0,"bonus":5}],"cut":"9"}}`,
	`{"id":"c","time":"2026-05-01T20:09:00Z","kind":"end","split":{"shares":[{"player":1,"cents":250}]}}`,
}

// wantAgreement holds that whatever the quick decoder takes, the standard one takes, and reads alike.
func wantAgreement(t *testing.T, text string) (taken bool) {
	t.Helper()
	quick, err := decodeQuickly([]byte(text))
	if err != nil {
		return false
	}
	if standard, err := decodeByTheBook([]byte(text)); err != nil || !reflect.DeepEqual(quick, standard) {
		t.Errorf("%q is read quickly as %+v, and by the book as %+v, %v", text, quick, standard, err)
	}
	return true
}

func TestTheQuickDecoderTakesNothingThatTheStandardOneWouldNot(t *testing.T) {
	for _, sample := range samples {
		if !wantAgreement(t, sample) {
			t.Errorf("it refuses %s", sample)
		}
		for at := range len(sample) {
			wantAgreement(t, sample[:at])
			for bit := range 8 {
				flipped := []byte(sample)
				flipped[at] ^= 1 << bit
				wantAgreement(t, string(flipped))
			}
		}
		for _, odd := range strings.Fields(`01 1.0 1e2 - -0 99999999999999999999 18446744073709551617 null "1" [1] {} true 1, 1,"player":2`) {
			wantAgreement(t, strings.Replace(sample, `"player":1`, `"player":`+odd, 1))
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, text string) { wantAgreement(t, text) })
}

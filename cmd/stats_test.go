package cmd

import (
	"testing"
	"time"
)

func TestADayBeginsAtFive(t *testing.T) {
	for _, c := range []struct{ since, now, want string }{
		{"today", "2026-05-02 01:30:00", "2026-05-01 05:00:00"},
		{"today", "2026-05-02 05:00:00", "2026-05-02 05:00:00"},
		{"Yesterday", "2026-05-01 04:59:00", "2026-04-29 05:00:00"},
		{"2026-3-9", "2026-05-02 01:30:00", "2026-03-09 05:00:00"},
	} {
		now, _ := time.Parse(time.DateTime, c.now)
		if got, err := startOfDay(c.since, now); err != nil || got.Format(time.DateTime) != c.want {
			t.Errorf("%s, at %s, begins at %v (%v), want %s", c.since, c.now, got, err, c.want)
		}
	}
}

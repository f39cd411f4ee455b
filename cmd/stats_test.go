package cmd

import (
	"fmt"
	"testing"
	"time"
)

func TestAPeriodHasBothItsEndsAndADayBeginsAtFive(t *testing.T) {
	for _, c := range []struct{ since, until, now, want string }{
		{"today", "", "2026-05-02 01:30:00", "2026-05-01.."},
		{"today", "", "2026-05-02 05:00:00", "2026-05-02.."},
		{"", "Yesterday", "2026-05-01 04:59:00", "..2026-04-29"},
		{"2026-3-9", "2026-03-09", "2026-05-02 01:30:00", "2026-03-09..2026-03-09"},
		{"2025", "2025", "2026-05-02 01:30:00", "2025-01-01..2025-12-31"},
		{"2024-2", "2024-02", "2026-05-02 01:30:00", "2024-02-01..2024-02-29"},
	} {
		now, _ := time.ParseInLocation(time.DateTime, c.now, time.Local)
		from, until, err := statsFlags{since: c.since, until: c.until}.period(now)
		if got := fmt.Sprintf("%s..%s", from, until); err != nil || got != c.want {
			t.Errorf("%q until %q, at %s, is %s (%v), want %s", c.since, c.until, c.now, got, err, c.want)
		}
	}
}

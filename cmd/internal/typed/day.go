package typed

import (
	"fmt"
	"strings"
	"time"

	"github.com/example/rummy/scoring"
)

// Day reads a date: 2026-05-01, today or yesterday.
func Day(text string, now time.Time) (scoring.Day, error) {
	text = strings.TrimSpace(text)
	switch strings.ToLower(text) {
	case "today":
		return scoring.DayOf(now), nil
	case "yesterday":
		return scoring.DayOf(now.AddDate(0, 0, -1)), nil
	}
	date, err := time.Parse("2006-1-2", text)
	if err != nil {
		return "", fmt.Errorf("%.30q is not a date. Type year-month-day, as in %s, or today.", text, scoring.DayOf(now))
	}
	return scoring.Day(date.Format(time.DateOnly)), nil
}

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

// Days reads a year, a month or a day, and returns the first and the last day of it.
func Days(text string, now time.Time) (first, last scoring.Day, err error) {
	for layout, months := range map[string]int{"2006": 12, "2006-1": 1} {
		if start, err := time.Parse(layout, strings.TrimSpace(text)); err == nil {
			return scoring.Day(start.Format(time.DateOnly)), scoring.Day(start.AddDate(0, months, -1).Format(time.DateOnly)), nil
		}
	}
	day, err := Day(text, now)
	if err != nil {
		today := scoring.DayOf(now)
		return "", "", fmt.Errorf("%.30q is not a date. Type year-month-day, as in %s; a month or a year, as in %.7[2]s or %.4[2]s; or today.", text, today)
	}
	return day, day, nil
}

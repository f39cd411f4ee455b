package grid_test

import (
	"testing"

	"github.com/example/rummy/cmd/internal/sheet/grid"
)

func TestADateIsReadAsPeopleWriteIt(t *testing.T) {
	for _, cell := range []string{
		"2019-03-07", "2019/3/7", "2019.03.07", "20190307", "2019-03-07T20:30:00Z", "2019-03-07 23:59:59.123+01:00", "2019年3月7日",
		"7 March 2019", "7-Mar-19", "07MAR2019", "March 7, 2019", "Thu, Mar 7th 2019 8:30 PM", "Thursday the 7th of March, 2019",
		"Thu Mar 7 20:30:00 EST 2019", "7. März 2019", "7 de marzo de 2019", "jeudi 7 mars 2019", "2019 Mar 7",
	} {
		if got := grid.ReadDate(cell); got != (grid.Date{DayFirst: "2019-03-07", MonthFirst: "2019-03-07"}) {
			t.Errorf("%s: got %v", cell, got)
		}
	}
}

func TestFiguresGiveEveryDayThatTheyCouldBe(t *testing.T) {
	for cell, want := range map[string]grid.Date{
		"3/4/21":         {DayFirst: "2021-04-03", MonthFirst: "2021-03-04"},
		"23.04.1998":     {DayFirst: "1998-04-23"},
		"4-23-98 9:05am": {MonthFirst: "1998-04-23"},
		"31/4/21":        {},
		"2021-02-29":     {},
		"7 March":        {},
		"March 2019":     {},
		"7 jui 2019":     {}, // juin or juillet
		"Easter 2019":    {},
		"1/2":            {},
		"12":             {},
	} {
		if got := grid.ReadDate(cell); got != want {
			t.Errorf("%s: got %v, want %v", cell, got, want)
		}
	}
}

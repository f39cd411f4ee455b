package grid

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/elliotchance/pie/v2"

	"github.com/example/rummy/referee/card"
)

// A Date is the day in a cell, as "2021-04-03", for each order of day and month. A reading that cannot be is empty:
// 23/4/20 has only DayFirst, 3/4/21 has two that differ, and 7 March 2019 has the same twice.
type Date struct{ DayFirst, MonthFirst string }

// IsDate reports whether the cell can be read as a date at all.
func (d Date) IsDate() bool { return d != Date{} }

var (
	timeOfDay = pattern(`(?:t|\b)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?` +
		`\s*(?:z|utc|gmt|[a-z]{1,2}[sd]t)?\s*(?:[-+]\d\d:?(?:\d\d)?)?`)
	dateParts = pattern(`\d+|\p{L}+`)
)

// monthNames are in English, German, French, Spanish, Italian, Dutch and Portuguese. Three letters or more will do for one.
var monthNames = [12]string{
	"january januar janvier enero gennaio januari janeiro",
	"february februar février fevrier febrero febbraio februari fevereiro",
	"march märz mrz mars marzo maart mrt março",
	"april avril abril aprile",
	"may mai mayo maggio mei maio",
	"june juni juin junio giugno junho",
	"july juli juillet julio luglio julho",
	"august août aout agosto augustus",
	"september septembre septiembre settembre setembro",
	"october oktober octobre octubre ottobre outubro",
	"november novembre noviembre novembro",
	"december dezember décembre decembre diciembre dicembre dezembro",
}

// wordsInDates say nothing of the day, as in "Fri the 7th of March".
const wordsInDates = ` st nd rd th er of the at de del 年 月 日 년 월 일 mon tue tues wed weds thu thur thurs fri sat sun ` +
	`monday tuesday wednesday thursday friday saturday sunday mo di mi do fr sa so montag dienstag mittwoch donnerstag freitag samstag sonntag ` +
	`lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miércoles jueves viernes sábado domingo `

// ReadDate reads a date as people and spreadsheets write it. A time of day is passed over.
func ReadDate(cell string) Date {
	if len(cell) > 80 {
		return Date{}
	}
	var numbers []string
	month := 0
	for _, part := range dateParts().FindAllString(timeOfDay().ReplaceAllString(strings.ToLower(card.Fold(cell)), " "), -1) {
		switch {
		case isDigit(rune(part[0])):
			numbers = append(numbers, part)
		case strings.Contains(wordsInDates, " "+part+" "):
		case month == 0 && monthNamed(part) > 0:
			month = monthNamed(part)
		default:
			return Date{}
		}
	}
	return dateOf(numbers, month)
}

// dateOf makes a date of a cell's numbers, and of the month that it names, if any.
func dateOf(n []string, month int) Date {
	switch {
	case month > 0 && len(n) == 2 && len(n[0]) == 4: // 2019 March 7
		return plain(day(n[0], strconv.Itoa(month), n[1]))
	case month > 0 && len(n) == 2: // 7 March 2019, or March 7, 19
		return plain(day(n[1], strconv.Itoa(month), n[0]))
	case month == 0 && len(n) == 1 && len(n[0]) == 8: // 20190307
		return plain(day(n[0][:4], n[0][4:6], n[0][6:]))
	case month > 0 || len(n) != 3:
		return Date{}
	case len(n[0]) == 4: // 2019-03-07
		return plain(day(n[0], n[1], n[2]))
	}
	return Date{DayFirst: day(n[2], n[1], n[0]), MonthFirst: day(n[2], n[0], n[1])}
}

// monthNamed returns 0 unless the word begins the name of just one month.
func monthNamed(word string) int {
	fits := func(names string) bool { return strings.Contains(" "+names, " "+word) }
	if len(word) < 3 || len(pie.Filter(monthNames[:], fits)) != 1 {
		return 0
	}
	return 1 + slices.IndexFunc(monthNames[:], fits)
}

func plain(day string) Date { return Date{day, day} }

// day returns nothing for a day that the calendar does not have. A year of two figures is from 1969 to 2068.
func day(year, month, dayOfMonth string) string {
	layout := "2006-1-2"
	if len(year) == 2 {
		layout = "06-1-2"
	}
	date, err := time.Parse(layout, year+"-"+month+"-"+dayOfMonth)
	if err != nil || date.Year() < 1900 || date.Year() > 2199 {
		return ""
	}
	return date.Format(time.DateOnly)
}

// ReadSerial reads a date that a spreadsheet has saved as its count of days, as 43531 for 7 March 2019.
// Only a heading can tell such a number from any other.
func ReadSerial(cell string) Date {
	const from1970, to2099 = 25569, 73050
	days, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	if err == nil && days >= from1970 && days <= to2099 {
		return plain(serialTime(days).Format(time.DateOnly))
	}
	return Date{}
}

// serialTime counts days as spreadsheets do, to the nearest second.
func serialTime(days float64) time.Time {
	const secondsADay = 24 * 60 * 60
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	return time.Unix(epoch.Unix()+int64(days*secondsADay+0.5), 0).UTC()
}

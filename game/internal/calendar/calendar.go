// Package calendar counts dates. A date has no time of day and no zone, so
// neither daylight saving nor travel can shift one.
package calendar

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// DaysInWeek is seven.
const DaysInWeek = 7

// The years that Read takes.
const firstYear, lastYear = 1970, 9999

// Day counts from the Monday before FirstDay, which is day 1. The zero Day is none.
type Day int

const (
	secondsInDay = 24 * 60 * 60
	// FirstDay is 1970-01-01, a Thursday.
	FirstDay Day = 4
)

// Read takes a date such as 2027-03-14 or 2027-3-14.
func Read(text string) (day Day, ok bool) {
	var parts []int
	for part := range strings.SplitSeq(text, "-") {
		number, err := strconv.Atoi(part)
		if err != nil {
			return 0, false
		}
		parts = append(parts, number)
	}
	if len(parts) != 3 || parts[0] < firstYear || parts[0] > lastYear {
		return 0, false
	}
	midnight := time.Date(parts[0], time.Month(parts[1]), parts[2], 0, 0, 0, 0, time.UTC)
	if year, month, date := midnight.Date(); [...]int{year, int(month), date} != [3]int(parts) {
		return 0, false // such as 30 February, which Date takes for a day in March
	}
	return FirstDay + Day(midnight.Unix()/secondsInDay), true
}

// Date gives the year, the month from 1 and the day of the month.
func (d Day) Date() (year, month, date int) {
	year, named, date := time.Unix(int64(d-FirstDay)*secondsInDay, 0).UTC().Date()
	return year, int(named), date
}

// String is as in 2027-03-14.
func (d Day) String() string {
	year, month, date := d.Date()
	return fmt.Sprintf("%04d-%02d-%02d", year, month, date)
}

// Weekday is 0 on a Monday and 6 on a Sunday.
func (d Day) Weekday() int { return int(d-1) % DaysInWeek }

// Week counts the weeks, which begin on Mondays.
func (d Day) Week() int { return int(d-1) / DaysInWeek }

// MarshalText gives String.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText gives the zero Day for a text that Read refuses.
func (d *Day) UnmarshalText(text []byte) error {
	*d, _ = Read(string(text))
	return nil
}

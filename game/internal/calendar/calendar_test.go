package calendar

import (
	"testing"
	"time"
)

func TestDaysFollowOneAnotherAsTheCalendarsDo(t *testing.T) {
	day := FirstDay
	for date := time.Date(1970, 1, 1, 12, 0, 0, 0, time.UTC); date.Year() <= 2101; date = date.AddDate(0, 0, 1) {
		text := date.Format(time.DateOnly)
		if read, ok := Read(text); !ok || read != day || day.String() != text {
			t.Fatalf("%s is read as day %d, and day %d is written %s", text, read, day, day)
		}
		if monday := date.Weekday() == time.Monday; (day.Weekday() == 0) != monday || (day.Week() != (day-1).Week()) != monday {
			t.Fatalf("%s, a %s, is day %d of week %d", text, date.Weekday(), day.Weekday(), day.Week())
		}
		day++
	}
}

func TestOnlyRealDatesAreRead(t *testing.T) {
	for _, text := range []string{"", "today", "2027-02-29", "2027-13-01", "2027-00-10", "2027-03", "2027-03-14-1", "14-03-2027", "1969-12-31", "10000-01-01", "2027-03-14T00:00"} {
		if day, ok := Read(text); ok || day != 0 {
			t.Errorf("%q is read as %s", text, day)
		}
	}
	if day, _ := Read("2028-2-29"); day.String() != "2028-02-29" {
		t.Errorf("a leap day without its zeros is read as %s", day)
	}
}

package save

import (
	"cmp"
	"maps"
	"slices"

	"hopdropflip/game/internal/calendar"
)

// Day is what the player has done with a day's puzzle. It only ever gains.
type Day struct {
	Date  calendar.Day `json:"day"`
	Setup string       `json:"setup"`
	Mark  Mark         `json:"mark,omitempty"`
	// Helped says that a move of it has been shown, in any attempt.
	Helped bool `json:"helped,omitempty"`
	// Opened says that it was opened on its date, and Counts that it was won in time for the streak.
	Opened bool `json:"opened,omitempty"`
	Counts bool `json:"counts,omitempty"`
}

func (d Day) isSound() bool {
	return d.Date != 0 && d.Setup != "" && (d.Mark == "" || d.Mark.Stars() > 0)
}

// with is all that two records of a date have gained.
func (d Day) with(other Day) Day {
	return Day{
		Date: other.Date, Setup: cmp.Or(d.Setup, other.Setup), Mark: better(d.Mark, other.Mark),
		Helped: d.Helped || other.Helped, Opened: d.Opened || other.Opened, Counts: d.Counts || other.Counts,
	}
}

func daysName(puzzle string) string { return "days/" + puzzle }

// Days lists a puzzle's by date.
func (r *Records) Days(puzzle string) []Day { return readList[Day](r, daysName(puzzle)) }

// Day returns that of a date, or the zero Day.
func (r *Records) Day(puzzle string, date calendar.Day) Day {
	for _, day := range r.Days(puzzle) {
		if day.Date == date {
			return day
		}
	}
	return Day{}
}

// AddDays stores what they have gained.
func (r *Records) AddDays(puzzle string, gains ...Day) {
	byDate := map[calendar.Day]Day{}
	for _, day := range slices.Concat(r.Days(puzzle), gains) {
		byDate[day.Date] = byDate[day.Date].with(day)
	}
	var days []Day
	for _, date := range slices.Sorted(maps.Keys(byDate)) {
		days = append(days, byDate[date])
	}
	writeList(r, daysName(puzzle), days)
}

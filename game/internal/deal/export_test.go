package deal

import "hopdropflip/game/internal/calendar"

// Continue makes a day's finished search go on to the same weekday's next puzzle,
// if that is in the same run of weeks. A year then takes a third of the time.
func Continue(s Search, to calendar.Day) bool {
	earlier, ok := s.(*daySearch)
	if !ok || earlier.day.Week()/weeksInRun != to.Week()/weeksInRun {
		return false
	}
	earlier.earlier = 0
	return true
}

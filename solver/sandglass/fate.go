package sandglass

import "slices"

// Fate is what becomes of an order when the clock runs from minute 0.
type Fate struct {
	Finish int // the minute at which all run out together; 0 for never
	// For a run that never finishes: the sand and marker after minute
	// RepeatsFrom are the first to come again, Period minutes later.
	RepeatsFrom, Period int
}

// Fate follows the current order until it finishes or repeats. There is no cap
// on the minutes.
func (t Table) Fate() Fate {
	n := len(t.order)
	if n == 0 {
		return Fate{}
	}
	// Every run settles into a period of one or two rounds, so the last two
	// rounds are all the history that is needed.
	history := make([]int, 2*n*n)
	sandAt := func(minute int) []int {
		slot := minute % (2 * n)
		return history[slot*n : (slot+1)*n]
	}
	sand := slices.Clone(t.order)
	for minute := 0; ; minute++ {
		for period := n; period <= min(2*n, minute); period += n {
			if slices.Equal(sand, sandAt(minute-period)) {
				return Fate{RepeatsFrom: minute - period, Period: period}
			}
		}
		copy(sandAt(minute), sand)
		if tick(t.order, sand, minute%n) {
			return Fate{Finish: minute + 1}
		}
	}
}

// tick lets one minute pass in sand and reports whether it finished the run.
func tick(order, sand []int, marker int) (finished bool) {
	finished = true
	for i, top := range sand {
		finished = finished && top == 1
		sand[i] = max(0, top-1)
	}
	if finished {
		return true
	}
	for place, turns := marker, order[marker]; turns > 0; turns-- {
		sand[place] = order[place] - sand[place]
		place++
		if place == len(order) {
			place = 0
		}
	}
	return false
}

package sandglass

import (
	"slices"

	"hopdropflip/solver/sandglass"
)

// minute is one tick taken apart, by place.
type minute struct {
	// Sand on top: at the start, after it has fallen, and after the turns.
	start, fallen, end []int
	turned             []bool
}

func minuteBetween(before, after sandglass.Table) minute {
	order := before.Order()
	m := minute{start: before.Sand(), fallen: after.Sand(), end: after.Sand(), turned: make([]bool, len(order))}
	if after.Finished() {
		return m
	}
	for _, place := range before.Turning() {
		i := place - 1
		m.turned[i] = true
		m.fallen[i] = order[i] - m.end[i]
	}
	return m
}

func (m minute) ranOut(index int) bool { return m.start[index] > 0 && m.fallen[index] == 0 }

// runOuts counts the glasses that ran out.
func (m minute) runOuts() (count int) {
	for i := range m.start {
		if m.ranOut(i) {
			count++
		}
	}
	return count
}

func (m minute) allRanOut(places []int) bool {
	for _, place := range places {
		if !m.ranOut(place - 1) {
			return false
		}
	}
	return true
}

// lastMinute is when a run finishes or first repeats.
func lastMinute(fate sandglass.Fate) int {
	if fate.Finish > 0 {
		return fate.Finish
	}
	return fate.RepeatsFrom + fate.Period
}

// run is an order's whole story: to its finish, or once round its loop.
type run struct {
	order   []int
	fate    sandglass.Fate
	minutes []minute
}

func runOf(t sandglass.Table) run {
	r := run{order: t.Order(), fate: t.Fate()}
	now := withGoal(t, "any")
	for range lastMinute(r.fate) {
		next := played(now, tick)
		r.minutes = append(r.minutes, minuteBetween(now, next))
		now = next
	}
	return r
}

// sameAs is the minute, no later than the run's last, that a later one repeats.
func (r run) sameAs(number int) int {
	if number <= len(r.minutes) || r.fate.Finish > 0 {
		return number
	}
	firstOfLoop := r.fate.RepeatsFrom + 1
	return firstOfLoop + (number-firstOfLoop)%r.fate.Period
}

// at is the minute with that number, from 1. There is none after a finish.
func (r run) at(number int) minute { return r.minutes[r.sameAs(number)-1] }

// latecomers names a few places whose glasses never all run out in the same
// minute, none of which can be left out. The run must be one that never ends.
func (r run) latecomers() []int {
	const fewest = 2
	var places []int
	for i := range r.order {
		places = append(places, i+1)
	}
	for i := len(places) - 1; i >= 0 && len(places) > fewest; i-- {
		fewer := slices.Delete(slices.Clone(places), i, i+1)
		if !slices.ContainsFunc(r.minutes, func(m minute) bool { return m.allRanOut(fewer) }) {
			places = fewer
		}
	}
	return places
}

// Package runs takes an order's run apart minute by minute, for the classic mode
// and its lesson.
package runs

import (
	"slices"

	"hopdropflip/solver/sandglass"
)

// Minute is one tick taken apart, by place.
type Minute struct {
	// Sand on top: at the start, after it has fallen, and after the turns.
	Start, Fallen, End []int
	Turned             []bool
}

// MinuteBetween takes two positions that are a tick apart.
func MinuteBetween(before, after sandglass.Table) Minute {
	order := before.Order()
	m := Minute{Start: before.Sand(), Fallen: after.Sand(), End: after.Sand(), Turned: make([]bool, len(order))}
	if after.Finished() {
		return m
	}
	for _, place := range before.Turning() {
		i := place - 1
		m.Turned[i] = true
		m.Fallen[i] = order[i] - m.End[i]
	}
	return m
}

// RanOut reports whether the glass with that index dropped its last ball.
func (m Minute) RanOut(index int) bool { return m.Start[index] > 0 && m.Fallen[index] == 0 }

// RunOuts counts the glasses that ran out.
func (m Minute) RunOuts() (count int) {
	for i := range m.Start {
		if m.RanOut(i) {
			count++
		}
	}
	return count
}

func (m Minute) allRanOut(places []int) bool {
	for _, place := range places {
		if !m.RanOut(place - 1) {
			return false
		}
	}
	return true
}

// LastMinute is when a run finishes or first repeats.
func LastMinute(fate sandglass.Fate) int {
	if fate.Finish > 0 {
		return fate.Finish
	}
	return fate.RepeatsFrom + fate.Period
}

// Run is an order's whole story: to its finish, or once round its loop.
type Run struct {
	Order   []int
	Fate    sandglass.Fate
	Minutes []Minute
}

// RunOf is the run of the order that is on the table.
func RunOf(t sandglass.Table) Run {
	r := Run{Order: t.Order(), Fate: t.Fate()}
	now := Start(r.Order, "any")
	for range LastMinute(r.Fate) {
		next := Played(now, Tick)
		r.Minutes = append(r.Minutes, MinuteBetween(now, next))
		now = next
	}
	return r
}

// SameAs is the minute, no later than the run's last, that a later one repeats.
func (r Run) SameAs(number int) int {
	if number <= len(r.Minutes) || r.Fate.Finish > 0 {
		return number
	}
	firstOfLoop := r.Fate.RepeatsFrom + 1
	return firstOfLoop + (number-firstOfLoop)%r.Fate.Period
}

// At is the minute with that number, from 1. There is none after a finish.
func (r Run) At(number int) Minute { return r.Minutes[r.SameAs(number)-1] }

// NeverTogether names a few places whose glasses never all run out in the same
// minute, none of which can be left out. The run must be one that never ends.
func (r Run) NeverTogether() []int {
	const fewest = 2
	var places []int
	for i := range r.Order {
		places = append(places, i+1)
	}
	for i := len(places) - 1; i >= 0 && len(places) > fewest; i-- {
		fewer := slices.Delete(slices.Clone(places), i, i+1)
		if !slices.ContainsFunc(r.Minutes, func(m Minute) bool { return m.allRanOut(fewer) }) {
			places = fewer
		}
	}
	return places
}

package sandglass

import (
	"slices"

	"hopdropflip/solver"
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
	if !after.Finished() {
		for _, place := range before.Turning() {
			m.turned[place-1], m.fallen[place-1] = true, order[place-1]-m.end[place-1]
		}
	}
	return m
}

func (m minute) ranOut(index int) bool { return m.start[index] > 0 && m.fallen[index] == 0 }

// run is an order's whole story: to its finish, or once round its loop.
type run struct {
	order   []int
	fate    sandglass.Fate
	minutes []minute
}

func runOf(t sandglass.Table) run {
	r := run{order: t.Order(), fate: t.Fate()}
	start, _ := sandglass.Read(t.String(), sandglass.Goal{})
	var position solver.Position = start
	for range max(r.fate.Finish, r.fate.RepeatsFrom+r.fate.Period) {
		next, _, _ := position.Play(tick)
		r.minutes = append(r.minutes, minuteBetween(tableOf(position), tableOf(next)))
		position = next
	}
	return r
}

// latecomers names a few places whose glasses never all run out in the same
// minute, none of which can be left out. The run must be one that never ends.
func (r run) latecomers() []int {
	meet := func(places []int) bool {
		return slices.ContainsFunc(r.minutes, func(m minute) bool {
			return !slices.ContainsFunc(places, func(place int) bool { return !m.ranOut(place - 1) })
		})
	}
	var places []int
	for i := range r.order {
		places = append(places, i+1)
	}
	for i := len(places) - 1; i >= 0; i-- {
		if fewer := append(slices.Clone(places[:i]), places[i+1:]...); len(fewer) >= 2 && !meet(fewer) {
			places = fewer
		}
	}
	return places
}

package ring

import (
	"iter"
	"maps"
	"slices"
)

// Routes streams the solutions that [solver.Solutions] gives, as seats. Each
// slice is valid only until the next. An unsolved ring of more than 1,000 people
// yields none.
func (r Ring) Routes() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		n := len(r.seats)
		if r.Solved() {
			yield([]int{})
			return
		}
		if n == 1 || n > maxAnyPosition {
			return
		}
		from := r
		route := make([]int, 0, 2*n)
		if !r.started {
			from = r.after(0)
			route = append(route, 1)
		}
		p := newPlan(n)
		_, targets := p.cheapest(from)
		p.extend(from, targets, route, yield)
	}
}

// extend yields the routes that begin with route, which led to r and is still
// optimal for the targets. It reports whether to go on.
func (p *plan) extend(r Ring, targets, route []int, yield func([]int) bool) bool {
	targetsBySeat := map[int][]int{}
	for _, target := range targets {
		p.price(r, target)
		if len(targets) == 1 && p.cycles == 0 && !p.uprooted() {
			// No choice is left: everyone on the chain goes home in turn.
			for _, seat := range p.chain {
				route = append(route, seat+1)
			}
			return yield(route)
		}
		for _, seat := range p.bestDrops(nil) {
			targetsBySeat[seat] = append(targetsBySeat[seat], target)
		}
	}
	for _, seat := range slices.Sorted(maps.Keys(targetsBySeat)) {
		if !p.extend(r.after(seat), targetsBySeat[seat], append(route, seat+1), yield) {
			return false
		}
	}
	return true
}

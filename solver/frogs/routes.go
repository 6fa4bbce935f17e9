package frogs

import "iter"

// Routes streams the solutions that [solver.Solutions] gives, as the stones that
// the frogs leave. Each slice is valid only until the next.
func (r Row) Routes() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		cost, stone := r.best()
		if stone != 0 || r.Solved() {
			junctions{}.extend(&junction{row: r, cost: cost}, make([]int, 0, cost), yield)
		}
	}
}

// A junction is a row on a shortest solution. Solutions part and meet again, and
// can be tens of thousands of moves long, so what lies between two junctions is
// worked out once and then copied.
type junction struct {
	row       Row
	cost      int       // the moves left
	stretches []stretch // nil until the junction is first visited
}

// A stretch is a best move and the forced moves that follow it.
type stretch struct {
	stones []int
	to     *junction
}

// A stretch also ends where the moves left are a multiple of this. Solutions
// that have met therefore share a junction within so many moves.
const junctionEvery = 64

// junctions holds those found so far, by their stones.
type junctions map[string]*junction

// extend yields the solutions that begin with route, which led to from, and
// reports whether to go on.
func (known junctions) extend(from *junction, route []int, yield func([]int) bool) bool {
	if from.cost == 0 {
		return yield(route)
	}
	if from.stretches == nil {
		for _, stone := range from.row.bestMovers(from.cost) {
			from.stretches = append(from.stretches, known.follow(from, stone))
		}
	}
	for _, s := range from.stretches {
		if !known.extend(s.to, append(route, s.stones...), yield) {
			return false
		}
	}
	return true
}

// follow gives the stretch that begins with a best move.
func (known junctions) follow(from *junction, stone int) stretch {
	stones := []int{stone}
	row, cost := from.row.after(stone), from.cost-1
	for cost%junctionEvery != 0 && known[row.stones] == nil {
		best := row.bestMovers(cost)
		if len(best) > 1 {
			break
		}
		stones = append(stones, best[0])
		row = row.after(best[0])
		cost--
	}
	if known[row.stones] == nil {
		known[row.stones] = &junction{row: row, cost: cost}
	}
	return stretch{stones, known[row.stones]}
}

// bestMovers gives the stones at which a shortest solution begins, in a row that
// takes cost moves.
func (r Row) bestMovers(cost int) []int {
	var stones []int
	for _, stone := range r.movers() {
		next := r.after(stone)
		rest, nextStone := next.best()
		if rest == cost-1 && (nextStone != 0 || next.Solved()) {
			stones = append(stones, stone)
		}
	}
	return stones
}

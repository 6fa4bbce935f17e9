package ring

import (
	"iter"
	"slices"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// Verdict gives the least distance left and the lowest seat that achieves it.
// Only a ring of one person can be lost.
func (r Ring) Verdict() (solver.Verdict, error) {
	n := len(r.seats)
	switch {
	case r.Solved():
		return solver.Verdict{Solvable: true}, nil
	case n == 1:
		return solver.Verdict{}, nil
	case r.orderedStart():
		return solver.Verdict{Solvable: true, Cost: 4 * n * pairs(n), Move: "1"}, nil
	case n > maxAnyPosition:
		return solver.Verdict{}, input.Refuse(solver.TooLargeToSolve, n, maxAnyPosition)
	case !r.started:
		cost, _ := newPlan(n).cheapest(r.after(0))
		return solver.Verdict{Solvable: true, Cost: n + cost, Move: "1"}, nil
	}
	p := newPlan(n)
	cost, targets := p.cheapest(r)
	seat, _ := p.firstDrop(r, targets)
	return solver.Verdict{Solvable: true, Cost: cost, Move: strconv.Itoa(seat + 1)}, nil
}

// BestMoves lists the seats at which an optimal route begins, in ascending
// order. There are none if the ring is solved or lost, or if Verdict fails.
func (r Ring) BestMoves() []string {
	n := len(r.seats)
	switch {
	case r.Solved() || n == 1 || n > maxAnyPosition && !r.orderedStart():
		return nil
	case !r.started:
		return r.Moves()
	}
	p := newPlan(n)
	_, targets := p.cheapest(r)
	var seats []int
	for _, target := range targets {
		p.price(r, target)
		seats = p.bestDrops(seats)
	}
	slices.Sort(seats)
	var moves []string
	for _, seat := range slices.Compact(seats) {
		moves = append(moves, strconv.Itoa(seat+1))
	}
	return moves
}

// Route streams the seats of the solution that [solver.Solve] gives. From the
// ordered start it does constant work a move. It is empty for a ring that is
// solved or lost, and where Verdict fails.
func (r Ring) Route() iter.Seq[int] {
	return func(yield func(int) bool) {
		if r.orderedStart() {
			orderedRoute(len(r.seats), yield)
		} else if v, err := r.Verdict(); err == nil && v.Move != "" {
			r.route(yield)
		}
	}
}

func (r Ring) route(yield func(int) bool) {
	if !r.started {
		r = r.after(0)
		if !yield(1) {
			return
		}
	}
	p := newPlan(len(r.seats))
	_, targets := p.cheapest(r)
	for !r.Solved() {
		var seat int
		seat, targets = p.firstDrop(r, targets)
		if !yield(seat + 1) {
			return
		}
		r = r.after(seat)
	}
}

// cheapest gives the least cost from a started ring, and the targets that have it.
func (p *plan) cheapest(r Ring) (cost int, targets []int) {
	for target := range r.seats {
		p.price(r, target)
		if target == 0 || p.cost < cost {
			cost = p.cost
			targets = targets[:0]
		}
		if p.cost == cost {
			targets = append(targets, target)
		}
	}
	return cost, targets
}

// firstDrop gives the lowest seat that is best for one of the targets, and
// narrows the targets, in place, to those for which it is.
func (p *plan) firstDrop(r Ring, targets []int) (seat int, kept []int) {
	seat = len(r.seats)
	kept = targets[:0]
	var drops []int
	for _, target := range targets {
		p.price(r, target)
		drops = p.bestDrops(drops[:0])
		first := slices.Min(drops)
		if first < seat {
			seat = first
			kept = kept[:0]
		}
		if first == seat {
			kept = append(kept, target)
		}
	}
	return seat, kept
}

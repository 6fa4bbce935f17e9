package hand

import (
	"iter"
	"math/big"
	"strconv"

	"hopdropflip/solver"
)

// Verdict gives the fewest moves to the win. It never fails.
func (t Table) Verdict() (solver.Verdict, error) {
	if len(t.ring.sizes) == 0 {
		return solver.Verdict{}, nil
	}
	moves, winnable := t.graph().Distance(t.state)
	verdict := solver.Verdict{Solvable: winnable, Cost: moves}
	for place := range t.bestMoves() {
		verdict.Move = strconv.Itoa(place)
		break
	}
	return verdict, nil
}

// bestMoves yields each place that is a best move, with the table after it.
func (t Table) bestMoves() iter.Seq2[int, Table] {
	return func(yield func(int, Table) bool) {
		if t.Solved() || len(t.ring.sizes) == 0 {
			return
		}
		moves, _ := t.graph().Distance(t.state)
		for tapped := range t.ring.sizes {
			next := t
			next.state = t.ring.after(t.state, tapped)
			if rest, winnable := t.graph().Distance(next.state); winnable && rest == moves-1 && !yield(tapped+1, next) {
				return
			}
		}
	}
}

// Count gives the number of shortest solutions: 1 if solved and 0 if lost. Two
// places that turn the same glasses are different moves.
func (t Table) Count() *big.Int {
	if len(t.ring.sizes) == 0 {
		return new(big.Int)
	}
	return t.graph().Ways(t.state)
}

// Route yields the places of the first shortest solution.
func (t Table) Route() iter.Seq[int] {
	return func(yield func(int) bool) {
		for route := range t.Routes() {
			for _, place := range route {
				if !yield(place) {
					return
				}
			}
			return
		}
	}
}

// Routes yields every shortest solution in ascending order, in one reused slice.
func (t Table) Routes() iter.Seq[[]int] {
	return func(yield func([]int) bool) { t.extend([]int{}, yield) }
}

// extend yields the solutions that begin with the route that led to t, and
// reports whether to go on.
func (t Table) extend(route []int, yield func([]int) bool) bool {
	if t.Solved() {
		return yield(route)
	}
	for place, next := range t.bestMoves() {
		if !next.extend(append(route, place), yield) {
			return false
		}
	}
	return true
}

package frogs

import (
	"iter"
	"math/big"
	"strconv"
	"strings"

	"hopdropflip/solver"
)

// Verdict gives the fewest moves left and the leftmost frog that achieves
// them. The error is always nil.
func (r Row) Verdict() (solver.Verdict, error) {
	if r.Solved() {
		return solver.Verdict{Solvable: true}, nil
	}
	cost, stone := r.best()
	if stone == 0 {
		return solver.Verdict{}, nil
	}
	return solver.Verdict{Solvable: true, Cost: cost, Move: strconv.Itoa(stone)}, nil
}

// best gives the fewest moves and the first best stone, which is 0 in a row
// that is solved or lost.
func (r Row) best() (cost, stone int) {
	if !r.oneGap() {
		return r.table.best(pack(r.stones))
	}
	w := winningWalk(r)
	if w == nil {
		return 0, 0
	}
	return oneGapCost(r), w.next().stone
}

func (r Row) oneGap() bool { return strings.Count(r.stones, "_") == 1 }

// Route streams the solution that [solver.Solve] gives, as the stones that the
// frogs leave. With one gap it does constant work a move and keeps no list. It
// is empty for a row that is solved or lost.
func (r Row) Route() iter.Seq[int] {
	return func(yield func(int) bool) {
		next := r.runs()
		for run := next(); run.count > 0; run = next() {
			stone, stride, count := run.stone, run.stride, run.count
			// Unrolled by two, because the loop's own test costs as much as a move.
			for ; count > 1; count -= 2 {
				if !yield(stone) || !yield(stone+stride) {
					return
				}
				stone += 2 * stride
			}
			if count == 1 && !yield(stone) {
				return
			}
		}
	}
}

// runs gives a function that hands out the first solution, run by run.
func (r Row) runs() func() run {
	if r.oneGap() {
		if w := winningWalk(r); w != nil {
			return w.next
		}
		return func() run { return run{} }
	}
	return func() run {
		if r.Solved() {
			return run{}
		}
		_, stone := r.best()
		if stone == 0 {
			return run{}
		}
		r = r.after(stone)
		return run{stone: stone, count: 1}
	}
}

// Count gives the number of shortest solutions: 0 for a lost row and 1 for a
// solved one.
func (r Row) Count() *big.Int {
	switch {
	case r.Solved():
		return big.NewInt(1)
	case r.oneGap():
		return oneGapCount(r)
	}
	return r.table.count(pack(r.stones))
}

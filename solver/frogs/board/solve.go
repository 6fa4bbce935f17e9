package board

import (
	"iter"
	"math/big"
	"slices"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/search"
)

// values looks positions up in a full table.
type values struct {
	*space
	distances search.Distances
}

func (b Board) values() values { return values{b.table.space(), b.table.filled()} }

func (v values) of(s seating) (moves int, winnable bool) { return v.distances.Of(v.Number(s)) }

func (v values) isAt(s seating, distance int) bool {
	moves, winnable := v.of(s)
	return winnable && moves == distance
}

func (v values) bestHops(s seating) []hop {
	moves, _ := v.of(s)
	return slices.DeleteFunc(v.pond.hops(s), func(h hop) bool { return !v.isAt(s.after(h.from, h.to), moves-1) })
}

// Verdict gives the fewest moves to the goal. It never fails.
func (b Board) Verdict() (solver.Verdict, error) {
	v := b.values()
	moves, winnable := v.of(b.seating)
	verdict := solver.Verdict{Solvable: winnable, Cost: moves}
	if best := v.bestHops(b.seating); len(best) > 0 {
		verdict.Move = best[0].String()
	}
	return verdict, nil
}

// Count gives the number of shortest solutions: 1 if solved and 0 if lost.
func (b Board) Count() *big.Int {
	v := b.values()
	moves, winnable := v.of(b.seating)
	if !winnable {
		return new(big.Int)
	}
	return search.Ways(b.seating, moves, func(list []seating, from seating) []seating {
		left, _ := v.of(from)
		return slices.DeleteFunc(v.pond.appendNeighbours(list, from, false), func(s seating) bool { return !v.isAt(s, left-1) })
	})
}

// Solutions yields what [solver.Solutions] does, faster and in one reused slice.
func (b Board) Solutions() iter.Seq[[]string] {
	return func(yield func([]string) bool) { b.extend(b.values(), []string{}, yield) }
}

// extend yields the solutions that begin with the line that led to b, and reports
// whether to go on.
func (b Board) extend(v values, line []string, yield func([]string) bool) bool {
	if b.Solved() {
		return yield(line)
	}
	for _, h := range v.bestHops(b.seating) {
		next := Board{b.table, b.seating.after(h.from, h.to)}
		if !next.extend(v, append(line, h.String()), yield) {
			return false
		}
	}
	return true
}

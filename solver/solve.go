package solver

import (
	"iter"
	"slices"
	"strconv"
)

// router is a position that can give its first solution much faster than one
// Verdict a move would.
type router interface {
	Route() iter.Seq[int]
}

// shortlister is a position that can name its best moves much faster than one
// Verdict a move would.
type shortlister interface {
	BestMoves() []string
}

// Solve gives the verdict of p and the first of its optimal solutions in Moves
// order. There are no moves when p is solved or lost.
func Solve(p Position) (moves []string, v Verdict, err error) {
	if v, err = p.Verdict(); err != nil {
		return nil, Verdict{}, err
	}
	if r, ok := p.(router); ok {
		for move := range r.Route() {
			moves = append(moves, strconv.Itoa(move))
		}
		return moves, v, nil
	}
	for rest := v; rest.Move != ""; {
		moves = append(moves, rest.Move)
		if p, _, err = p.Play(rest.Move); err == nil {
			rest, err = p.Verdict()
		}
		if err != nil {
			return nil, Verdict{}, err
		}
	}
	return moves, v, nil
}

// Solutions yields every optimal solution of p, lazily and in Moves order. The
// caller may keep the slices. A solved position has one, which is empty. A lost
// position has none, and neither has one for which the Verdict of p or of the
// positions after it is past a limit.
func Solutions(p Position) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if v, err := p.Verdict(); err == nil && v.Solvable {
			extend(p, v, []string{}, yield)
		}
	}
}

// extend yields the solutions that begin with line, which led to p, and
// reports whether to go on.
func extend(p Position, v Verdict, line []string, yield func([]string) bool) bool {
	if v.Move == "" {
		return yield(slices.Clone(line))
	}
	var moves []string
	if s, ok := p.(shortlister); ok {
		moves = s.BestMoves()
	} else {
		moves = p.Moves()
	}
	for _, move := range moves[slices.Index(moves, v.Move):] {
		next, cost, err := p.Play(move)
		if err != nil {
			return false
		}
		rest, err := next.Verdict()
		if err != nil {
			return false
		}
		if rest.Solvable && cost+rest.Cost == v.Cost && !extend(next, rest, append(line, move), yield) {
			return false
		}
	}
	return true
}

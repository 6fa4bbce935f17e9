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

// lister is a position that can give all its solutions much faster than one
// Verdict a move would.
type lister interface {
	Routes() iter.Seq[[]int]
}

// Solve gives the verdict of p and the first of its optimal solutions in Moves
// order. There are no moves when p is solved or lost.
func Solve(p Position) (moves []string, v Verdict, err error) {
	v, err = p.Verdict()
	if err != nil {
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
		p, _, err = p.Play(rest.Move)
		if err != nil {
			return nil, Verdict{}, err
		}
		rest, err = p.Verdict()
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
		if l, ok := p.(lister); ok {
			for route := range l.Routes() {
				if !yield(spell(route)) {
					return
				}
			}
		} else if v, err := p.Verdict(); err == nil && v.Solvable {
			extend(p, v, []string{}, yield)
		}
	}
}

func spell(route []int) []string {
	moves := make([]string, len(route))
	for i, piece := range route {
		moves[i] = strconv.Itoa(piece)
	}
	return moves
}

// extend yields the solutions that begin with line, which led to p, and
// reports whether to go on.
func extend(p Position, v Verdict, line []string, yield func([]string) bool) bool {
	if v.Move == "" {
		return yield(slices.Clone(line))
	}
	moves := p.Moves()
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

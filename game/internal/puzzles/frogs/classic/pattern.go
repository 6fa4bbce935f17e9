package classic

import (
	"strings"

	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/solver"
)

// plainPlan is the pattern that wins the usual row, begun by either family.
func plainPlan(start solver.Position) (cost int, wins bool) {
	for _, family := range []byte{rows.Green, rows.Red} {
		if moves, won := followPattern(start, family); won && (!wins || moves < cost) {
			cost, wins = moves, true
		}
	}
	return cost, wins
}

func followPattern(p solver.Position, family byte) (moves int, won bool) {
	for ; !p.Solved(); moves++ {
		chosen, chosenRank := "", 0
		for _, move := range p.Moves() {
			if rank := rankInPattern(p, move, family); rank > chosenRank {
				chosen, chosenRank = move, rank
			}
		}
		if chosen == "" {
			return moves, false
		}
		family = rows.HopOf(p, chosen).Family
		p = rows.After(p, chosen)
	}
	return moves, true
}

// rankInPattern puts a jump over the other family first, and then a step that
// leaves no two of a family together in the other's way. Among equals, the
// family that moved last goes on. A move that the pattern never makes has rank 0.
func rankInPattern(p solver.Position, move string, last byte) (rank int) {
	hop := rows.HopOf(p, move)
	switch {
	case hop.Jumps() && p.String()[hop.Over()-1] == hop.Family:
		return 0
	case hop.Jumps():
		rank = 5
	case closesRanks(p.String(), hop):
		rank = 1
	default:
		rank = 3
	}
	if hop.Family == last {
		rank++
	}
	return rank
}

// closesRanks reports whether a step ends right behind a frog of the same family
// that has yet to pass one of the other.
func closesRanks(row string, step rows.Hop) bool {
	if step.Family == rows.Green {
		ahead := row[step.To:]
		return strings.HasPrefix(ahead, "L") && strings.Contains(ahead, "R")
	}
	ahead := row[:step.To-1]
	return strings.HasSuffix(ahead, "R") && strings.Contains(ahead, "L")
}

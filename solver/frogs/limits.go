package frogs

import (
	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

const (
	maxFamily       = 1_000_000
	maxCrossings    = 100_000_000 // each takes a move
	maxSearchStones = 64          // one bit each
	maxArrangements = 1e9
)

func checkSize(left, right, gaps int) error {
	switch {
	case left < 0 || right < 0 || left == 0 && right == 0:
		return input.Refuse(solver.NoFrogs)
	case gaps < 1:
		return input.Refuse(solver.NoGap)
	case !withinLimits(left, right, gaps):
		return input.Refuse(solver.RowTooLarge, left, right, gaps)
	}
	return nil
}

func withinLimits(left, right, gaps int) bool {
	if max(left, right, gaps) > maxFamily {
		return false
	}
	if gaps == 1 {
		return int64(left)*int64(right) <= maxCrossings
	}
	stones := left + right + gaps
	return stones <= maxSearchStones && choose(stones, gaps)*choose(left+right, left) <= maxArrangements
}

func choose(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways = ways * float64(n-i) / float64(i+1)
	}
	return ways
}

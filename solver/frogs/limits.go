package frogs

import (
	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

const (
	maxFamily       = 1_000_000
	maxCrossings    = 100_000_000 // each takes a move
	maxSearchStones = 64          // one bit each
	maxArrangements = 4_000_000   // at worst, the search meets them all
	// With few gaps nearly all arrangements are jammed, and are never met.
	maxFrogsTwoGaps   = 30
	maxFrogsThreeGaps = 18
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
	switch frogs := left + right; {
	case gaps == 1:
		return int64(left)*int64(right) <= maxCrossings
	case gaps == 2 && frogs <= maxFrogsTwoGaps, gaps == 3 && frogs <= maxFrogsThreeGaps:
		return true
	default:
		return frogs+gaps <= maxSearchStones && arrangements(left, right, gaps) <= maxArrangements
	}
}

// arrangements counts the ways to seat the frogs on the row.
func arrangements(left, right, gaps int) float64 {
	return choose(left+right+gaps, gaps) * choose(left+right, left)
}

// choose is exact for results below 2^47. Larger ones need only compare as large.
func choose(n, k int) float64 {
	ways := 1.0
	for i := range min(k, n-k) {
		ways = ways * float64(n-i) / float64(i+1)
	}
	return ways
}

package frogs

import (
	"math/big"
	"math/bits"
	"strings"
)

// oneGapCost gives the fewest moves for a row with one gap that can be won: a
// jump for each L and R that must still pass each other, a step for each frog
// on the wrong side of the gap, less one for each jump over a frog's own family.
func oneGapCost(r Row) int {
	stones := r.stones
	left, right, _ := strings.Cut(stones, "_")
	steps := strings.Count(left, "L") + strings.Count(right, "R")
	jumps, goingRight := 0, 0
	for i := range len(stones) {
		switch stones[i] {
		case goesRight:
			goingRight++
		case goesLeft:
			jumps += goingRight
		}
	}
	return jumps + steps - newWalk(r, false).homeStreak()/2
}

// homeStreak counts the frogs beside the gap that have no one left to pass and
// need only cross the gap. Only they can jump their own family and still win,
// so there are none to count where the rule forbids that.
func (w *walk) homeStreak() int {
	switch {
	case w.jump == JumpOther:
		return 0
	case w.rightClear():
		return w.streak(goesRight, w.gap-1, -1)
	case w.leftClear():
		return w.streak(goesLeft, w.gap, 1)
	}
	return 0
}

// oneGapCount counts the shortest solutions of a row with one gap.
func oneGapCount(r Row) *big.Int {
	ways := new(big.Int)
	if strings.Contains(r.stones, "LL_RR") {
		for _, rightOpens := range [...]bool{false, true} {
			if newWalk(r, rightOpens).wins() {
				ways.Add(ways, big.NewInt(1))
			}
		}
		return ways
	}
	w := winningWalk(r)
	if w == nil {
		return ways
	}
	ways.SetInt64(1)
	if n := w.homeStreak(); n%2 == 1 {
		ways.SetInt64(int64(n+1) / 2) // one step, anywhere among the jumps
	}
	for {
		if n, ok := w.lonePassage(); ok {
			return ways.Mul(ways, fibonacci(n))
		}
		if w.next().count == 0 {
			return ways
		}
	}
}

// lonePassage reports whether a frog that is the last of its family on its side
// faces a streak of the other. It passes them one or two at a time, in a
// Fibonacci number of ways whose index is n, and no choice comes after that.
func (w *walk) lonePassage() (n int, ok bool) {
	var side int
	switch {
	case !w.facing():
		return 0, false
	case w.high == w.gap+1:
		n = w.streak(goesRight, w.gap-1, -1)
		side = w.gap - w.low
	case w.low == w.gap-1:
		n = w.streak(goesLeft, w.gap, 1)
		side = w.high - w.gap
	default:
		return 0, false
	}
	if n == side {
		n++ // the last pair, L_R, can pass in either order
	}
	return n + 1, true
}

// fibonacci gives F(n) of 0, 1, 1, 2, 3, ... It holds F(k) and F(k+1), and
// doubles k for each bit of n.
func fibonacci(n int) *big.Int {
	a, b := big.NewInt(0), big.NewInt(1)
	for bit := bits.Len(uint(n)) - 1; bit >= 0; bit-- {
		even := new(big.Int).Lsh(b, 1) // F(2k) = (2b - a) * a
		even.Sub(even, a)
		even.Mul(even, a)
		odd := new(big.Int).Mul(a, a) // F(2k+1) = a*a + b*b
		odd.Add(odd, new(big.Int).Mul(b, b))
		a, b = even, odd
		if n>>bit&1 == 1 {
			a, b = odd, new(big.Int).Add(even, odd)
		}
	}
	return a
}

package ring

import (
	"math/big"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// pairs gives the fewest pairs that a mirror image of n people exchanges.
func pairs(n int) int { return (n - 1) / 2 }

// orderedRoute yields the first optimal route from the ordered start.
func orderedRoute(n int, yield func(int) bool) bool {
	if n%2 == 0 || n < 5 {
		return nest(1, pairs(n), n, yield)
	}
	// An odd ring can be mirrored between seats 2 and 3, which comes earlier in
	// seat order. The other pairs then lie on the two arcs of the pair (1, 4).
	return yield(1) && nest(2, 2, 5, yield) && yield(4) && nest(5, (n+3)/2, n+5, yield) && yield(1)
}

// nest exchanges each seat from first to last with the seat that adds up to
// sum. It opens the pairs on the way in and closes them on the way out.
func nest(first, last, sum int, yield func(int) bool) bool {
	for seat := first; seat <= last; seat++ {
		if !yield(seat) {
			return false
		}
	}
	for seat := last; seat >= first; seat-- {
		if !yield(sum-seat) || !yield(seat) {
			return false
		}
	}
	return true
}

// orderedCount counts the optimal routes from the ordered start.
func orderedCount(n int) *big.Int {
	k := int64(pairs(n))
	ways := new(big.Int).Exp(big.NewInt(2*k), big.NewInt(k-1), nil)
	if n%2 == 1 {
		ways.Mul(ways, big.NewInt(2)) // an odd ring has twice as many mirrors
	}
	return ways
}

// PairByPair gives the obvious plan for the ordered start: finish exchanging
// one mirror pair, then walk on to the next. Those walks make it cost one more
// than the optimum for each pair after the first.
func PairByPair(people int) ([]string, error) {
	if err := input.Size(people, maxPeople, solver.PeopleRange); err != nil {
		return nil, err
	}
	var moves []string
	for seat := 1; seat <= pairs(people); seat++ {
		near := strconv.Itoa(seat)
		moves = append(moves, near, strconv.Itoa(people-seat), near)
	}
	return moves, nil
}

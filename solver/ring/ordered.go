package ring

import (
	"math/big"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// pairs gives the fewest pairs that a mirror image of n people exchanges.
func pairs(n int) int { return (n - 1) / 2 }

// nestedRoute yields the first optimal route from the ordered start. It opens
// the pairs (1, n-1), (2, n-2), ... on the way in and closes them on the way out.
func nestedRoute(n int, yield func(int) bool) {
	for seat := 1; seat <= pairs(n); seat++ {
		if !yield(seat) {
			return
		}
	}
	for seat := pairs(n); seat >= 1; seat-- {
		if !yield(n-seat) || !yield(seat) {
			return
		}
	}
}

// orderedCount counts the optimal routes from the ordered start.
func orderedCount(n int) *big.Int {
	k := int64(pairs(n))
	ways := new(big.Int).Exp(big.NewInt(2*k), big.NewInt(k-1), nil)
	return ways.Lsh(ways, uint(n%2))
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

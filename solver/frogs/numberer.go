package frogs

import (
	"math/bits"
	"slices"
)

// A numberer gives each arrangement of one row's frogs its own number, from 0
// to count-1.
//
// A stone holds an L, an R or nothing, and where the two rarer kinds are fixes
// the third. The sets of k places p1 < p2 < ... < pk, counted from 0, are
// numbered without holes by C(p1,1) + C(p2,2) + ... + C(pk,k). The rarest kind
// is numbered so among all stones, and the next among the stones that remain.
type numberer struct {
	all            uint64 // the row's stones
	rarest, second int    // indices into the result of kinds
	secondSets     int
	count          int
	binomials      [][maxSearchStones]int // C(p,k) at [k-1][p]
}

func kinds(b board, all uint64) [3]uint64 { return [...]uint64{b.l, b.r, all &^ (b.l | b.r)} }

// newNumberer needs a row whose arrangements are few enough to fit an int.
func newNumberer(left, right, gaps int) *numberer {
	sizes := [...]int{left, right, gaps}
	byRarity := []int{0, 1, 2}
	slices.SortFunc(byRarity, func(a, b int) int { return sizes[a] - sizes[b] })
	stones := left + right + gaps
	n := &numberer{all: uint64(1)<<stones - 1, rarest: byRarity[0], second: byRarity[1]}
	n.secondSets = int(choose(stones-sizes[n.rarest], sizes[n.second]))
	n.count = int(arrangements(left, right, gaps))
	n.binomials = make([][maxSearchStones]int, sizes[n.second])
	for i := range n.binomials {
		for place := i + 1; place < stones; place++ {
			n.binomials[i][place] = int(choose(place, i+1))
		}
	}
	return n
}

func (n *numberer) number(b board) int {
	sets := kinds(b, n.all)
	rarest := sets[n.rarest]
	return n.numberSet(rarest, 0)*n.secondSets + n.numberSet(sets[n.second], rarest)
}

// numberSet numbers a set of stones among those that are not skipped.
func (n *numberer) numberSet(set, skipped uint64) (number int) {
	for i := 0; set != 0; i++ {
		place := bits.OnesCount64((lowest(set) - 1) &^ skipped)
		number += n.binomials[i][place]
		set &= set - 1
	}
	return number
}

package frogs

import "math/bits"

// Gaps never pass each other, and each must end with all the R frogs on its left
// and no other. A jump changes the number of frogs left of one gap by two, and a
// step by one. So a gap that is an odd number of frogs from its place needs a
// step, and jumps can at best cover the rest of the frogs' way.

// leastMoves is a number of moves that no solution from b can beat.
func (b board) leastMoves(goal board, all uint64) int {
	way := placeSum(goal.l) - placeSum(b.l) + placeSum(b.r) - placeSum(goal.r)
	return (way + bits.OnesCount64(b.oddGaps(all))) / 2
}

// wasteful gives the frogs whose move, if they have one, does not lower
// leastMoves: those that would step into a gap that needs no step.
func (b board) wasteful(all uint64) uint64 {
	evenGaps := all &^ (b.l | b.r) &^ b.oddGaps(all)
	return b.l&(evenGaps>>1) | b.r&(evenGaps<<1)
}

// oddGaps gives the gaps that need a step.
func (b board) oddGaps(all uint64) uint64 {
	taken := b.l | b.r
	odd := taken // becomes the stones with an odd number of frogs up to them
	for shift := 1; shift < maxSearchStones; shift *= 2 {
		odd ^= odd << shift
	}
	if bits.OnesCount64(b.r)%2 == 1 {
		odd = ^odd
	}
	return all &^ taken & odd
}

// placeSum adds up the places of a set's stones, one binary digit of the places at a time.
func placeSum(set uint64) int {
	return bits.OnesCount64(set&0xaaaaaaaaaaaaaaaa) +
		2*bits.OnesCount64(set&0xcccccccccccccccc) +
		4*bits.OnesCount64(set&0xf0f0f0f0f0f0f0f0) +
		8*bits.OnesCount64(set&0xff00ff00ff00ff00) +
		16*bits.OnesCount64(set&0xffff0000ffff0000) +
		32*bits.OnesCount64(set&0xffffffff00000000)
}

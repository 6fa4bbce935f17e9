package board

import "math/bits"

// A space numbers every seating of the same pieces, with no number unused, so
// that the search needs no map. It implements search.Space.
//
// Among the sets of its size in ascending order, a set's number is the sum of
// C(b, i) over its bits, where b is the ith lowest. A seating's number is made from
// those of two sets: the free stones among the stones, and the L frogs among the frogs.
type space struct {
	pond *pond
	size int
	// gapTerms has the term of the ith free stone on each stone, times the ways to
	// choose the L frogs.
	gapTerms [][maxStones]int32
	// frogSums has the sum of a whole byte's terms, by the byte's place and by the
	// bits that are set below it.
	frogSums [8][][256]int32
}

func newSpace(p *pond, like seating) *space {
	stones, gaps, rightward := len(p.places), bits.OnesCount64(like.free), bits.OnesCount64(like.rightward)
	frogs := stones - gaps
	sp := &space{pond: p, size: int(arrangements(stones, rightward, gaps)), gapTerms: make([][maxStones]int32, gaps)}
	for i := range gaps {
		for stone := range stones {
			sp.gapTerms[i][stone] = term(choose(stone, i+1) * choose(frogs, rightward))
		}
	}
	for lowest := 0; lowest < frogs; lowest += 8 {
		for below := range min(lowest, rightward) + 1 {
			sp.frogSums[lowest/8] = append(sp.frogSums[lowest/8], byteSums(lowest, below))
		}
	}
	return sp
}

// term cuts short those that are too large to be part of any seating's number.
func term(value float64) int32 { return int32(min(value, maxArrangements)) }

func byteSums(lowest, below int) (sums [256]int32) {
	for highest := range 8 {
		var terms [8]int32
		for others := range highest + 1 {
			terms[others] = term(choose(lowest+highest, below+others+1))
		}
		for rest := range 1 << highest {
			sums[1<<highest|rest] = sums[rest] + terms[bits.OnesCount8(uint8(rest))]
		}
	}
	return sums
}

func (sp *space) Size() int { return sp.size }

func (sp *space) Number(s seating) int {
	var number int32
	frogs, gaps := s.rightward, s.free
	for i := range sp.gapTerms {
		gap := bits.TrailingZeros64(gaps) % maxStones
		gaps &= gaps - 1
		number += sp.gapTerms[i][gap]
		// Close the frogs up over this free stone, as over the i before it.
		earlier := bit(gap-i) - 1
		frogs = frogs&earlier | (frogs&^earlier)>>1
	}
	below := 0
	for place := 0; place < len(sp.frogSums) && sp.frogSums[place] != nil; place++ {
		number += sp.frogSums[place][below][uint8(frogs)]
		below += bits.OnesCount8(uint8(frogs))
		frogs >>= 8
	}
	return int(number)
}

func (sp *space) AppendPrevious(list []seating, to seating) []seating {
	return sp.pond.appendNeighbours(list, to, true)
}

func arrangements(stones, rightward, gaps int) float64 {
	return choose(stones, gaps) * choose(stones-gaps, rightward)
}

// choose is exact for results below 2^47. Larger ones need only compare as large.
func choose(n, k int) float64 {
	if k > n {
		return 0
	}
	ways := 1.0
	for i := range min(k, n-k) {
		ways = ways * float64(n-i) / float64(i+1)
	}
	return ways
}

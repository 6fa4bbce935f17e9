package census

import "math/bits"

// shortRuns reports the runs that began the given steps back, fewer than
// n-1. The glasses from spot on were never marked: any will do that fit.
func (w *walker) shortRuns(steps, spot int, unused capacities, placed uint64) {
	if spot == w.n {
		if w.firstFinish(placed, steps-1) == steps {
			w.report(placed, steps-1, steps)
		}
		return
	}
	choices := unused & w.allowed[spot] & w.fork(steps, spot).lane(fullLane)
	for ; choices != 0; choices &= choices - 1 {
		capacity := bits.TrailingZeros32(choices)
		w.shortRuns(steps, spot+1, unused&^(1<<capacity), placed|uint64(capacity)<<(4*spot))
	}
}

// longRuns puts the last glass on the last spot and reports the runs of n-1
// steps or more.
func (w *walker) longRuns(placed uint64, last int) {
	n := w.n & 15
	placed |= uint64(last) << (4 * (n - 1) & 63)
	round, table := &w.histories[n], w.starts
	round.extend(&w.histories[(n-1)&15], &w.turns[(n-1)&15][last&15])
	starts := ^uint64(0)
	rest := placed
	for spot := 0; rest != 0; spot++ {
		starts &= table[startsIndex(n, int(rest&15), round.at(spot))]
		rest >>= 4
	}
	// Starts that are whole rounds apart belong to the same order.
	var phases uint32
	for ; starts != 0; starts >>= n {
		phases |= uint32(starts) & (1<<n - 1)
	}
	for ; phases != 0; phases &= phases - 1 {
		// Bit i is a run of n-1+i steps, whose first minute marks spot n-2+i.
		first := (bits.TrailingZeros32(phases) + n - 2) % n
		if steps := w.firstFinish(placed, first); steps >= max(n-1, fewestSteps) && (steps-1)%n == first {
			w.report(placed, first, steps)
		}
	}
}

// firstFinish runs the glasses forwards from full, four bits each in one word,
// with the marker on a spot. It gives the minutes until all hold 1, or 0 if the
// run repeats first.
func (w *walker) firstFinish(full uint64, marker int) (steps int) {
	n := w.n
	ones := uint64(0x1111_1111_1111_1111) >> (64 - 4*n)
	var turns [32]uint64 // for two rounds
	for i := range n {
		turned := w.masks[marker&15][full>>(4*marker&63)&15]
		turns[i&31] = turned
		turns[(i+n)&31] = turned
		marker--
		if marker < 0 {
			marker = n - 1
		}
	}
	for sand := full; ; steps += 2 * n {
		before := sand
		for i, turned := range turns[:2*n] {
			// A minute passes: 1 comes off each glass that has any of its four bits set.
			running := sand | sand>>2
			sand -= (running | running>>1) & ones
			// A turned glass has on top what was below.
			sand = sand&^turned | (full-sand)&turned
			if sand == ones {
				return steps + i + 1
			}
		}
		if sand == before {
			return 0
		}
	}
}

// report hands over the order whose place 1 is the given spot. Places run the
// other way round from spots, as an Order's bits do.
func (w *walker) report(placed uint64, first, steps int) {
	head := placed << (60 - 4*first)                // the spots from first down to 0
	tail := placed >> (4*first + 4) << (64 - 4*w.n) // and from n-1 down to first+1
	w.found(Order(head|tail), steps+1)
}

package census

import "math/bits"

// A walker is one goroutine's place in the search. Its arrays have 16 entries
// so that "& 15" on an index spares the bounds check.
type walker struct {
	*Search
	found     func(Order, int)
	allowed   [16]capacities // by spot: this slice's share
	chosen    [16]fork       // by spot: the glass chosen, in every lane
	histories [16]histories  // by step
}

// choose tries every unused glass on the spot of a step. The glasses on the
// spots before it are in placed, four bits each.
func (w *walker) choose(step int, unused capacities, placed uint64) {
	n := w.n
	w.chosen[step&15] = fork(unused) * everyLane
	able, covered := w.survey(step, unused)
	all := uint32(1)<<n - 1
	if able.lane(fullLane) == all {
		w.shortRuns(step, step, unused, placed)
	}
	choices := unused & w.allowed[step&15] & w.fork(step, step).lane(turnedLane)
	// A glass that fits no later spot must go here, and two cannot.
	if homeless := unused &^ (covered.lane(leftLane) | covered.lane(turnedLane)); homeless != 0 {
		if homeless&(homeless-1) != 0 {
			return
		}
		choices &= homeless
	}
	// The marked glass must reach every spot that has to be turned, and no spot
	// that has to be left. Bit n-1-d of these stands for the spot d ahead.
	ahead := func(spots uint32) uint32 { return (spots | spots<<(n&31)) >> ((step + 1) & 31) & all }
	least := n - bits.TrailingZeros32(ahead(all&^able.lane(leftLane))|1<<(n&31))
	most := n - bits.Len32(ahead(all&^able.lane(turnedLane)))
	for choices &= (2<<(most&31) - 1) &^ (1<<(least&31) - 1); choices != 0; choices &= choices - 1 {
		capacity := bits.TrailingZeros32(choices) & 15
		w.chosen[step&15] = everyLane << capacity
		w.histories[(step+1)&15].extend(&w.histories[step&15], &w.turns[step&15][capacity])
		if placed := placed | uint64(capacity)<<(4*step&63); step+2 < n {
			w.choose(step+1, unused&^(1<<capacity), placed)
		} else {
			w.longRuns(placed, bits.TrailingZeros32(unused&^(1<<capacity)))
		}
	}
}

// survey looks up every spot's fork. Each lane of able is the set of spots at
// which that lane admits the glass chosen, or some unused one. Each lane of
// covered is the unused glasses that it admits at some later spot.
func (w *walker) survey(step int, unused capacities) (able, covered fork) {
	const top = everyLane << 15
	now, forks, size := &w.histories[step&15], w.forks, 1<<(w.n&15)
	spot, base := 0, 0
	for ; spot <= step; spot, base = spot+1, base+size {
		admitted := forks[base+now.at(spot)] & w.chosen[spot&15]
		able = able>>1 | (admitted+(top-everyLane))&top
	}
	for glasses := fork(unused) * everyLane; base < len(forks); spot, base = spot+1, base+size {
		admitted := forks[base+now.at(spot)] & glasses
		able = able>>1 | (admitted+(top-everyLane))&top
		covered |= admitted
	}
	return able >> ((16 - w.n) & 63), covered
}

func (w *walker) fork(step, spot int) fork {
	return w.forks[spot<<(w.n&15)+w.histories[step&15].at(spot)]
}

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
	for spot, rest := 0, placed; rest != 0; spot, rest = spot+1, rest>>4 {
		starts &= table[startsIndex(n, int(rest&15), round.at(spot))]
	}
	// Starts that are whole rounds apart belong to the same order.
	var phases uint32
	for ; starts != 0; starts >>= n {
		phases |= uint32(starts) & (1<<n - 1)
	}
	for ; phases != 0; phases &= phases - 1 {
		first := (bits.TrailingZeros32(phases) + n - 2) % n
		if steps := w.firstFinish(placed, first); steps >= max(n-1, fewestSteps) && (steps-1)%n == first {
			w.report(placed, first, steps)
		}
	}
}

// firstFinish runs the glasses forwards from full, all in one word, with the
// marker on a spot. It gives the minutes until all hold 1, or 0 if the run
// repeats first.
func (w *walker) firstFinish(full uint64, marker int) (steps int) {
	n := w.n
	ones := uint64(0x1111_1111_1111_1111) >> (64 - 4*n)
	var turns [32]uint64 // for two rounds
	for i := range n {
		turned := w.masks[marker&15][full>>(4*marker&63)&15]
		turns[i&31], turns[(i+n)&31] = turned, turned
		if marker--; marker < 0 {
			marker = n - 1
		}
	}
	for sand := full; ; steps += 2 * n {
		before := sand
		for i, turned := range turns[:2*n] {
			running := sand | sand>>2
			sand -= (running | running>>1) & ones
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
	order := placed<<(60-4*first) | placed>>(4*first+4)<<(64-4*w.n)
	w.found(Order(order), steps+1)
}

package census

import "math/bits"

// The search asks three questions about a spot at once, in three lanes of one word:
//
//	 47   46 ..... 33   32  31   30 ..... 17   16  15   14 ...... 1   0
//	[ 0 | glass 14..1 | 0 ][ 0 | glass 14..1 | 0 ][ 0 | glass 14..1 | 0 ]
//	  full: the run can      turned: it can go on   left: it can go on
//	  have begun here        back with a turn       back without one
//
// Take 4 glasses at step 2, with glass 3 on spot 0 and glass 2 on spot 1. A
// marked glass turns its own spot and those below it, round the ring, so step 0
// turned the spots 0, 3 and 2, and step 1 the spots 1 and 0. For each spot, survey
// looks up the fork of its history and keeps the glasses that may stand there:
//
//	spot  history  may hold   fork: full  turned   left     admitted: full  turned  left
//	 0     1 11     3               1     1 2 3 4  1 2 3 4            -     3       3
//	 1     1 01     2               -     2 3 4    2 3 4              -     2       2
//	 2     1 10     1 4             1     1        -                  1     1       -
//	 3     1 10     1 4             1     1        1                  1     1       1
//
// Each column of admitted becomes a lane of able, which holds the spots that
// admit anything: full {2 3}, turned {0 1 2 3}, left {0 1 3}. So no run began
// here, since spots 0 and 1 cannot be full, and step 2 must turn spot 2. Spot 3,
// the only later one, covers glass 1 alone. Glass 4 would have to go on spot 2,
// which does not admit it, so the branch ends.
//
// On entry to choose for a step:
//   - The spots below step hold the glasses in placed and in chosen. The others
//     are open, and unused holds as many glasses as there are open spots.
//   - histories[step] holds each spot's turns in the steps before. The placed
//     glasses alone decide them.
//   - The top bit of every lane of a fork is 0, so occupied never carries from one
//     lane into the next. Able takes at most 14 bits a lane, so its shifts never
//     cross lanes either.
//   - A branch ends only if no order in it finishes. The converse does not hold, so
//     each complete order is run forwards before it is reported.
//
// Arrays have 16 entries, and indices and shifts are masked (& 15, & 31, & 63).
// The masks change no value: they let the compiler leave out its checks.

// A walker is one goroutine's place in the search.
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
	w.chosen[step&15] = inEveryLane(unused)
	able, covered := w.survey(step, unused)
	allSpots := uint32(1)<<n - 1
	if able.lane(fullLane) == allSpots {
		w.shortRuns(step, step, unused, placed)
	}
	// The marked glass is always turned.
	choices := unused & w.allowed[step&15] & w.fork(step, step).lane(turnedLane)
	// A glass that fits no later spot must go here, and two cannot.
	fitLater := covered.lane(leftLane) | covered.lane(turnedLane)
	if onlyHere := unused &^ fitLater; onlyHere != 0 {
		if onlyHere&(onlyHere-1) != 0 {
			return
		}
		choices &= onlyHere
	}
	mustTurn := allSpots &^ able.lane(leftLane)
	mustLeave := allSpots &^ able.lane(turnedLane)
	choices &= reaching(n, fromMarker(n, step, mustTurn), fromMarker(n, step, mustLeave))
	for ; choices != 0; choices &= choices - 1 {
		capacity := bits.TrailingZeros32(choices) & 15
		w.chosen[step&15] = everyLane << capacity
		w.histories[(step+1)&15].extend(&w.histories[step&15], &w.turns[step&15][capacity])
		nowPlaced := placed | uint64(capacity)<<(4*step&63)
		stillUnused := unused &^ (1 << capacity)
		if step+2 < n {
			w.choose(step+1, stillUnused, nowPlaced)
		} else {
			w.longRuns(nowPlaced, bits.TrailingZeros32(stillUnused))
		}
	}
}

// fromMarker rotates a set of spots so that bit n-1 is the marked spot, and bit
// n-1-d the spot that is d places clockwise from it.
func fromMarker(n, marked int, spots uint32) uint32 {
	twice := spots | spots<<(n&31)
	return twice >> ((marked + 1) & 31) & (1<<(n&31) - 1)
}

// reaching gives the glasses that, when marked, turn every spot of mustTurn and
// none of mustLeave. Both sets are as fromMarker gives them.
func reaching(n int, mustTurn, mustLeave uint32) capacities {
	least := n - bits.TrailingZeros32(mustTurn|1<<(n&31))
	most := n - bits.Len32(mustLeave)
	return (2<<(most&31) - 1) &^ (1<<(least&31) - 1)
}

// survey looks up every spot's fork. Each lane of able is the set of spots at
// which that lane admits the glass chosen, or some unused one. Each lane of
// covered is the unused glasses that it admits at some later spot.
func (w *walker) survey(step int, unused capacities) (able, covered fork) {
	now, forks := &w.histories[step&15], w.forks
	treeSize := 1 << (w.n & 15)
	spot, tree := 0, 0
	// Each spot's three answers enter at the lanes' tops and push the earlier ones down.
	for ; spot <= step; spot++ {
		admitted := forks[tree+now.at(spot)] & w.chosen[spot&15]
		able = able>>1 | admitted.occupied()
		tree += treeSize
	}
	for glasses := inEveryLane(unused); tree < len(forks); spot++ {
		admitted := forks[tree+now.at(spot)] & glasses
		able = able>>1 | admitted.occupied()
		covered |= admitted
		tree += treeSize
	}
	return able >> ((laneWidth - w.n) & 63), covered
}

func (w *walker) fork(step, spot int) fork {
	return w.forks[spot<<(w.n&15)+w.histories[step&15].at(spot)]
}

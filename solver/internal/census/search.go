// Package census finds the orders of sandglasses that finish after minute 2.
//
// It searches backwards from the finish, where every glass holds 1. Step 0 is
// the last minute that turns glasses, step 1 the one before, and so on; the
// marker's place in step k is spot k. Choosing the glass on spot k settles which
// glasses step k turns, and tables say at once which choices leave every glass a
// possible past. Spots are relative to the finish, so one pass serves all n
// rotations of an order. docs/optimality.md shows that nothing is missed.
package census

// MaxGlasses is the largest size that a Search takes.
const MaxGlasses = 14

// fewestSteps leaves the finishes at minute 2 to NewTally.
const fewestSteps = 2

// Search holds the tables for one size. Any number of goroutines may Run it.
type Search struct {
	n      int
	forks  []fork   // by spot<<n | history
	starts []uint64 // by startsIndex; see longRuns
	// The spots that a step turns, by step and the marked glass's capacity.
	turns [16][16]histories // as a 1 in each such history
	masks [16][16]uint64    // as four bits for each such spot

	growth
}

// NewSearch prepares the search for 1 to MaxGlasses glasses.
func NewSearch(n int) *Search {
	s := &Search{n: n, starts: make([]uint64, n<<n), growth: growth{done: make(chan struct{})}}
	for step := range n {
		var turns histories
		var mask uint64
		for reach := range n {
			spot := (step - reach + n) % n
			turns[2*spot] = 1
			mask |= 15 << (4 * spot)
			s.turns[step][reach+1] = turns
			s.masks[step][reach+1] = mask
		}
	}
	return s
}

// Slices gives the number of independent parts of the search. They take about
// equally long, and are many enough that workers finish close together.
func (s *Search) Slices() int {
	if s == nil || s.n == 1 {
		return 0
	}
	_, openings := s.openings()
	// Each glass makes about four times the work, so from 31 slices at 11 glasses
	// their number grows fourfold too.
	return min(openings, 1<<max(5, 2*s.n-17)-1)
}

// openings counts the choices on the first few spots, which are dealt out to
// the slices in turn.
func (s *Search) openings() (spots, choices int) {
	const mostFixed, leastFree = 4, 8
	spots = min(mostFixed, max(0, s.n-leastFree))
	return spots, int(Factorial(s.n) / Factorial(s.n-spots))
}

// Run calls found once for each order in a slice, with its finishing minute.
func (s *Search) Run(slice int, found func(order Order, minute int)) {
	s.grow()
	w := walker{Search: s, found: found}
	all := capacities(2<<s.n - 2)
	for spot := range s.n {
		w.allowed[spot] = all
		w.histories[0][2*spot] = 1
	}
	fixed, openings := s.openings()
	for opening, stride := slice, s.Slices(); opening < openings; opening += stride {
		// The opening's digits, in base n, n-1, ..., each pick one unused glass.
		unused, digits := all, opening
		for spot := range fixed {
			rest := unused
			for range digits % (s.n - spot) {
				rest &= rest - 1
			}
			w.allowed[spot] = rest & -rest
			unused &^= w.allowed[spot]
			digits /= s.n - spot
		}
		w.choose(0, all, 0)
	}
}

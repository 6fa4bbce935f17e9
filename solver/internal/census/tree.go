package census

// capacities is a set of glasses: bit c is the glass of c minutes.
type capacities = uint32

// A history is how one glass was turned in the last minutes of a run: a leading
// 1, then a bit for each step back, set if the glass was turned. Histories form
// a binary tree in which h has the children 2h and 2h+1. After n steps the turns
// repeat, so the tree is n deep.
//
// A fork says which glasses can have a history at a spot and end on 1. It holds
// three sets of capacities, in lanes of 16 bits whose top bit is spare.
type fork uint64

const (
	leftLane   = 0  // the run goes further back, and the next step left the glass
	turnedLane = 16 // the run goes further back, and the next step turned it
	fullLane   = 32 // the run began here, with the glass full

	everyLane fork = 1<<leftLane | 1<<turnedLane | 1<<fullLane
)

func (f fork) lane(lane uint) uint32 { return uint32(uint16(f >> lane)) }

// A span is the amounts of sand from which a glass would end on 1.
type span struct{ low, high int }

func (s span) empty() bool { return s.low > s.high }

// back takes the span one minute further back.
func (s span) back(capacity int, turned bool) span {
	if turned {
		s = span{capacity - s.high, capacity - s.low}
	}
	return span{s.low + min(s.low, 1), min(s.high+1, capacity)}
}

// forksOf builds every spot's tree from the histories at which a run can begin.
func forksOf(n int, full []capacities) []fork {
	all, able := make([]fork, n<<n), make([]capacities, 2<<n)
	for spot := range n {
		forks := all[spot<<n:][:1<<n]
		// Every glass is turned when the marker is on it.
		for h := 1 << n; h < 2<<n; h++ {
			able[h] = full[h] * capacities(h>>(n-1-spot)&1)
		}
		for h := 1<<n - 1; h > 0; h-- {
			forks[h] = fork(able[2*h])<<leftLane | fork(able[2*h+1])<<turnedLane | fork(full[h])<<fullLane
			able[h] = able[2*h] | able[2*h+1] | full[h]
		}
	}
	return all
}

// follow takes one glass back through all histories that extend h, and notes in
// full those at which its run could have begun.
func (s *Search) follow(full []capacities, capacity, h, steps int, sand span) {
	if sand.empty() {
		return
	}
	if steps == s.n-1 {
		for round := 2 * h; round <= 2*h+1; round++ {
			starts := s.longRuns(capacity, round, sand)
			s.starts[startsIndex(s.n, capacity, round)] = starts
			if starts != 0 {
				full[round] |= 1 << capacity
			}
		}
		return
	}
	if sand.high == capacity && steps >= fewestSteps {
		full[h] |= 1 << capacity
	}
	s.follow(full, capacity, 2*h, steps+1, sand.back(capacity, false))
	s.follow(full, capacity, 2*h+1, steps+1, sand.back(capacity, true))
}

// longRuns goes on from n-1 steps back, two rounds at a time, until the span is
// empty or repeats. Bit i is set if the glass could be full n-1+i steps back.
// The last two rounds that fit in the word stand for all earlier ones as well.
func (s *Search) longRuns(capacity, round int, sand span) (starts uint64) {
	width := 2 * s.n
	last := (64/width - 1) * width
	once := uint64(round) &^ (1 << s.n)
	turns := once<<63 | once<<(63-s.n) | once<<(63-width) // the next one highest
	for shift := 0; ; shift = min(shift+width, last) {
		before := sand
		var block uint64
		for bit, rest := uint64(1), turns; bit < 1<<width && !sand.empty(); bit, rest = bit<<1, rest<<1 {
			if sand.high == capacity {
				block |= bit
			}
			sand = sand.back(capacity, rest>>63 == 1)
		}
		starts |= block << shift
		if sand.empty() {
			return starts
		}
		if sand == before {
			for ; shift <= last; shift += width {
				starts |= block << shift
			}
			return starts
		}
	}
}

// startsIndex locates a glass with the history of a whole round.
func startsIndex(n, capacity, round int) int { return (capacity-2)<<(n&15) + round }

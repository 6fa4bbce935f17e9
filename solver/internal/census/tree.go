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
// walk.go has a worked example.
type fork uint64

const (
	leftLane   = 0  // the run goes further back, and the next step left the glass
	turnedLane = 16 // the run goes further back, and the next step turned it
	fullLane   = 32 // the run began here, with the glass full

	laneWidth = 16

	everyLane fork = 1<<leftLane | 1<<turnedLane | 1<<fullLane // the lowest bit of each
	laneTops       = everyLane << (laneWidth - 1)
)

func (f fork) lane(lane uint) uint32 { return uint32(uint16(f >> lane)) }

// inEveryLane gives three copies of a set.
func inEveryLane(glasses capacities) fork { return fork(glasses) * everyLane }

// occupied gives the top bit of each lane that is not empty. Adding 0x7fff to a
// lane carries into its spare bit exactly then, and never beyond it.
func (f fork) occupied() fork { return (f + (laneTops - everyLane)) & laneTops }

// A span is the amounts of sand from which a glass would end on 1.
type span struct{ low, high int }

func (s span) empty() bool { return s.low > s.high }

// back takes the span one minute further back.
func (s span) back(capacity int, turned bool) span {
	if turned {
		s = span{capacity - s.high, capacity - s.low}
	}
	if s.low > 0 { // an empty glass may also have been empty a minute before
		s.low++
	}
	return span{s.low, min(s.high+1, capacity)}
}

// forksOf builds every spot's tree from the histories at which a run can begin.
func forksOf(n int, full []capacities) []fork {
	all, able := make([]fork, n<<n), make([]capacities, 2<<n)
	for spot := range n {
		forks := all[spot<<n:][:1<<n]
		// Every glass is turned when the marker is on it.
		for h := 1 << n; h < 2<<n; h++ {
			turnedWhenMarked := capacities(h >> (n - 1 - spot) & 1)
			able[h] = full[h] * turnedWhenMarked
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
	// The turns still to undo, the next in the top bit: the last step of this
	// round, and then two whole rounds.
	turns := once<<63 | once<<(63-s.n) | once<<(63-width)
	for shift := 0; ; shift = min(shift+width, last) {
		before := sand
		var block uint64
		rest := turns
		for bit := uint64(1); bit < 1<<width && !sand.empty(); bit <<= 1 {
			if sand.high == capacity {
				block |= bit
			}
			sand = sand.back(capacity, rest>>63 == 1)
			rest <<= 1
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

// startsIndex locates a glass with the history of a whole round. Capacities
// start at 1 and the history's leading 1 adds another 1<<n, hence the 2.
func startsIndex(n, capacity, round int) int { return (capacity-2)<<(n&15) + round }

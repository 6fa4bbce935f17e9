package census

import (
	"sync"
	"sync/atomic"
)

// growth shares out the building of a Search's tables, a glass at a time,
// among the goroutines that come to Run it. It starts none itself: at 10 glasses,
// waking a thread takes a third as long as building all the tables.
type growth struct {
	claimed atomic.Int64
	done    chan struct{}

	mu       sync.Mutex
	followed int
	full     []capacities // by history: the glasses whose run can begin there
}

// grow helps to build the tables, and returns once they are complete.
func (s *Search) grow() {
	var full []capacities
	followed := 0
	// The largest glass takes longest, so it goes first.
	for claim := s.claimed.Add(1); claim <= int64(s.n); claim = s.claimed.Add(1) {
		if full == nil {
			full = make([]capacities, 2<<s.n)
		}
		s.follow(full, s.n+1-int(claim), 1, 0, span{1, 1})
		followed++
	}
	if followed > 0 {
		followedByAll := s.merge(full, followed)
		if followedByAll == s.n {
			s.forks = forksOf(s.n, s.full)
			close(s.done)
		}
	}
	<-s.done
}

// merge adds one goroutine's glasses, and counts those followed by all so far.
func (g *growth) merge(full []capacities, followed int) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	for h, glasses := range g.full {
		full[h] |= glasses
	}
	g.full = full
	g.followed += followed
	return g.followed
}

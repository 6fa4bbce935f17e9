package ring

import "slices"

// A plan is the exact price of reaching one of the n reversed seatings from a
// ring that has started. docs/optimality.md proves each case.
//
// The runner goes home, whoever sat there goes home next, and so on until
// person 0 is picked up: those seats are the chain. The other seats with the
// wrong person fall into cycles.
type plan struct {
	Ring
	target    int // the seat on which person n ends
	chain     []int
	kinds     []kind // by seat
	cycles    int
	chainWalk int
	cost      int
}

type kind uint8

const (
	settled kind = iota
	onChain
	onCycle
)

func newPlan(people int) *plan {
	return &plan{chain: make([]int, 0, people), kinds: make([]kind, people)}
}

// home gives the seat on which a person from 1 to n ends.
func (p *plan) home(person int) int {
	if seat := p.target - person; seat >= 0 {
		return seat
	}
	return p.target - person + len(p.seats)
}

// price fills in the plan for a ring and a target, reusing its memory.
func (p *plan) price(r Ring, target int) {
	p.Ring = r
	p.target = target
	p.chain = p.chain[:0]
	p.cycles = 0
	clear(p.kinds)
	walk := 0
	for person, from := r.runner, r.at; person != 0; person = r.seats[from] {
		to := p.home(person)
		walk += r.distance(from, to)
		p.kinds[to] = onChain
		p.chain = append(p.chain, to)
		from = to
	}
	p.chainWalk = walk
	drops := len(p.chain)
	for first, person := range r.seats {
		if p.kinds[first] != settled || p.home(person) == first {
			continue
		}
		p.cycles++
		drops++
		for from := first; p.kinds[from] == settled; drops++ {
			to := p.home(r.seats[from])
			walk += r.distance(from, to)
			p.kinds[from] = onCycle
			from = to
		}
	}
	p.cost = len(r.seats)*drops + walk + p.surcharge()
}

// surcharge gives what must be spent beyond the fewest drops and everyone's
// direct way home. The cases are the table under "From any position" in
// docs/optimality.md.
func (p *plan) surcharge() int {
	n := len(p.seats)
	switch {
	case !p.uprooted() && p.cycles == 0:
		return 0
	case !p.uprooted():
		return max(0, p.toCycle(p.at)-p.chainWalk)
	case p.cycles > 0:
		return n
	case len(p.chain) == 1:
		return 6*n + 1 // four extra drops, two laps and one step
	}
	return 3*n + slices.Min(p.cutWalks()) // two extra drops and a lap
}

// uprooted reports whether the runner has just left their home, and so may not
// go straight back.
func (p *plan) uprooted() bool { return len(p.chain) > 0 && p.chain[0] == p.at }

// toCycle gives the way, from 1 to n, to the next seat on a cycle. There must be one.
func (p *plan) toCycle(from int) int {
	way := 1
	for p.kinds[(from+way)%len(p.seats)] != onCycle {
		way++
	}
	return way
}

// cutWalks prices an uprooted runner's drop on each seat of chain[1:]. Such a
// drop closes the chain up to that seat into a cycle, and person 0 has to walk
// to that cycle unless the rest of the chain passes over it.
func (p *plan) cutWalks() []int {
	walks := make([]int, len(p.chain)-1)
	rest := 0
	for i := len(p.chain) - 1; i > 0; i-- {
		way := len(p.seats)
		for _, seat := range p.chain[:i] {
			way = min(way, p.distance(p.chain[i], seat))
		}
		walks[i-1] = max(0, way-rest)
		rest += p.distance(p.chain[i-1], p.chain[i])
	}
	return walks
}

// bestDrops appends every seat at which a cheapest way to the target begins.
func (p *plan) bestDrops(seats []int) []int {
	n := len(p.seats)
	switch {
	case len(p.chain) == 0 && p.cycles == 0:
		return seats
	case len(p.chain) == 0:
		return append(seats, (p.at+p.toCycle(p.at))%n)
	case !p.uprooted():
		if p.canGoHome() {
			seats = append(seats, p.chain[0])
		}
		return p.cycleSeats(seats, p.distance(p.at, p.chain[0]))
	case p.cycles > 0:
		return p.cycleSeats(seats, n)
	case len(p.chain) == 1:
		return append(seats, (p.at+1)%n)
	}
	walks := p.cutWalks()
	least := slices.Min(walks)
	for i, walk := range walks {
		if walk == least {
			seats = append(seats, p.chain[i+1])
		}
	}
	return seats
}

// canGoHome reports whether the runner can go straight home without passing up
// the last chance to enter a cycle for free.
func (p *plan) canGoHome() bool {
	way := p.distance(p.at, p.chain[0])
	return p.cycles == 0 || p.toCycle(p.at) > way || way+p.toCycle(p.chain[0]) < p.chainWalk
}

// cycleSeats appends the seats on cycles that are less than reach ahead of the runner.
func (p *plan) cycleSeats(seats []int, reach int) []int {
	for way := 1; way < reach; way++ {
		if seat := (p.at + way) % len(p.seats); p.kinds[seat] == onCycle {
			seats = append(seats, seat)
		}
	}
	return seats
}

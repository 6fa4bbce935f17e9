package ring

import (
	"context"
	"math/big"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// Count gives the number of optimal routes; a solved ring has 1. It takes the
// ordered start of up to 100,000 people and any position of up to 1,000. If
// ctx ends first, the error is that of ctx.
func (r Ring) Count(ctx context.Context) (*big.Int, error) {
	n := len(r.seats)
	most := maxAnyPosition
	if r.orderedStart() {
		most = maxCountOrdered
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case r.Solved():
		return big.NewInt(1), nil
	case n == 1:
		return new(big.Int), nil
	case n > most:
		return nil, input.Refuse(solver.TooLargeToCount, n, most)
	case r.orderedStart():
		return orderedCount(n), nil
	case !r.started:
		r = r.after(0)
	}
	p := newPlan(n)
	_, targets := p.cheapest(r)
	ways := new(big.Int)
	for _, target := range targets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		ways.Add(ways, p.routes(r, target))
	}
	return ways, nil
}

// routes counts the cheapest ways from r to one target. Each is fixed by where,
// and in whose walk, it enters every cycle.
func (p *plan) routes(r Ring, target int) *big.Int {
	p.price(r, target)
	n := len(p.seats)
	if p.uprooted() && p.cycles == 0 {
		ways := new(big.Int)
		for _, seat := range p.bestDrops(nil) {
			ways.Add(ways, p.routes(r.after(seat), target))
		}
		return ways
	}
	if p.uprooted() {
		// The runner must walk an extra lap, and some cycle must be entered on it.
		ways := p.nestings(n + p.chainWalk)
		return ways.Sub(ways, p.nestings(p.chainWalk))
	}
	return p.nestings(p.chainWalk + p.surcharge())
}

// nestings counts the ways to enter every cycle, at one of its seats, during a
// lap of another cycle or during the first reach units of the chain's walk. The
// formula is under "Counting routes" in docs/optimality.md.
func (p *plan) nestings(reach int) *big.Int {
	type cycle struct{ seats, laps, passed int64 }
	var cycles []cycle
	var allLaps int64
	n := len(p.seats)
	seen := make([]bool, n)
	for first, kind := range p.kinds {
		if kind != onCycle || seen[first] {
			continue
		}
		var c cycle
		for seat := first; !seen[seat]; seat = p.home(p.seats[seat]) {
			seen[seat] = true
			c.seats++
			c.passed += int64((reach + p.distance(seat, p.at)) / n)
			if p.home(p.seats[seat]) < seat {
				c.laps++
			}
		}
		cycles = append(cycles, c)
		allLaps += c.laps
	}
	product, correction, term := big.NewInt(1), new(big.Int), new(big.Int)
	for _, c := range cycles {
		diagonal := big.NewInt(c.passed + allLaps*c.seats)
		term.Mul(product, big.NewInt(c.laps*c.seats))
		correction.Mul(correction, diagonal)
		correction.Add(correction, term)
		product.Mul(product, diagonal)
	}
	return product.Sub(product, correction)
}

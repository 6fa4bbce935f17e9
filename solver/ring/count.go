package ring

import (
	"context"
	"math/big"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// Count gives the number of optimal routes; a solved ring has 1. It takes the
// ordered start of up to 100,000 people and any position of up to 12. If ctx
// ends first, the error is that of ctx.
func (r Ring) Count(ctx context.Context) (*big.Int, error) {
	n := len(r.seats)
	most := maxCountAny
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
	var ways int64
	for _, target := range targets {
		ways += p.routes(r, target, map[uint64]int64{})
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return big.NewInt(ways), nil
}

// routes counts the cheapest ways from r to one target.
func (p *plan) routes(r Ring, target int, known map[uint64]int64) int64 {
	if r.Solved() {
		return 1
	}
	key := uint64(r.at)
	for _, person := range r.seats {
		key = key<<4 | uint64(person)
	}
	ways, ok := known[key]
	if !ok {
		p.price(r, target)
		for _, seat := range p.bestDrops(nil) {
			ways += p.routes(r.after(seat), target, known)
		}
		known[key] = ways
	}
	return ways
}

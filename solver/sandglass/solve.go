package sandglass

import (
	"math/bits"
	"sync"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/census"
	"hopdropflip/solver/internal/input"
)

// Verdict gives the fewest swaps that meet the goal. Its move is "t" once no
// swap is needed. It fails if swaps are needed towards a finish after minute 2
// and there are more than 13 glasses.
func (t Table) Verdict() (solver.Verdict, error) {
	switch n := len(t.order); {
	case t.over() || t.goal.Kind() == NoFinish:
		return solver.Verdict{Solvable: t.Solved()}, nil
	case t.Meets(t.Fate().Finish):
		return solver.Verdict{Solvable: true, Move: nextMinute}, nil
	case t.minute > 0 || t.goal.Minute() == 1 || n == 1:
		return solver.Verdict{}, nil
	case t.Meets(quickFinish):
		return t.oneSwap(), nil
	case n > maxSearch:
		return solver.Verdict{}, input.Refuse(solver.TooLargeToSolve, n, maxSearch)
	}
	return t.nearest(), nil
}

// oneSwap solves a goal that minute 2 meets. The largest glass on place 1 gives
// that finish, so the first best swap involves place 1.
func (t Table) oneSwap() solver.Verdict {
	s := swap{0, 1}
	for !t.Meets(t.after(s).Fate().Finish) {
		s.b++
	}
	return solver.Verdict{Solvable: true, Cost: 1, Move: s.String()}
}

// nearest finds the fewest swaps to any order that meets the goal.
func (t Table) nearest() solver.Verdict {
	n := len(t.order)
	from := census.Pack(t.order)
	var placeOf [16]uint8
	for place, capacity := range t.order {
		placeOf[capacity] = uint8(place)
	}
	least, first := n, swap{}
	for minute, orders := range t.catalogue.load().byMinute {
		if !t.Meets(minute) {
			continue
		}
		for _, to := range orders {
			// A swap mends at most two places, which rules out most orders without counting.
			wrong := from.Differences(to)
			if bits.OnesCount16(wrong) > 2*least {
				continue
			}
			swaps, s := swapsTo(to, wrong, &placeOf)
			if swaps < least || swaps == least && s.before(first) {
				least = swaps
				first = s
			}
		}
	}
	if least == n {
		return solver.Verdict{}
	}
	return solver.Verdict{Solvable: true, Cost: least, Move: first.String()}
}

// swapsTo gives the fewest swaps that lead to an order, and the first swap that
// brings it nearer. The wrong places fall into cycles; each takes one swap less
// than its length, and any swap within one helps.
func swapsTo(to census.Order, wrong uint16, placeOf *[16]uint8) (swaps int, first swap) {
	for wrong != 0 {
		low := bits.TrailingZeros16(wrong)
		var others uint16
		for place := int(placeOf[to.At(low)]); place != low; place = int(placeOf[to.At(place)]) {
			others |= 1 << place
		}
		if swaps == 0 {
			first = swap{low, bits.TrailingZeros16(others)}
		}
		swaps += bits.OnesCount16(others)
		wrong &^= others | 1<<low
	}
	return swaps, first
}

// Longest gives the latest finish of any order of this size, and the
// lexicographically first order that reaches it. It fails past 13 glasses.
func (t Table) Longest() (minute int, order []int, err error) {
	n := len(t.order)
	if n == 0 {
		return 0, nil, input.Size(n, maxGlasses, solver.GlassesRange)
	}
	if n > maxSearch {
		return 0, nil, input.Refuse(solver.TooLargeToSolve, n, maxSearch)
	}
	c := t.catalogue.load()
	return c.longest, c.longestOrder.Unpack(n), nil
}

// A catalogue lists the orders of one size that finish after minute 2. They are
// few: about one in 700 for ten glasses.
type catalogue struct {
	glasses int

	once         sync.Once
	byMinute     [][]census.Order
	longest      int
	longestOrder census.Order
}

func (c *catalogue) load() *catalogue {
	c.once.Do(func() {
		search := census.NewSearch(c.glasses)
		tally := census.NewTally(c.glasses)
		for slice := range search.Slices() {
			search.Run(slice, func(order census.Order, minute int) {
				tally.Add(order, minute)
				for len(c.byMinute) <= minute {
					c.byMinute = append(c.byMinute, nil)
				}
				c.byMinute[minute] = append(c.byMinute[minute], order)
			})
		}
		c.longest = len(tally) - 1
		c.longestOrder = tally[c.longest].First
	})
	return c
}

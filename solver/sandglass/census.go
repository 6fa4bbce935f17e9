package sandglass

import (
	"context"
	"runtime"
	"sync"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/census"
	"hopdropflip/solver/internal/input"
)

// Census is the fate of all n! orders of one size.
type Census struct {
	Orders, Finishing int64
	Longest           int           // the latest finish
	LongestOrder      []int         // the lexicographically first order that reaches it
	ByMinute          map[int]int64 // how many orders finish at each minute that has any
	FirstByMinute     map[int][]int // the lexicographically first of them
}

// Counter takes a census in slices, for a caller that must not block. It is
// safe for use from several goroutines, and Steps that overlap share the work.
type Counter struct {
	glasses int
	search  *census.Search

	mu          sync.Mutex
	begun, done int // slices
	tally       census.Tally
	spare       census.Tally // empty, and kept for the next slice so that it need not allocate
}

// NewCounter prepares the census of 1 to 14 glasses.
func NewCounter(glasses int) (*Counter, error) {
	if err := input.Size(glasses, census.MaxGlasses, solver.GlassesRange); err != nil {
		return nil, err
	}
	return &Counter{glasses: glasses, search: census.NewSearch(glasses), tally: census.NewTally(glasses)}, nil
}

// Step counts one slice, a few milliseconds' work at most for 12 glasses, and
// reports whether none is left to begin.
func (c *Counter) Step() (done bool) {
	c.mu.Lock()
	slice, slices := c.begun, c.search.Slices()
	found := c.spare
	c.spare = nil
	c.begun = min(slice+1, slices)
	c.mu.Unlock()
	if slice < slices {
		c.search.Run(slice, found.Add)
		c.mu.Lock()
		c.tally.Merge(found)
		c.done++
		c.spare = found[:0]
		c.mu.Unlock()
	}
	return slice+1 >= slices
}

// Progress gives the share of the slices that are counted, from 0 to 1.
func (c *Counter) Progress() float64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.done == c.search.Slices() {
		return 1
	}
	return float64(c.done) / float64(c.search.Slices())
}

// Result gives the census. Until Progress is 1 it holds only the finishing
// orders found so far.
func (c *Counter) Result() Census {
	c.mu.Lock()
	defer c.mu.Unlock()
	result := Census{Orders: census.Factorial(c.glasses), ByMinute: map[int]int64{}, FirstByMinute: map[int][]int{}}
	for minute, bin := range c.tally {
		if bin.Orders > 0 {
			result.Finishing += bin.Orders
			result.ByMinute[minute] = bin.Orders
			result.FirstByMinute[minute] = bin.First.Unpack(c.glasses)
			result.Longest = minute
			result.LongestOrder = bin.First.Unpack(c.glasses)
		}
	}
	return result
}

// Options tune Count. The zero value uses every core and reports nothing.
type Options struct {
	// Workers is the most goroutines that count at once. If it is 0 or less,
	// or above GOMAXPROCS, that is used. The result does not depend on it.
	Workers int
	// Progress, if set, is called often with the share done, which never falls
	// and ends at 1. It runs on the goroutine that called Count.
	Progress func(done float64)
}

// Count takes the census of 1 to 14 glasses. If ctx ends first, it stops within
// a slice and the error is that of ctx.
func Count(ctx context.Context, glasses int, options Options) (Census, error) {
	c, err := NewCounter(glasses)
	if err != nil {
		return Census{}, err
	}
	workers := runtime.GOMAXPROCS(0)
	if options.Workers > 0 {
		workers = min(workers, options.Workers)
	}
	report := func() {
		if options.Progress != nil {
			options.Progress(c.Progress())
		}
	}
	var others sync.WaitGroup
	for range workers - 1 {
		others.Go(func() {
			for ctx.Err() == nil && !c.Step() {
			}
		})
	}
	for ctx.Err() == nil && !c.Step() {
		report()
	}
	others.Wait()
	if err := ctx.Err(); err != nil {
		return Census{}, err
	}
	report()
	return c.Result(), nil
}

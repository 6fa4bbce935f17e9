// Package sandglass solves the sandglasses that finish together. Glasses of
// 1..n minutes stand full in a ring, with a marker on place 1. Each minute,
// sand falls; if every glass ran out in that very minute, the run has finished;
// otherwise as many glasses as the marked one holds minutes are turned,
// clockwise from it, and the marker moves on.
//
// As a game, the player swaps glasses (move "2-7", cost 1) and then runs the
// clock (move "t", cost 0) to a finish that meets the [Goal].
//
// A table may have 64 glasses. Longest, the goal "longest", and the search for
// swaps towards a finish after minute 2 take up to 13. A census takes up to 14.
package sandglass

import (
	"slices"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

const (
	maxGlasses = 64
	maxSearch  = 13
	// quickFinish is the earliest finish of two or more glasses, and by far the
	// commonest.
	quickFinish = 2
)

// Table is a position of the game. Get one from New or Read; the zero Table has
// no glasses and is lost.
type Table struct {
	order, sand []int // never changed once the Table is handed out
	minute      int
	finished    bool
	goal        Goal
	catalogue   *catalogue // shared by all tables played from one start
}

// New stands glasses 1..glasses in order.
func New(glasses int, goal Goal) (Table, error) {
	if err := input.Size(glasses, maxGlasses, solver.GlassesRange); err != nil {
		return Table{}, err
	}
	return start(input.Ordered(glasses), goal)
}

// Read reads an order: capacities 1..n by place, as people type and paste a list.
func Read(typed string, goal Goal) (Table, error) {
	order, err := input.Permutation(typed, maxGlasses, solver.GlassesRange)
	if err != nil {
		return Table{}, err
	}
	return start(order, goal)
}

func start(order []int, goal Goal) (Table, error) {
	// Solved and Meets need the longest run and cannot fail, so refuse it here.
	if goal.Kind() == LongestFinish && len(order) > maxSearch {
		return Table{}, input.Refuse(solver.TooLargeToSolve, len(order), maxSearch)
	}
	return Table{order: order, sand: order, goal: goal, catalogue: &catalogue{glasses: len(order)}}, nil
}

// Order gives the capacities by place, in a new slice.
func (t Table) Order() []int { return slices.Clone(t.order) }

// Sand gives the minutes on top of each glass after this minute's turns, in a
// new slice.
func (t Table) Sand() []int { return slices.Clone(t.sand) }

// Minute gives the minutes that have passed.
func (t Table) Minute() int { return t.minute }

// Marker gives the place whose capacity decides the next minute's turns.
func (t Table) Marker() int { return t.minute%max(1, len(t.order)) + 1 }

// Finished reports whether all glasses ran out together, whether or not that
// meets the goal.
func (t Table) Finished() bool { return t.finished }

// Goal gives the table's goal.
func (t Table) Goal() Goal { return t.goal }

// Turning gives the places that the next minute turns unless it finishes the
// run, clockwise from the marker. After a finish there are none.
func (t Table) Turning() []int {
	if t.over() {
		return nil
	}
	marker := t.Marker() - 1
	places := make([]int, t.order[marker])
	for i := range places {
		places[i] = (marker+i)%len(t.order) + 1
	}
	return places
}

func (t Table) over() bool { return t.finished || len(t.order) == 0 }

// String gives the order, such as "2,3,1".
func (t Table) String() string { return text.Join(t.order) }

// Solved reports whether the run has finished and met the goal.
func (t Table) Solved() bool { return t.finished && t.Meets(t.minute) }

// Meets reports whether a finish at that minute would meet the goal. Minute 0
// stands for never, which meets none.
func (t Table) Meets(finish int) bool {
	switch t.goal.Kind() {
	case AnyFinish:
		return finish > 0
	case SlowFinish:
		return finish > quickFinish
	case LongestFinish:
		return finish == t.catalogue.load().longest
	case ExactFinish:
		return finish == t.goal.Minute()
	}
	return false
}

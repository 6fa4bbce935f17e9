package ring

import (
	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// Bound splits the optimum into parts. For n people, the groups' n*Drops+Walk
// and Extra add up to it.
type Bound struct {
	Final  []int   // the persons by seat at the end
	Groups []Group // in the order of their lowest seats
	// Extra is what the fixed first drop and the walks between groups add. It
	// is 0 for the ordered start.
	Extra int
}

// Group is a cycle of seats: whoever sits on one ends on the next. From the
// ordered start, each is a mirror pair.
type Group struct {
	Seats []int // the lowest first
	Drops int   // one for each seat, and one to get in
	Walk  int   // the members' clockwise ways to their final seats, together
}

// Explain says why the optimum is what it is, for the seating that
// [solver.Solve] reaches. The ring must not have started. It has the limits of
// Verdict.
func (r Ring) Explain() (Bound, error) {
	if r.started {
		return Bound{}, input.Refuse(solver.RingStarted)
	}
	if _, err := r.Verdict(); err != nil {
		return Bound{}, err
	}
	n := len(r.seats)
	bound := Bound{Final: r.Seats()}
	runner, at := 0, 0
	for seat := range r.Route() {
		bound.Extra += n + r.distance(at, seat-1)
		at = seat - 1
		runner, bound.Final[at] = bound.Final[at], runner
	}
	home := make([]int, n+1)
	for seat, person := range bound.Final {
		home[person] = seat
	}
	grouped := make([]bool, n)
	for first, person := range r.seats {
		if grouped[first] || home[person] == first {
			continue
		}
		group := Group{Drops: 1}
		for seat := first; !grouped[seat]; seat = home[r.seats[seat]] {
			grouped[seat] = true
			group.Seats = append(group.Seats, seat+1)
			group.Drops++
			group.Walk += r.distance(seat, home[r.seats[seat]])
		}
		bound.Groups = append(bound.Groups, group)
		bound.Extra -= n*group.Drops + group.Walk
	}
	return bound, nil
}

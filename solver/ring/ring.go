// Package ring solves drop the handkerchief: n people in a ring must come to
// sit in reverse order, in any rotation, with the least running.
//
// Person 0 starts as the runner, behind seat 1. A move is the number of a seat:
// the runner goes clockwise to it, runs one more lap and sits down there, and
// whoever sat there runs next. A drop d seats ahead costs n+d. The first drop
// is at seat 1, and no runner may drop at the seat they have just left.
//
// A ring may have 1,000,000 people. Verdict, Route, Count and Explain take any
// position of up to 1,000 people, and far larger ordered starts.
package ring

import (
	"slices"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

const (
	maxPeople       = 1_000_000
	maxAnyPosition  = 1_000
	maxCountOrdered = 100_000
)

// Ring is a position of the puzzle. Get one from New or Read; the zero Ring has
// no seats and counts as solved.
type Ring struct {
	seats   []int // never changed once the Ring is handed out
	runner  int
	at      int // from 0, like every seat inside this package
	started bool
}

// New seats persons 1..people in order.
func New(people int) (Ring, error) {
	if err := input.Size(people, maxPeople, solver.PeopleRange); err != nil {
		return Ring{}, err
	}
	return Ring{seats: input.Ordered(people)}, nil
}

// Read reads a start: persons 1..n by seat, as people type and paste a list.
func Read(typed string) (Ring, error) {
	seats, err := input.Permutation(typed, maxPeople, solver.PeopleRange)
	return Ring{seats: seats}, err
}

// Seats gives the persons by seat, in a new slice.
func (r Ring) Seats() []int { return slices.Clone(r.seats) }

// Runner gives the person who is not seated.
func (r Ring) Runner() int { return r.runner }

// At gives the seat behind which the runner stands.
func (r Ring) At() int { return r.at + 1 }

// Started reports whether the first drop has been made.
func (r Ring) Started() bool { return r.started }

// String gives the persons by seat, such as "0,2,3,4".
func (r Ring) String() string { return text.Join(r.seats) }

// Solved reports whether persons 1..n sit in reverse order.
func (r Ring) Solved() bool {
	if r.runner != 0 {
		return false
	}
	for seat := 1; seat < len(r.seats); seat++ {
		if r.seats[seat]%len(r.seats)+1 != r.seats[seat-1] {
			return false
		}
	}
	return true
}

// Moves lists the seats at which the runner may drop, in ascending order. The
// rules do not stop the game when the ring is solved.
func (r Ring) Moves() []string {
	var moves []string
	for seat := range r.seats {
		if (seat == r.at) != r.started {
			moves = append(moves, strconv.Itoa(seat+1))
		}
	}
	return moves
}

// ReadMove gives the canonical spelling of an item of [solver.SplitMoves]: the
// number of a seat. It leaves it to Play to say whether the move is legal.
func (r Ring) ReadMove(item string) (string, error) {
	return input.PieceMove(item, len(r.seats), solver.NoSuchSeat)
}

// Play drops the handkerchief behind the named seat. The next position is a Ring.
func (r Ring) Play(move string) (next solver.Position, cost int, err error) {
	seat, err := input.Piece(move, len(r.seats), solver.NoSuchSeat)
	switch {
	case err != nil:
		return nil, 0, err
	case !r.started && seat != 1:
		return nil, 0, input.Refuse(solver.FirstDrop, seat)
	case r.started && seat == r.At():
		return nil, 0, input.Refuse(solver.SeatJustLeft, seat)
	}
	return r.after(seat - 1), len(r.seats) + r.distance(r.at, seat-1), nil
}

func (r Ring) after(seat int) Ring {
	next := Ring{slices.Clone(r.seats), r.seats[seat], seat, true}
	next.seats[seat] = r.runner
	return next
}

// distance gives the clockwise way between two seats, from 0 to n-1.
func (r Ring) distance(from, to int) int {
	if to < from {
		return to - from + len(r.seats)
	}
	return to - from
}

// orderedStart reports whether r is what New gives.
func (r Ring) orderedStart() bool { return !r.started && slices.IsSorted(r.seats) }

package scene

import "hopdropflip/game/internal/stage"

// Frame is one instant. At rest, Before and After are the same and T is 1.
type Frame struct {
	Before, After Seating
	// Drop leads from Before to After. Without one, everyone walks straight to
	// their new place.
	Drop *Drop
	T    float64
	stage.Signs
}

// Seating is the yard at rest. A child's id is the number on their shirt, from 0.
// Seats are indexed from 0, and the piece of stage.Signs is a seat's index plus 1.
type Seating struct {
	// Children has the child on each seat.
	Children []int
	// Runner is the child who stands behind RunnerSeat.
	Runner, RunnerSeat int
	// Joined says of each seat whether its child holds hands with the next one clockwise.
	Joined []bool
	// Choices are the drops that can be made.
	Choices []Drop
	// Invites points a finger at the first seat, in place of the choices' prices.
	Invites bool
}

// Drop is a move in a ring of People: the runner walks from behind the seat Start
// to Seat, which is Walk seats on, and then runs a lap.
type Drop struct {
	People, Start, Seat, Walk int
}

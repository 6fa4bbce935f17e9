// Package solver is the contract that every puzzle keeps: a position, its
// moves as text, what they cost, and the least cost still to spend. The
// puzzles themselves are in the packages frogs, ring and sandglass.
//
// Stones, seats and places are numbered from 1. Bad input and sizes past a
// documented limit give an [*Error], never a panic.
package solver

// Position is one moment of a game. It is an immutable value and safe for use
// from several goroutines. Positions played from one start share that start's
// tables, so only the first Verdict among them pays for a search.
type Position interface {
	// String gives the pieces as text: "LL_LRRR", "0,2,3,4" or "2,3,1".
	String() string
	// Moves lists the legal moves, canonically spelled, in a fixed order.
	Moves() []string
	// Play gives the position after a move and what the move cost, or an
	// [*Error] that says why the move is illegal.
	Play(move string) (next Position, cost int, err error)
	// Solved reports whether the goal has been reached.
	Solved() bool
	// Verdict gives the exact value of the position. It fails only past a
	// limit that the puzzle's package documents.
	Verdict() (Verdict, error)
}

// Verdict is the value of a position under best play.
type Verdict struct {
	Solvable bool
	Cost     int    // the least still to spend; 0 when solved or lost
	Move     string // the first best move in Moves order; "" when solved or lost
}

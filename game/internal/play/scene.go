package play

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// Scene draws one setup at one size. A mode makes it from its puzzle's package
// scene, for which it turns each Frame into plain values.
type Scene struct {
	// Spots has each piece's button.
	Spots []paint.Rect
	// Backdrop paints all that never moves, covering the whole stage.
	Backdrop func(paint.Pen)
	// Draw adds all that can move. What it adds with PutPiece, in a frame at
	// rest, takes presses for that piece, above all the Spots.
	Draw func(*paint.Picture, Frame)

	// Badges, if set, gives the middle of each piece's badge where it hides
	// nothing. A badge is about 30 by 18 CSS pixels on a phone and 42 by 25 on a
	// desktop. Without this they stand on the top edge of each spot.
	Badges func() []paint.Point
	// Neighbour, if set, is the piece that lies in a direction, such as (0, -1)
	// for up. Without it, right and down go to the next piece, round and round.
	Neighbour func(piece int, direction paint.Point) int
}

// Frame is one instant of the game. An undo is a move with T running from 1
// to 0. At rest, Before and After are the same and T is 1.
type Frame struct {
	Before, After Step
	// Move leads from Before to After. Without one, the pieces take a short
	// cut from one position to the other, as in a restart.
	Move string
	T    float64
	stage.Signs
}

package play

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// SmallestTarget is the least width and height of a piece's button, in CSS pixels.
const SmallestTarget = 24

// Scene draws one setup at one size.
type Scene interface {
	// Spots gives each piece's button.
	Spots() []paint.Rect
	// Backdrop paints all that never moves, covering the whole stage.
	Backdrop(paint.Pen)
	// Draw adds all that can move.
	Draw(*paint.Picture, Frame)
}

// BadgePlacer is a scene that knows where the coach's badges hide nothing.
// Without it they stand on the top edge of each spot.
type BadgePlacer interface {
	// Badges gives the middle of each piece's badge, which is about 30 by 18
	// CSS pixels on a phone and 42 by 25 on a desktop.
	Badges() []paint.Point
}

// Navigator is a scene whose arrow keys follow the screen. Without it, right
// and down go to the next piece, round and round.
type Navigator interface {
	// Neighbour is the piece that lies in a direction, such as (0, -1) for up.
	Neighbour(piece int, direction paint.Point) int
}

// Frame is one instant of the game. An undo is a move with T running from 1
// to 0. At rest, Before and After are the same and T is 1.
type Frame struct {
	Before, After Step
	// Move leads from Before to After. Without one, the pieces take a short
	// cut from one position to the other, as in a restart.
	Move string
	T    float64

	// Bare asks for no sign of what will happen next, which a lesson is asking.
	Bare bool

	Selected int
	// Pointed is the piece under the mouse or with the keyboard's focus, or 0.
	// A scene shows what pressing it would do, in the position After.
	Pointed int
	// Held is the piece being dragged. Dropped is the one whose drag made Move,
	// so that its animation can start where it was let go.
	Held, Dropped Grip
	// Shaken is the piece that was refused, and Shake how far it is out of
	// place, from -1 to 1.
	Shaken int
	Shake  float64
	// Cheer runs from 0 to 1 during the celebration.
	Cheer float64
}

// Grip is a piece, or 0, and where the pointer has the middle of its spot.
type Grip struct {
	Piece int
	At    paint.Point
}

// Wobble is how far the piece is shaken, from -1 to 1.
func (f Frame) Wobble(piece int) float64 {
	if piece != f.Shaken {
		return 0
	}
	return f.Shake
}

// Bounce is the height, from 0 to 1, of piece i of n in the celebration's wave.
func (f Frame) Bounce(i, n int) float64 {
	const waveLength, bounceLength = 0.5, 0.25
	start := waveLength * float64(i) / float64(n)
	return paint.Arc(paint.Phase(f.Cheer, start, start+bounceLength))
}

// SpotNear is the piece that something let go at a point would be dropped on:
// the nearest, or 0 if none is within its own size.
func SpotNear(spots []paint.Rect, at paint.Point) (piece int) {
	least := math.Inf(1)
	for i, spot := range spots {
		if distance := at.Distance(spot.Centre()); distance < min(least, max(spot.W, spot.H)) {
			piece, least = i+1, distance
		}
	}
	return piece
}

// Package stage holds what all scenes share. Like them, it knows no rules and
// no solver type.
package stage

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Scenery has the trees and plants of every outdoor scene.
var Scenery = paint.Art("scenery")

// SmallestTarget is the least width and height of a piece's button, in CSS pixels.
const SmallestTarget = 24

// Signs is what a scene shows besides the move itself. Pieces count from 1, and 0 is none.
type Signs struct {
	// NoForecast asks for no sign of what will happen next, which a lesson is asking.
	NoForecast bool
	// Pictured says that the scene goes into a file or onto paper, where nothing may invite a tap.
	Pictured bool

	Selected int
	// Pointed is the piece under the mouse or with the keyboard's focus. A scene
	// shows what pressing it would do, once the move in hand is over.
	Pointed int
	// Held is the piece being dragged. Dropped is the one whose drag made the
	// move, so that its animation can start where it was let go.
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
func (s Signs) Wobble(piece int) float64 {
	if piece != s.Shaken {
		return 0
	}
	return s.Shake
}

// Bounce is the height, from 0 to 1, of piece i of n in the celebration's wave.
func (s Signs) Bounce(i, n int) float64 {
	const waveLength, bounceLength = 0.5, 0.25
	start := waveLength * float64(i) / float64(n)
	return paint.Arc(paint.Phase(s.Cheer, start, start+bounceLength))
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

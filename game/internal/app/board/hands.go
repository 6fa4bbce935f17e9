package board

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// A piece let go within this share of its own width was only being pressed.
const slipShare = 0.4

// Grip is where a piece is when pulled that far from its spot. It never leaves the stage.
func (b *Board) Grip(piece int, pull paint.Point) stage.Grip {
	at, size := b.scene.Spots[piece-1].Centre().Add(pull.X, pull.Y), b.key.size
	return stage.Grip{Piece: piece, At: paint.Pt(paint.Clamp(at.X, 0, size.X), paint.Clamp(at.Y, 0, size.Y))}
}

// Hold takes a piece in hand, or with the zero Grip puts it back. It reports
// whether a drag has just begun.
func (b *Board) Hold(grip stage.Grip) (begun bool) {
	begun = grip.Piece != 0 && b.held.Piece == 0
	b.held = grip
	return begun
}

// Landing is the piece that a grip would be dropped on, or 0. Slipped says that
// the piece has hardly left its own spot.
func (b *Board) Landing(grip stage.Grip) (target int, slipped bool) {
	spot := b.scene.Spots[grip.Piece-1]
	return stage.SpotNear(b.scene.Spots, grip.At), grip.At.Distance(spot.Centre()) < spot.W*slipShare
}

// IsTravelKey reports whether a key moves the focus among pieces or tabs.
func IsTravelKey(key string) bool {
	_, isArrow := directionOf(key)
	return isArrow || key == "Home" || key == "End"
}

func directionOf(key string) (direction paint.Point, isArrow bool) {
	switch key {
	case "ArrowRight":
		return paint.Pt(1, 0), true
	case "ArrowDown":
		return paint.Pt(0, 1), true
	case "ArrowLeft":
		return paint.Pt(-1, 0), true
	case "ArrowUp":
		return paint.Pt(0, -1), true
	}
	return paint.Point{}, false
}

// Along returns the index that such a key leads to in a loop of n.
func Along(key string, index, n int) int {
	switch key {
	case "Home":
		return 0
	case "End":
		return n - 1
	case "ArrowLeft", "ArrowUp":
		return (index + n - 1) % n
	}
	return (index + 1) % n
}

// MoveFocus follows such a key among the pieces.
func (b *Board) MoveFocus(key string) {
	if direction, isArrow := directionOf(key); isArrow && b.scene.Neighbour != nil {
		b.focused = b.scene.Neighbour(b.focused, direction)
	} else {
		b.focused = Along(key, b.focused-1, len(b.scene.Spots)) + 1
	}
	b.TakeFocus()
}

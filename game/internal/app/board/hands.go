package board

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// A piece that never goes further than this, in CSS pixels, is only being pressed.
const longestSlip = 20

// Grip is where a piece is when pulled that far from its spot. It never leaves the stage.
func (b *Board) Grip(piece int, pull paint.Point) stage.Grip {
	at, size := b.scene().Spots[piece-1].Centre().Add(pull.X, pull.Y), b.key.size
	return stage.Grip{Piece: piece, At: paint.Pt(paint.Clamp(at.X, 0, size.X), paint.Clamp(at.Y, 0, size.Y))}
}

// Hold takes a piece in hand, or with the zero Grip puts it back. It reports
// whether a drag has just begun.
func (b *Board) Hold(grip stage.Grip) (begun bool) {
	begun = grip.Piece != 0 && b.held.Piece == 0
	b.held = grip
	b.carried = grip.Piece != 0 && (b.carried && !begun || b.isFar(grip))
	return begun
}

func (b *Board) isFar(grip stage.Grip) bool {
	return grip.At.Distance(b.scene().Spots[grip.Piece-1].Centre()) > longestSlip
}

// Release lets a piece go, and returns the piece that it lands on, or 0. Slipped
// says that it has hardly left its own spot, which one brought back has done.
func (b *Board) Release(grip stage.Grip) (target int, slipped bool) {
	b.Hold(grip)
	target = stage.SpotNear(b.scene().Spots, grip.At)
	slipped = target == grip.Piece && !b.carried
	b.Hold(stage.Grip{})
	return target, slipped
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
	if direction, isArrow := directionOf(key); isArrow && b.scene().Neighbour != nil {
		b.focused = b.scene().Neighbour(b.focused, direction)
	} else {
		b.focused = Along(key, b.focused-1, len(b.scene().Spots)) + 1
	}
	b.TakeFocus()
}

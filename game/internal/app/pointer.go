package app

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// A piece let go within this share of its own width was only being pressed.
const slipShare = 0.4

// These actions follow the mouse, a finger or the focus over the pieces.
type (
	// Point says which piece is under the mouse or has a visible focus, or 0.
	Point int
	// Drag says that a piece has been pulled that far from its spot. The zero
	// Drag puts it back.
	Drag struct {
		Piece  int
		Offset paint.Point
	}
	// Drop lets it go there.
	Drop Drag
)

func (piece Point) do(a *App) {
	a.stage.pointed = 0
	if a.stage.has(int(piece)) {
		a.stage.pointed = int(piece)
	}
}

// choosing reports whether the player can be weighing a move.
func (a *App) choosing() bool {
	return !a.guide.isOpen() && !a.game().AutoPlaying() && !a.game().Solved() && !a.pointing()
}

// preview says what pressing a piece would do.
func (a *App) preview(piece int) words.Phrase {
	game := a.game()
	if previewer, ok := game.Puzzle.(play.Previewer); ok && piece != 0 && a.choosing() && !a.bare() {
		return previewer.Preview(game.Now().Position, game.Selected(), piece)
	}
	return words.Phrase{}
}

// grip is where a drag has its piece, which never leaves the stage. It has no
// piece if that one cannot be dragged.
func (a *App) grip(drag Drag) play.Grip {
	game := a.game()
	if !a.stage.has(drag.Piece) || a.boardWaits() || !game.Puzzle.Pieces(game.Now().Position)[drag.Piece-1].Draggable {
		return play.Grip{}
	}
	at, size := a.stage.spots[drag.Piece-1].Centre().Add(drag.Offset.X, drag.Offset.Y), a.stage.key.size
	return play.Grip{Piece: drag.Piece, At: paint.Pt(paint.Clamp(at.X, 0, size.X), paint.Clamp(at.Y, 0, size.Y))}
}

func (drag Drag) do(a *App) {
	grip := a.grip(drag)
	if grip.Piece != 0 && a.stage.held.Piece == 0 {
		a.game().Pause()
		a.game().Land()
		a.dispatch()
	}
	a.stage.held = grip
}

func (drop Drop) do(a *App) {
	game, grip := a.game(), a.grip(Drag(drop))
	a.stage.held = play.Grip{}
	if grip.Piece == 0 {
		return
	}
	spot, target := a.stage.spots[grip.Piece-1], play.SpotNear(a.stage.spots, grip.At)
	switch {
	case grip.At.Distance(spot.Centre()) < spot.W*slipShare:
		Press(grip.Piece).do(a)
	case target != 0 && target != grip.Piece:
		a.stage.focused = grip.Piece
		game.Drop(game.Puzzle.(play.Dragger).Drop(game.Now().Position, grip.Piece, target), grip)
	}
}

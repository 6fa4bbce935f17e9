// Package board is the scene, the buttons that lie over it, and where on it the
// pointer and the focus are.
package board

import (
	"image"
	"strconv"

	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
)

// On a smaller stage a layout would turn inside out.
const smallestStage = 160

// Surroundings is what the browser says about the stage and the system.
type Surroundings struct {
	// Width and Height are the stage's size in CSS pixels.
	Width, Height float64
	Dark          bool
	ReducedMotion bool
}

// Board has a scene once Fit has been called.
type Board struct {
	Surroundings Surroundings
	effects      *effects.Effects
	// ready is set once the scene shows or is known not to. Then plain says
	// that the pieces' buttons must stand in for it.
	ready, plain bool

	// made is the scene of key and setup, or nil until it is needed.
	made  *play.Scene
	key   sceneKey
	setup play.Setup
	// still is the scene at rest, and outlines has its pieces' sprites as SVG paths.
	still    *paint.Picture
	outlines map[*paint.Sprite]string
	// goal is the picture of goalOf's, drawn once. A mode may have none.
	goal   []markup.Node
	goalOf play.Setup

	// focused is the piece that Tab stops at.
	focused int
	// pointed is the piece under the mouse or with a visible focus, or 0.
	pointed int
	held    stage.Grip
	// carried says that the held piece has at some time been more than a slip away.
	carried bool
}

// sceneKey is everything that a scene is made from.
type sceneKey struct {
	mode  *play.Mode
	setup string
	size  paint.Point
	dark  bool
}

// New asks through those effects for the focus to move.
func New(effects *effects.Effects) *Board {
	return &Board{effects: effects, still: paint.NewPicture(), focused: 1}
}

// Fit drops the scene if it is not this setup's, or no longer fits.
func (b *Board) Fit(setup play.Setup, dark bool) {
	size := paint.Pt(max(b.Surroundings.Width, smallestStage), max(b.Surroundings.Height, smallestStage))
	if key := (sceneKey{setup.Mode, setup.Query, size, dark}); key != b.key {
		b.key = key
		b.setup = setup
		b.made = nil
	}
}

// HasScene reports whether the scene is made. Whatever needs it next makes it, which takes a while.
func (b *Board) HasScene() bool { return b.made != nil }

func (b *Board) scene() *play.Scene {
	if b.made != nil {
		return b.made
	}
	b.made = b.setup.Mode.Scene(b.setup.Start, b.key.size, b.key.dark)
	b.outlines = map[*paint.Sprite]string{}
	if !b.setup.Is(b.goalOf) {
		b.goalOf = b.setup
		b.goal = nil
		if picture := b.setup.Mode.GoalPicture; picture != nil {
			b.goal = []markup.Node{picture(b.setup)}
		}
	}
	return b.made
}

// Drawing says whether the scene is showing or cannot be drawn.
func (b *Board) Drawing(drawn bool) {
	b.ready = true
	b.plain = !drawn
}

// Ready reports whether either has been said, and Plain that it was the second.
func (b *Board) Ready() bool { return b.ready }

// Plain is described with Ready.
func (b *Board) Plain() bool { return b.plain }

// Clear forgets the pieces of the last game.
func (b *Board) Clear() {
	b.focused = 1
	b.pointed = 0
	b.held = stage.Grip{}
}

// Note forgets the pointer, whose preview must not hide what has just happened.
// A piece stays in hand through the end of the move that taking it cut short.
func (b *Board) Note(event play.Event) {
	b.pointed = 0
	if event.Kind != play.Stopped && event.Kind != play.Ended {
		b.held = stage.Grip{}
	}
}

// Has reports whether there is a piece with that number.
func (b *Board) Has(piece int) bool { return piece >= 1 && piece <= len(b.scene().Spots) }

// Focus says that a piece has the focus.
func (b *Board) Focus(piece int) {
	if b.Has(piece) {
		b.focused = piece
	}
}

// TakeFocus brings the focus to the piece that had it last.
func (b *Board) TakeFocus() { b.effects.Focus = `[data-piece="` + strconv.Itoa(b.focused) + `"]` }

// Point says which piece is under the mouse or has a visible focus, or 0.
func (b *Board) Point(piece int) {
	b.pointed = 0
	if b.Has(piece) {
		b.pointed = piece
	}
}

// Paint replaces the picture's stamps with a frame of the scene, which it
// returns. The pointer shows only while the player is choosing a move.
func (b *Board) Paint(picture *paint.Picture, frame play.Frame, choosing bool) *play.Scene {
	if choosing {
		frame.Held = b.held
		frame.Pointed = b.pointed
	}
	picture.Clear()
	b.scene().Draw(picture, frame)
	if frame.Cheer > 0 {
		picture.Confetti(b.key.size, frame.Cheer)
	}
	return b.scene()
}

// Compose paints those stamps without a GPU, at scale pixels to one CSS pixel.
func (b *Board) Compose(picture *paint.Picture, scale float64) *image.RGBA {
	return picture.Compose(b.key.size, scale, b.scene().Backdrop)
}

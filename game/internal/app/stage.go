package app

import (
	"image"
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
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

// stage is the scene, and where on it the player is.
type stage struct {
	surroundings Surroundings
	// ready is set once the scene shows or is known not to. Then plain says
	// that the pieces' buttons must stand in for it.
	ready, plain bool

	scene play.Scene
	spots []paint.Rect
	key   sceneKey

	// focused is the piece that Tab stops at.
	focused int
	// pointed is the piece under the mouse or with a visible focus, or 0.
	pointed int
	held    play.Grip
}

// sceneKey is everything that Puzzle.Scene is given.
type sceneKey struct {
	puzzle, setup string
	size          paint.Point
	dark          bool
}

// fit makes a new scene if the old one is not this game's, or no longer fits.
func (s *stage) fit(game *play.Game, dark bool) {
	size := paint.Pt(max(s.surroundings.Width, smallestStage), max(s.surroundings.Height, smallestStage))
	if key := (sceneKey{game.Name(), game.Setup.Query, size, dark}); key != s.key {
		s.key = key
		s.scene = game.Puzzle.Scene(game.Setup.Start, size, dark)
		s.spots = s.scene.Spots()
	}
}

// clear forgets the pieces of the last game.
func (s *stage) clear() {
	s.focused = 1
	s.letGo()
}

// letGo forgets the pointer, whose preview must not hide what has just happened.
func (s *stage) letGo() {
	s.pointed = 0
	s.held = play.Grip{}
}

func (s *stage) has(piece int) bool { return piece >= 1 && piece <= len(s.spots) }

func (a *App) focusPiece() { a.effects.Focus = `[data-piece="` + strconv.Itoa(a.stage.focused) + `"]` }

// goalPicture is the setup's, drawn once.
type goalPicture struct {
	puzzle play.Puzzle
	setup  string
	// parts is empty for a puzzle that has none.
	parts []markup.Node
}

func (g *goalPicture) fit(game *play.Game) {
	if g.puzzle == game.Puzzle && g.setup == game.Setup.Query {
		return
	}
	*g = goalPicture{puzzle: game.Puzzle, setup: game.Setup.Query}
	if illustrator, ok := game.Puzzle.(play.Illustrator); ok {
		g.parts = []markup.Node{illustrator.GoalPicture(game.Setup)}
	}
}

// Adapt takes note of the surroundings.
type Adapt Surroundings

func (s Adapt) do(a *App) { a.stage.surroundings = Surroundings(s) }

// Drawing says whether the scene is showing or cannot be drawn.
type Drawing bool

func (drawing Drawing) do(a *App) {
	a.stage.ready = true
	a.stage.plain = !bool(drawing)
	a.notices.drawingFault = a.stage.plain
}

// Focus says that the piece with that number has the focus.
type Focus int

func (piece Focus) do(a *App) {
	if a.stage.has(int(piece)) {
		a.stage.focused = int(piece)
	}
}

// Paint replaces the picture's stamps with this instant of the scene, which it returns.
func (a *App) Paint(picture *paint.Picture) play.Scene {
	frame := a.shown().Frame(a.stage.surroundings.ReducedMotion)
	frame.Bare = a.bare()
	if a.choosing() {
		frame.Held = a.stage.held
		frame.Pointed = a.stage.pointed
	}
	picture.Stamps = picture.Stamps[:0]
	a.stage.scene.Draw(picture, frame)
	if frame.Cheer > 0 {
		picture.Confetti(a.stage.key.size, frame.Cheer)
	}
	return a.stage.scene
}

// Still paints the same without a GPU, at scale pixels to one CSS pixel.
func (a *App) Still(scale float64) *image.RGBA {
	picture := paint.NewPicture()
	scene := a.Paint(picture)
	return picture.Compose(a.stage.key.size, scale, scene.Backdrop)
}

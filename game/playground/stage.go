package playground

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// Surroundings is what the browser says about the stage and the system.
type Surroundings struct {
	// Width and Height are the stage's size in CSS pixels.
	Width, Height float64
	Dark          bool
	ReducedMotion bool
}

type stage struct {
	surroundings Surroundings
	// ready is set once the scene shows or is known not to. Then plain says
	// that the pieces' buttons must stand in for it.
	ready, plain, explainPlain bool

	laidOut play.Scene
	laidFor sceneKey
}

// sceneKey is everything that a scene's layout and art depend on.
type sceneKey struct {
	puzzle string
	pieces int
	size   paint.Point
	dark   bool
}

// Adapt takes note of the surroundings.
func (a *App) Adapt(s Surroundings) {
	a.surroundings = s
	a.layOut(a.pieceCount())
}

func (a *App) dark() bool { return a.theme == "dark" || a.theme == "system" && a.surroundings.Dark }

// stageSize is never so small that a layout would turn inside out.
func (a *App) stageSize() paint.Point {
	return paint.Pt(max(a.surroundings.Width, 160), max(a.surroundings.Height, 160))
}

// layOut makes a new scene if the old one no longer fits.
func (a *App) layOut(pieces int) play.Scene {
	key := sceneKey{a.puzzleName(), pieces, a.stageSize(), a.dark()}
	if key != a.laidFor {
		a.laidOut, a.laidFor = a.game.Puzzle.Scene(a.game.Setup.Start, key.size, key.dark), key
	}
	return a.laidOut
}

// Paint replaces the picture's stamps with this instant of the scene, which it
// returns. Page or Adapt must have been called since the last action.
func (a *App) Paint(picture *paint.Picture) play.Scene {
	frame := a.game.Frame(a.surroundings.ReducedMotion)
	picture.Stamps = picture.Stamps[:0]
	a.laidOut.Draw(picture, frame)
	if frame.Cheer > 0 {
		picture.Confetti(a.laidFor.size, frame.Cheer)
	}
	return a.laidOut
}

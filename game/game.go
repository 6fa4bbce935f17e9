// Package game is the Ebitengine loop. It only draws: input reaches the
// playground through the page's own buttons, because Ebitengine polls its
// input and would miss a quick tap.
package game

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/playground"
)

// Display is the canvas.
type Display interface {
	// Fit gives the canvas one pixel for each of the device's, or as many as the
	// device allows. It returns the size, the canvas's pixels to one CSS pixel, and
	// whether it had to change.
	Fit() (width, height int, scale float64, changed bool)
	// Shown is called once, during the first frame.
	Shown()
}

// Loop draws an app's scene when woken, and otherwise does nothing at all.
type Loop struct{ engine engine }

// NewLoop prepares a loop.
func NewLoop(app *playground.App, display Display) *Loop {
	return &Loop{engine{app: app, display: display, wake: make(chan struct{}, 1), framesDue: 1, picture: paint.NewPicture()}}
}

// Run runs the loop. It returns only with an error, such as a lack of WebGL2.
func (l *Loop) Run() error {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(&l.engine, &ebiten.RunGameOptions{InitUnfocused: true})
}

// Wake asks for a frame.
func (l *Loop) Wake() {
	select {
	case l.engine.wake <- struct{}{}:
	default:
	}
}

// Resized asks for enough frames to take up a new size.
func (l *Loop) Resized() {
	l.engine.framesDue = framesToResize
	l.Wake()
}

// A resize finds a frame waiting at the old size. The next one fits the
// canvas, and Ebitengine learns of that in the third.
const framesToResize = 3

// engine implements ebiten.Game.
type engine struct {
	app     *playground.App
	display Display
	wake    chan struct{}
	// framesDue counts the frames to run without waiting.
	framesDue int
	scale     float64
	shown     bool

	picture  *paint.Picture
	renderer renderer
}

// Update blocks while there is nothing to draw. Merely skipping the drawing
// would keep the browser busy sixty times a second.
func (e *engine) Update() error {
	if e.framesDue == 0 {
		<-e.wake
	}
	e.framesDue = max(0, e.framesDue-1)
	return nil
}

func (e *engine) Draw(screen *ebiten.Image) {
	scene := e.app.Paint(e.picture)
	e.renderer.draw(screen, e.scale, scene, e.picture.Stamps)
	if !e.shown {
		e.shown = true
		e.display.Shown()
	}
}

func (e *engine) Layout(_, _ int) (int, int) {
	width, height, scale, changed := e.display.Fit()
	e.scale = scale
	if changed {
		e.framesDue = max(e.framesDue, framesToResize-1)
		e.renderer.stale = true
	}
	return width, height
}

// DrawFinalScreen copies without blending, which is quicker without a GPU.
func (e *engine) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	screen.DrawImage(offscreen, &ebiten.DrawImageOptions{GeoM: geoM, Blend: ebiten.BlendCopy})
}

//go:build js && wasm

// Package game is the Ebitengine loop. It only draws: input reaches the
// playground through the page's own buttons, because Ebitengine polls its
// input and would miss a quick tap.
package game

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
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

// MakeScene has the app make its scene now, and not in the next frame.
func (l *Loop) MakeScene() { l.engine.look() }

// Resized has the next Wake bring enough frames to take up a new size.
func (l *Loop) Resized() { l.engine.framesDue = framesToResize }

// A resize finds a frame waiting at the old size. The next one fits the
// canvas, and Ebitengine learns of that in the third.
const framesToResize = 3

// paintingTime is how long a frame may spend on pixels that are still missing.
// The browser's own work shares the frame's task, and all of it is to stay under 50 ms.
const paintingTime = 12 * time.Millisecond

// engine implements ebiten.Game.
type engine struct {
	app     *playground.App
	display Display
	wake    chan struct{}
	// framesDue counts the frames to run without waiting.
	framesDue int
	shown     bool
	canvas    format

	// picture is as look last found it.
	picture  *paint.Picture
	renderer renderer
	// coming is the art of a new scene or format, or nil. Until it is ready the last picture stays.
	coming *art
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
	if !e.advance() {
		e.framesDue = max(e.framesDue, 1)
	}
	e.renderer.draw(screen)
	if !e.shown {
		e.shown = true
		e.display.Shown()
	}
}

// advance works towards this instant's picture, and reports whether the renderer has it.
func (e *engine) advance() bool {
	deadline := time.Now().Add(paintingTime)
	scene := e.look()
	if e.renderer.isFor(scene, e.canvas) {
		e.expect(nil)
		return e.renderer.prepare(e.picture, deadline)
	}
	if e.coming.isFor(scene, e.canvas) {
		e.coming.prepare(e.picture, deadline)
	} else {
		// This frame may share the task that patched the page, which has done enough.
		e.expect(newArt(scene, e.canvas))
	}
	return false
}

func (e *engine) look() *play.Scene { return e.app.Paint(e.picture) }

func (e *engine) expect(next *art) {
	e.coming.release()
	e.coming = next
}

// Layout gives the size of the art, which may lag behind the canvas's.
func (e *engine) Layout(_, _ int) (int, int) {
	width, height, scale, changed := e.display.Fit()
	e.canvas = format{image.Pt(width, height), scale}
	if changed {
		e.framesDue = max(e.framesDue, framesToResize-1)
		e.renderer.stale = true
	}
	if e.renderer.art == nil {
		// There is nothing to show meanwhile, and nothing to press.
		e.coming = newArt(e.look(), e.canvas)
		for !e.coming.prepare(e.picture, time.Now()) {
		}
	}
	if e.coming != nil && e.coming.ready {
		e.renderer.use(e.coming)
		e.coming = nil
	}
	return e.renderer.size.X, e.renderer.size.Y
}

// DrawFinalScreen copies without blending, which is quicker without a GPU. Art of
// another size is stretched.
func (e *engine) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, _ ebiten.GeoM) {
	from, to := offscreen.Bounds().Size(), screen.Bounds().Size()
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(to.X)/float64(from.X), float64(to.Y)/float64(from.Y))
	screen.DrawImage(offscreen, &options)
}

//go:build js && wasm

package game

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// format is the canvas's size, and its pixels to one CSS pixel.
type format struct {
	size  image.Point
	scale float64
}

// art is one scene's pixels in one format. Making them all at once would hold
// the page up, so they are made a step at a time.
type art struct {
	scene *play.Scene
	format

	backdrop *ebiten.Image
	// drawing is the backdrop while it is being painted, and rows how much of that is done.
	drawing  *paint.Drawing
	rows     int
	textures map[*paint.Sprite]texture

	// stamps is the latest picture for which all the pixels are there, once ready is set.
	stamps []paint.Stamp
	ready  bool
}

// texture is a sprite's pixels.
type texture struct {
	image  *ebiten.Image
	origin paint.Point
	// scale is less than the screen's if the sprite would be too large otherwise.
	scale float64
}

func newArt(scene *play.Scene, f format) *art {
	return &art{scene: scene, format: f, textures: map[*paint.Sprite]texture{}}
}

func (a *art) isFor(scene *play.Scene, f format) bool {
	return a != nil && a.scene == scene && a.format == f
}

// prepare works towards a picture until the deadline, and reports whether it got
// there. However late it is, it takes one step.
func (a *art) prepare(stamps []paint.Stamp, deadline time.Time) bool {
	for a.step(stamps) {
		if time.Now().After(deadline) {
			return false
		}
	}
	a.stamps = append(a.stamps[:0], stamps...)
	a.ready = true
	return true
}

// step makes the next thing that is missing, and reports whether anything was.
func (a *art) step(stamps []paint.Stamp) bool {
	switch {
	case a.backdrop == nil:
		a.drawing = paint.Record(a.size.X, a.size.Y, a.scale, a.scene.Backdrop)
		// On the atlas, the backdrop would leave a hole of its size at each resize.
		a.backdrop = ebiten.NewImageWithOptions(image.Rectangle{Max: a.size}, &ebiten.NewImageOptions{Unmanaged: true})
		return true
	case a.drawing != nil:
		a.paintBand()
		return true
	}
	for _, stamp := range stamps {
		if stamp.Sprite != nil && a.textures[stamp.Sprite].image == nil {
			a.paintSprite(stamp.Sprite)
			return true
		}
	}
	return false
}

func (a *art) paintBand() {
	band := a.drawing.Band(a.rows)
	a.backdrop.SubImage(band.Rect).(*ebiten.Image).WritePixels(band.Pix)
	a.rows = band.Rect.Max.Y
	if a.rows == a.size.Y {
		a.drawing = nil
	}
}

func (a *art) paintSprite(sprite *paint.Sprite) {
	// A sprite has a clear margin, and the atlas adds its own.
	const margins = 16
	scale := min(a.scale, float64(ebiten.MaxImageSize()-margins)/max(sprite.Box.W, sprite.Box.H))
	pixels, origin := sprite.Pixels(scale)
	a.textures[sprite] = texture{ebiten.NewImageFromImage(pixels), origin, scale}
}

// release gives the pixels back. It does nothing to nil.
func (a *art) release() {
	if a == nil || a.backdrop == nil {
		return
	}
	a.backdrop.Deallocate()
	for _, t := range a.textures {
		t.image.Deallocate()
	}
}

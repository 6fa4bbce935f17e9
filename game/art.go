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

	backdrop *texture
	textures map[*paint.Sprite]*texture

	// stamps is the latest picture for which all the pixels are there, once ready is set.
	stamps []paint.Stamp
	ready  bool
}

// texture is the pixels of a sprite or of the backdrop.
type texture struct {
	image  *ebiten.Image
	origin paint.Point
	// scale is less than the screen's if the sprite would be too large otherwise.
	scale float64
	// drawing is nil once all is painted. Until then, rows is how much of it is.
	drawing *paint.Drawing
	rows    int
}

// paintBand paints some more rows, and reports whether any were missing.
func (t *texture) paintBand() bool {
	if t.drawing == nil {
		return false
	}
	band := t.drawing.Band(t.rows)
	t.image.SubImage(band.Rect).(*ebiten.Image).WritePixels(band.Pix)
	t.rows = band.Rect.Max.Y
	if t.rows == t.image.Bounds().Dy() {
		t.drawing = nil
	}
	return true
}

func newArt(scene *play.Scene, f format) *art {
	return &art{scene: scene, format: f, textures: map[*paint.Sprite]*texture{}}
}

func (a *art) isFor(scene *play.Scene, f format) bool {
	return a != nil && a.scene == scene && a.format == f
}

// prepare works towards a picture until the deadline, and reports whether it got
// there. However late it is, it takes one step.
func (a *art) prepare(picture *paint.Picture, deadline time.Time) bool {
	for a.step(picture.Stamps) {
		if time.Now().After(deadline) {
			return false
		}
	}
	a.stamps = append(a.stamps[:0], picture.Stamps...)
	a.ready = true
	if picture.Soon != nil {
		a.paintAhead(picture.Soon, deadline)
	}
	return true
}

// paintAhead spends the time that is left on a sprite that does not show yet.
func (a *art) paintAhead(sprite *paint.Sprite, deadline time.Time) {
	for time.Now().Before(deadline) {
		if !a.textureOf(sprite).paintBand() {
			return
		}
	}
}

// step makes the next thing that is missing, and reports whether anything was.
func (a *art) step(stamps []paint.Stamp) bool {
	if a.backdrop == nil {
		drawing := paint.Record(a.size.X, a.size.Y, a.scale, a.scene.Backdrop)
		// On the atlas, the backdrop would leave a hole of its size at each resize.
		pixels := ebiten.NewImageWithOptions(drawing.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
		a.backdrop = &texture{image: pixels, scale: a.scale, drawing: drawing}
		return true
	}
	if a.backdrop.paintBand() {
		return true
	}
	for _, stamp := range stamps {
		if stamp.Sprite != nil && a.textureOf(stamp.Sprite).paintBand() {
			return true
		}
	}
	return false
}

// textureOf gives a sprite's texture, which is still clear the first time.
func (a *art) textureOf(sprite *paint.Sprite) *texture {
	if a.textures[sprite] == nil {
		// A sprite has a clear margin, and the atlas adds its own.
		const margins = 16
		scale := min(a.scale, float64(ebiten.MaxImageSize()-margins)/max(sprite.Box.W, sprite.Box.H))
		drawing, origin := sprite.Record(scale)
		pixels := ebiten.NewImageWithOptions(drawing.Bounds(), nil)
		a.textures[sprite] = &texture{image: pixels, origin: origin, scale: scale, drawing: drawing}
	}
	return a.textures[sprite]
}

// release gives the pixels back. It does nothing to nil.
func (a *art) release() {
	if a == nil || a.backdrop == nil {
		return
	}
	a.backdrop.image.Deallocate()
	for _, t := range a.textures {
		t.image.Deallocate()
	}
}

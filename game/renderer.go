//go:build js && wasm

package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hopdropflip/game/internal/paint"
)

// renderer keeps the screen equal to its art's picture, redrawing only what changed.
type renderer struct {
	// art is nil before the first frame.
	*art
	screen *ebiten.Image
	// stale forces the next frame to be drawn whole.
	stale bool

	lettering
	drawn    []paint.Stamp
	vertices [4]ebiten.Vertex
}

// use replaces the art.
func (r *renderer) use(next *art) {
	r.art.release()
	r.art = next
	r.stale = true
}

func (r *renderer) draw(screen *ebiten.Image) {
	damage := screen.Bounds()
	if !r.stale && screen == r.screen {
		damage = r.pixels(paint.Difference(r.drawn, r.stamps)).Intersect(damage)
	}
	r.screen, r.stale, r.drawn = screen, false, append(r.drawn[:0], r.stamps...)
	if damage.Empty() {
		return
	}

	target := screen.RecyclableSubImage(damage)
	defer target.Recycle()
	target.DrawImage(r.backdrop.image, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	for _, stamp := range r.stamps {
		switch {
		case !r.pixels(stamp.Bounds()).Overlaps(damage):
		case stamp.Sprite == nil:
			r.write(target, stamp, r.scale)
		default:
			r.stamp(target, stamp)
		}
	}
}

// pixels converts to device pixels, with a margin for rounding and filtering.
func (r *renderer) pixels(box paint.Rect) image.Rectangle {
	if box.W == 0 {
		return image.Rectangle{}
	}
	return image.Rect(int(box.X*r.scale), int(box.Y*r.scale), int((box.X+box.W)*r.scale), int((box.Y+box.H)*r.scale)).Inset(-4)
}

func (r *renderer) stamp(target *ebiten.Image, stamp paint.Stamp) {
	t, place := r.textures[stamp.Sprite], stamp.Place
	place.X, place.Y = place.X*r.scale, place.Y*r.scale
	// A sprite that is neither turned nor stretched is sharp on whole pixels.
	if math.Abs(place.A) == 1 && place.D == 1 {
		place.X, place.Y = math.Round(place.X), math.Round(place.Y)
	}
	if t.scale < r.scale {
		place = place.Scale(r.scale/t.scale, r.scale/t.scale)
	}
	size, top := t.image.Bounds().Size(), 0.0
	if stamp.Crop > 0 {
		top = t.origin.Y + (stamp.Sprite.Box.Y+stamp.Crop)*t.scale
	}
	red, green, blue, alpha := stamp.Tint.Channels()
	for i := range r.vertices {
		source := paint.Pt(float64(i%2*size.X), max(top, float64(i/2*size.Y)))
		at := place.Apply(source.Add(-t.origin.X, -t.origin.Y))
		r.vertices[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(source.X), SrcY: float32(source.Y),
			ColorR: float32(red) / 255, ColorG: float32(green) / 255, ColorB: float32(blue) / 255, ColorA: float32(alpha) / 255,
		}
	}
	options := ebiten.DrawTrianglesOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	target.DrawTriangles32(r.vertices[:], []uint32{0, 1, 2, 1, 2, 3}, t.image, &options)
}

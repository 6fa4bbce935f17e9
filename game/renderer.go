package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
)

// renderer keeps the screen equal to a picture, redrawing only what changed.
type renderer struct {
	screen *ebiten.Image
	scale  float64
	scene  *play.Scene
	// stale forces the next frame to be drawn whole.
	stale bool

	backdrop *ebiten.Image
	textures map[*paint.Sprite]texture
	lettering
	drawn    []paint.Stamp
	vertices [4]ebiten.Vertex
}

// texture is a sprite's pixels.
type texture struct {
	image  *ebiten.Image
	origin paint.Point
	// scale is less than the screen's if the sprite would be too large otherwise.
	scale float64
}

func (r *renderer) draw(screen *ebiten.Image, scale float64, scene *play.Scene, stamps []paint.Stamp) {
	if scene != r.scene || scale != r.scale || r.backdrop.Bounds() != screen.Bounds() {
		r.prepare(screen.Bounds().Size(), scale, scene)
	}
	damage := screen.Bounds()
	if !r.stale && screen == r.screen {
		damage = r.pixels(paint.Difference(r.drawn, stamps)).Intersect(damage)
	}
	r.screen, r.stale, r.drawn = screen, false, append(r.drawn[:0], stamps...)
	if damage.Empty() {
		return
	}

	target := screen.RecyclableSubImage(damage)
	defer target.Recycle()
	target.DrawImage(r.backdrop, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	for _, stamp := range stamps {
		switch {
		case !r.pixels(stamp.Bounds()).Overlaps(damage):
		case stamp.Sprite == nil:
			r.write(target, stamp, scale)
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

func (r *renderer) prepare(size image.Point, scale float64, scene *play.Scene) {
	for _, t := range r.textures {
		t.image.Deallocate()
	}
	if r.backdrop != nil {
		r.backdrop.Deallocate()
	}
	r.scene, r.scale, r.stale, r.textures = scene, scale, true, map[*paint.Sprite]texture{}
	// On the atlas, the backdrop would leave a hole of its size at each resize.
	r.backdrop = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	r.backdrop.WritePixels(paint.Render(size.X, size.Y, scale, scene.Backdrop).Pix)
}

func (r *renderer) texture(sprite *paint.Sprite) texture {
	t, cached := r.textures[sprite]
	if !cached {
		// A sprite has a clear margin, and the atlas adds its own.
		const margins = 16
		scale := min(r.scale, float64(ebiten.MaxImageSize()-margins)/max(sprite.Box.W, sprite.Box.H))
		pixels, origin := sprite.Pixels(scale)
		t = texture{ebiten.NewImageFromImage(pixels), origin, scale}
		r.textures[sprite] = t
	}
	return t
}

func (r *renderer) stamp(target *ebiten.Image, stamp paint.Stamp) {
	t, place := r.texture(stamp.Sprite), stamp.Place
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

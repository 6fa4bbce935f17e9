package paint

import (
	"image"
	"math"
)

// Compose paints the picture over its backdrop without a GPU, as the renderer
// does with one. Size is in CSS pixels, and scale is pixels to one of those.
func (p *Picture) Compose(size Point, scale float64, backdrop func(Pen)) *image.RGBA {
	step := p.Composing(size, scale, backdrop)
	for {
		if done := step(); done != nil {
			return done
		}
	}
}

// Composing is Compose in short steps, one for each call. It gives nil until the last.
func (p *Picture) Composing(size Point, scale float64, backdrop func(Pen)) (step func() *image.RGBA) {
	var c *Composer
	var drawing *Drawing
	rows, stamps := 0, p.Stamps
	return func() *image.RGBA {
		switch {
		case c == nil:
			c = newDraft(size, scale)
			drawing = Record(c.Image.Rect.Dx(), c.Image.Rect.Dy(), scale, backdrop)
		case rows < c.Image.Rect.Dy():
			band := drawing.Band(rows)
			copy(c.Image.Pix[c.Image.PixOffset(0, rows):], band.Pix)
			rows = band.Rect.Max.Y
		case len(stamps) > 0:
			c.lay(stamps[0], c.Image.Rect)
			stamps = stamps[1:]
		default:
			return c.Image
		}
		return nil
	}
}

// Composer is Compose for many pictures over one backdrop. It paints the
// backdrop and each sprite once, and after that only what has changed.
type Composer struct {
	// Image shows the last picture.
	Image *image.RGBA

	scale    float64
	backdrop *image.RGBA
	// draft is painted on first, because a pen cannot be kept inside a box.
	draft    *raster
	textures map[*Sprite]texture
	drawn    []Stamp
	begun    bool
}

// texture is a sprite's pixels, and where its origin lies in them.
type texture struct {
	pixels *image.RGBA
	origin Point
}

// NewComposer takes the arguments of Compose.
func NewComposer(size Point, scale float64, backdrop func(Pen)) *Composer {
	c := newDraft(size, scale)
	c.Image = image.NewRGBA(c.Image.Rect)
	c.backdrop = Render(c.Image.Rect.Dx(), c.Image.Rect.Dy(), scale, backdrop)
	return c
}

// newDraft is a composer without a backdrop, whose Image is the draft itself.
func newDraft(size Point, scale float64) *Composer {
	draft := newRaster(int(math.Round(size.X*scale)), int(math.Round(size.Y*scale)))
	return &Composer{Image: draft.image, scale: scale, draft: draft, textures: map[*Sprite]texture{}}
}

// Paint makes Image show the picture. No pixel outside the returned box has changed.
func (c *Composer) Paint(picture *Picture) image.Rectangle {
	damage := c.Image.Rect
	if c.begun {
		damage = c.pixels(Difference(c.drawn, picture.Stamps))
	}
	c.begun = true
	c.drawn = append(c.drawn[:0], picture.Stamps...)

	copyBox(c.draft.image, c.backdrop, damage)
	for _, stamp := range picture.Stamps {
		c.lay(stamp, damage)
	}
	copyBox(c.Image, c.draft.image, damage)
	return damage
}

// lay puts a stamp on the draft, at least as far as it lies in a box.
func (c *Composer) lay(stamp Stamp, box image.Rectangle) {
	switch area := c.pixels(stamp.Bounds()).Intersect(box); {
	case area.Empty():
	case stamp.Sprite == nil:
		c.write(stamp)
	default:
		c.stamp(stamp, area)
	}
}

// copyBox copies between images of one size.
func copyBox(to, from *image.RGBA, box image.Rectangle) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		start, end := to.PixOffset(box.Min.X, y), to.PixOffset(box.Max.X, y)
		copy(to.Pix[start:end], from.Pix[start:end])
	}
}

// pixels converts a box to the image's pixels, with a margin for rounding and filtering.
func (c *Composer) pixels(box Rect) image.Rectangle {
	const margin = 3
	if box.W == 0 {
		return image.Rectangle{}
	}
	exact := image.Rect(int(box.X*c.scale), int(box.Y*c.scale), int((box.X+box.W)*c.scale), int((box.Y+box.H)*c.scale))
	return exact.Inset(-margin).Intersect(c.Image.Rect)
}

func (c *Composer) write(label Stamp) {
	drawing := &Drawing{}
	pen := Pen{drawing: drawing, m: At(Point{}).Scale(c.scale, c.scale).around(label.Place)}
	unit := label.Size / numeralHeight
	for i, r := range label.Text {
		fromMiddle := float64(i) - float64(len(label.Text)-1)/2
		Digits().Draw(pen.At(Pt(fromMiddle*numeralAdvance*unit, 0), unit), "glyph-"+string(r), Palette{"ink": label.Tint})
	}
	drawing.paint(c.draft)
}

func (c *Composer) texture(sprite *Sprite) texture {
	t, cached := c.textures[sprite]
	if !cached {
		t.pixels, t.origin = sprite.Pixels(c.scale)
		c.textures[sprite] = t
	}
	return t
}

// stamp lays a sprite's pixels on an area of the draft.
func (c *Composer) stamp(stamp Stamp, area image.Rectangle) {
	t, place := c.texture(stamp.Sprite), stamp.Place
	place.X, place.Y = place.X*c.scale, place.Y*c.scale
	// A sprite that is neither turned nor stretched is sharp on whole pixels.
	if math.Abs(place.A) == 1 && place.D == 1 {
		place.X, place.Y = math.Round(place.X), math.Round(place.Y)
	}
	toSource := At(t.origin).around(place.inverse())
	// The texture's outermost pixels are clear, so nothing beyond their middles shows.
	const half = 0.5
	top, right, bottom := half, float64(t.pixels.Rect.Dx())-half, float64(t.pixels.Rect.Dy())-half
	if stamp.Crop > 0 {
		top = max(top, t.origin.Y+(stamp.Sprite.Box.Y+stamp.Crop)*c.scale)
	}
	red, green, blue, alpha := stamp.Tint.Channels()
	opacity := float64(alpha) / 255
	tint := [4]float64{float64(red) / 255 * opacity, float64(green) / 255 * opacity, float64(blue) / 255 * opacity, opacity}
	target := c.draft.image
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := toSource.Apply(Pt(float64(x)+half, float64(y)+half))
			// This also skips the NaN of a sprite scaled to nothing.
			if inside := at.X >= half && at.X < right && at.Y >= top && at.Y < bottom; inside {
				blend(target.Pix[target.PixOffset(x, y):][:4], t.pixels, at.Add(-half, -half), &tint)
			}
		}
	}
}

// blend lays the mix of four of the source's pixels over one pixel. The whole
// part of at names the first of them.
func blend(pixel []byte, source *image.RGBA, at Point, tint *[4]float64) {
	x, y := int(at.X), int(at.Y)
	upper, lower := source.Pix[y*source.Stride+x*4:][:8], source.Pix[(y+1)*source.Stride+x*4:][:8]
	if upper[3]|upper[7]|lower[3]|lower[7] == 0 {
		return
	}
	across, down := at.X-float64(x), at.Y-float64(y)
	var over [4]float64
	for i := range over {
		above := Lerp(float64(upper[i]), float64(upper[i+4]), across)
		below := Lerp(float64(lower[i]), float64(lower[i+4]), across)
		over[i] = Lerp(above, below, down) * tint[i]
	}
	showing := 1 - over[3]/255
	for i := range over {
		pixel[i] = byte(min(int(over[i]+float64(pixel[i])*showing+0.5), 255))
	}
}

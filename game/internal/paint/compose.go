package paint

import (
	"image"
	"math"

	"hopdropflip/assets"
)

// Compose paints the picture over its backdrop without a GPU, as the renderer
// does with one. Size is in CSS pixels, and scale is pixels to one of those.
func (p *Picture) Compose(size Point, scale float64, backdrop func(Pen)) *image.RGBA {
	numerals := ReadSheet(assets.Art("numerals"))
	return Render(int(math.Round(size.X*scale)), int(math.Round(size.Y*scale)), scale, func(pen Pen) {
		backdrop(pen)
		for _, stamp := range p.Stamps {
			placed := pen
			placed.m = pen.m.around(stamp.Place)
			if stamp.Sprite == nil {
				writeNumerals(placed, numerals, stamp)
			} else {
				placed.sprite(stamp, scale)
			}
		}
	})
}

func writeNumerals(pen Pen, numerals Sheet, label Stamp) {
	unit := label.Size / numeralHeight
	for i, r := range label.Text {
		fromMiddle := float64(i) - float64(len(label.Text)-1)/2
		numerals.Draw(pen.At(Pt(fromMiddle*numeralAdvance*unit, 0), unit), "glyph-"+string(r), Palette{"ink": label.Tint})
	}
}

// sprite lays a sprite's pixels on the image through the pen's transform.
func (p Pen) sprite(stamp Stamp, scale float64) {
	s, crop := stamp.Sprite, stamp.Crop
	source, origin := s.Pixels(scale)
	top := 0.0
	if crop > 0 {
		top = origin.Y + (s.Box.Y+crop)*scale
	}
	toSource := At(origin).Scale(scale, scale).around(p.m.inverse())
	box := Stamp{Sprite: s, Place: p.m}.Bounds()
	target := p.raster.image
	area := image.Rect(int(box.X), int(box.Y), int(box.X+box.W), int(box.Y+box.H)).Inset(-2).Intersect(target.Rect)
	red, green, blue, alpha := stamp.Tint.Channels()
	opacity := float64(alpha) / 255
	tint := [4]float64{float64(red) / 255 * opacity, float64(green) / 255 * opacity, float64(blue) / 255 * opacity, opacity}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			at := toSource.Apply(Pt(float64(x)+0.5, float64(y)+0.5))
			if !(at.Y >= top) { // also skips the NaN of a sprite scaled to nothing
				continue
			}
			over, pixel := sample(source, at), target.Pix[target.PixOffset(x, y):][:4]
			showing := 1 - over[3]/255*opacity
			for i := range pixel {
				pixel[i] = byte(min(over[i]*tint[i]+float64(pixel[i])*showing+0.5, 255))
			}
		}
	}
}

// sample blends the four pixels round a point. Beyond the image all is clear.
func sample(source *image.RGBA, at Point) (channels [4]float64) {
	left, top := math.Floor(at.X-0.5), math.Floor(at.Y-0.5)
	for _, corner := range [...]Point{{left, top}, {left + 1, top}, {left, top + 1}, {left + 1, top + 1}} {
		weight := (1 - math.Abs(at.X-0.5-corner.X)) * (1 - math.Abs(at.Y-0.5-corner.Y))
		c := source.RGBAAt(int(corner.X), int(corner.Y))
		for i, value := range [...]uint8{c.R, c.G, c.B, c.A} {
			channels[i] += weight * float64(value)
		}
	}
	return channels
}

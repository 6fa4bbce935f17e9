package paint

import (
	"image"
	"math"
)

// Sprite is a drawing that is rendered once and placed many times.
type Sprite struct {
	// Box bounds the drawing about its origin, in CSS pixels.
	Box  Rect
	draw func(Pen)
}

// NewSprite makes a sprite of what draw paints within the box.
func NewSprite(box Rect, draw func(Pen)) *Sprite { return &Sprite{box, draw} }

// Record draws the sprite at scale device pixels to one CSS pixel. Origin is
// where the drawing's origin lies in the image. A clear margin lets the edges
// filter smoothly.
func (s *Sprite) Record(scale float64) (drawing *Drawing, origin Point) {
	const margin = 2
	origin = Point{math.Ceil(-s.Box.X*scale) + margin, math.Ceil(-s.Box.Y*scale) + margin}
	width, height := origin.X+(s.Box.X+s.Box.W)*scale+margin+1, origin.Y+(s.Box.Y+s.Box.H)*scale+margin+1
	return Record(int(width), int(height), 1, func(p Pen) { s.draw(p.At(origin, scale)) }), origin
}

// Pixels is Record, painted whole.
func (s *Sprite) Pixels(scale float64) (pixels *image.RGBA, origin Point) {
	drawing, origin := s.Record(scale)
	return drawing.Image(), origin
}

// Silhouette is the pixels that the sprite covers, in runs along each row, in
// CSS pixels about its origin.
func (s *Sprite) Silhouette() (runs []image.Rectangle) {
	const leastAlpha = 64
	pixels, origin := s.Pixels(1)
	offset := image.Pt(int(origin.X), int(origin.Y))
	for y := range pixels.Rect.Dy() {
		start := 0
		// The clear margin ends the last run.
		for x := range pixels.Rect.Dx() {
			if pixels.Pix[pixels.PixOffset(x, y)+3] >= leastAlpha {
				continue
			}
			if x > start {
				runs = append(runs, image.Rect(start, y, x, y+1).Sub(offset))
			}
			start = x + 1
		}
	}
	return runs
}

// Stamp is one item of a picture: a placed sprite or, without one, a number.
type Stamp struct {
	Sprite *Sprite
	Place  Affine
	Tint   Color
	// Crop hides that many CSS pixels at the top of the sprite's box.
	Crop float64
	// Piece is the number of the piece that the sprite is a part of, or 0.
	Piece int

	// Text is centred on the place. Size is the height of its numerals.
	Text string
	Size float64
}

// Picture lists what stands before the backdrop, from back to front. Its
// memory is reused from frame to frame.
type Picture struct {
	Stamps []Stamp
	// Soon, if set, is a large sprite that is about to show. Painting it ahead spares a stall.
	Soon *Sprite

	disc, blur, bar *Sprite
}

// The basic shapes are white, drawn at this radius and scaled to need.
const basicRadius = 12

// NewPicture returns an empty picture.
func NewPicture() *Picture {
	box := Rect{-basicRadius, -basicRadius, 2 * basicRadius, 2 * basicRadius}
	return &Picture{
		disc: &Sprite{box, func(p Pen) { p.Ellipse(White, Point{}, basicRadius, basicRadius) }},
		blur: &Sprite{box, func(p Pen) { p.Glow(White, Point{}, basicRadius, basicRadius) }},
		bar:  &Sprite{box, func(p Pen) { p.Box(White, box, 0) }},
	}
}

// Clear empties the picture.
func (p *Picture) Clear() {
	p.Stamps = p.Stamps[:0]
	p.Soon = nil
}

// Put places a sprite.
func (p *Picture) Put(s *Sprite, place Affine) { p.Tinted(s, place, White) }

// PutPiece places a sprite that is a piece, or a part of one. A press on any of
// its pixels is that piece's, in whichever button's box the pixel lies.
func (p *Picture) PutPiece(piece int, s *Sprite, place Affine) {
	p.Stamps = append(p.Stamps, Stamp{Sprite: s, Place: place, Tint: White, Piece: piece})
}

// Tinted places a sprite with its colours multiplied by tint.
func (p *Picture) Tinted(s *Sprite, place Affine, tint Color) { p.Cropped(s, place, tint, 0) }

// Cropped is Tinted with the top crop pixels of the sprite left out.
func (p *Picture) Cropped(s *Sprite, place Affine, tint Color, crop float64) {
	if tint&255 != 0 {
		p.Stamps = append(p.Stamps, Stamp{Sprite: s, Place: place, Tint: tint, Crop: crop})
	}
}

// Label writes numerals of the given height, centred on at.
func (p *Picture) Label(text string, at Point, size float64, c Color) {
	if c&255 != 0 {
		p.Stamps = append(p.Stamps, Stamp{Text: text, Place: At(at), Size: size, Tint: c})
	}
}

// Dot draws a small disc.
func (p *Picture) Dot(at Point, radius float64, c Color) {
	p.Tinted(p.disc, At(at).Scale(radius/basicRadius, radius/basicRadius), c)
}

// Shadow draws a soft ellipse.
func (p *Picture) Shadow(at Point, rx, ry float64, c Color) {
	p.Tinted(p.blur, At(at).Scale(rx/basicRadius, ry/basicRadius), c)
}

// Segment draws a straight line with square ends.
func (p *Picture) Segment(from, to Point, width float64, c Color) {
	place := At(from.Toward(to, 0.5)).Turn(from.Heading(to))
	p.Tinted(p.bar, place.Scale((from.Distance(to)+0.6)/(2*basicRadius), width/(2*basicRadius)), c)
}

// Confetti lets petals drift down a scene of the given size as t goes to 1.
func (p *Picture) Confetti(size Point, t float64) {
	const petals = 44
	radius := Clamp(size.X/110, 4, 11) / basicRadius
	for i := range petals {
		age := Phase(t, Scatter(i, 0)*0.3, 0.7+Scatter(i, 0)*0.3)
		sway := age*5 + Scatter(i, 1)*6
		at := Point{Scatter(i, 2)*size.X + math.Sin(sway)*size.X*0.02, (Scatter(i, 3)*0.4 - 0.1 + age*0.55) * size.Y}
		p.Tinted(p.disc, At(at).Turn(sway).Scale(radius, radius*0.55), Rainbow(i%8+1, 8).Fade(Arc(age)*2.5))
	}
}

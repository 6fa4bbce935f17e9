package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Backdrop paints the wall, and the table with its cloth hanging down in front.
func (s *Scene) Backdrop(pen paint.Pen) {
	pen.Wash(0, s.table+1, paint.Pick(s.dark, 0xfde9c8ff, 0x2c2a4aff), paint.Pick(s.dark, 0xf8d9aaff, 0x433652ff))
	s.paintBunting(pen)
	s.paintLevel(pen)
	s.paintTable(pen)
	s.paintOnTable(pen)
}

func (s *Scene) paintBunting(pen paint.Pen) {
	flag := paint.Clamp(0.3*s.tops(), 10, 30)
	flags := math.Round(s.size.X / (1.5 * flag))
	cord := func(index float64) paint.Point {
		return paint.Pt(index/flags*s.size.X, flag*(0.2+0.8*paint.Arc(index/flags)))
	}
	pen = pen.Dusk(s.dark)
	for i := range int(flags) {
		left, right := cord(float64(i)+0.15), cord(float64(i)+0.85)
		pen.Polygon(paint.Rainbow(i%8+1, 8), left, right, left.Toward(right, 0.5).Add(0, flag))
		pen.Line(0xb97b45ff, 1.5, cord(float64(i)), cord(float64(i+1)))
	}
}

// paintLevel draws the line on which a last ball lies.
func (s *Scene) paintLevel(pen paint.Pen) {
	half := ballRadius * s.unit
	pen.Box(paint.Pick(s.dark, 0xffd84dcc, 0xffd84d55), paint.Rect{Y: s.level() - half, W: s.size.X, H: 2 * half}, 0)
	for _, y := range [...]float64{s.level() - half, s.level() + half} {
		for x := 0.0; x < s.size.X; x += half {
			pen.Line(paint.Pick(s.dark, 0xc98a1fff, 0xe0b040ff), max(1, 1.2*s.unit), paint.Pt(x, y), paint.Pt(x+half/2, y))
		}
	}
}

// paintTable hangs the cloth from under an edge of lace.
func (s *Scene) paintTable(pen paint.Pen) {
	const laceDepth, scallopRadius = 0.3, 0.24 // in lanes
	pen.Wash(s.table, s.size.Y+1, paint.Pick(s.dark, 0x5fa69bff, 0x24585cff), paint.Pick(s.dark, 0x4a8c84ff, 0x1a4348ff))
	lace, hem, radius := paint.Pick(s.dark, paint.Cream, 0xbfae8eff), s.table+laceDepth*s.lane, scallopRadius*s.lane
	pen.Wash(s.table, hem, lace, lace)
	for x := 0.0; x < s.size.X+radius; x += 1.8 * radius {
		pen.Ellipse(lace, paint.Pt(x, hem), radius, radius)
	}
	wood := paint.Pick(s.dark, 0xb97b45ff, 0x553624ff)
	pen.Wash(s.table, s.table+laceDepth*s.lane/2, wood, wood)
}

// paintOnTable stands a lettered block under each glass, and tea things where there is room.
func (s *Scene) paintOnTable(pen paint.Pen) {
	const edge, rounding, letterHeight, glyphArtHeight = 1.6, 4, 14.0, 100
	for i := range s.glasses {
		foot, shape := pen.At(paint.Pt(s.neck(i).X, s.table), s.unit), s.shape(i)
		w, h := shape.halfWidth()-rounding, lowestBlock+s.largest.halfHeight()-shape.halfHeight()
		foot.Box(outline, paint.Rect{X: -w, Y: -h, W: 2 * w, H: h}, rounding)
		foot.Box(colourOf(i), paint.Rect{X: edge - w, Y: edge - h, W: 2 * (w - edge), H: h - 2*edge}, rounding-edge)
		s.art.sheet.Draw(foot.At(paint.Pt(0, -lowestBlock/2.0), letterHeight/glyphArtHeight), "glyph-"+Letter(i+1), paint.Palette{"ink": paint.Ink})
	}
	const thingArtWidth, smallest, largest = 116, 0.4, 0.62 // the last two in units
	margin := s.neck(0).X - s.column/2
	if scale := min(margin/thingArtWidth, largest*s.unit); scale >= smallest*s.unit {
		s.art.sheet.Draw(pen.Dusk(s.dark).At(paint.Pt(margin/2, s.table), scale), "flowerpot", nil)
		s.art.sheet.Draw(pen.Dusk(s.dark).At(paint.Pt(s.size.X-margin/2, s.table), scale), "teapot", nil)
	}
}

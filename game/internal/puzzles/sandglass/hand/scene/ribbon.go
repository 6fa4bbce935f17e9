package scene

import "hopdropflip/game/internal/paint"

const outline paint.Color = 0x4a2c1aff

// In lanes: a ribbon's width, and the line round it.
const ribbonWidth, ribbonEdge = 0.86, 0.06

func (l layout) laneOf(i int) float64 { return l.firstLane + float64(i)*l.lane }

// newRibbon shows which glasses a tap on glass i turns: it starts under that
// glass, and has a turn mark under each. If it reaches past the last glass, it
// leaves the stage on the right and comes back on the left.
func (s *Scene) newRibbon(i int) *paint.Sprite {
	const markArtRadius, chevronArtRadius, letterArtHeight = 19, 11, 170
	reach, half := s.glasses[i].Reach, ribbonWidth*s.lane/2
	last := reach[len(reach)-1] - 1
	overhang := min(0.47*s.column, 2.1*s.lane)
	start, end := s.neck(i).X-overhang, s.neck(last).X+0.62*overhang
	return paint.NewSprite(paint.Rect{Y: -half, W: s.size.X, H: 2 * half}, func(pen paint.Pen) {
		if last < i {
			s.paintBand(pen, colourOf(i), start, s.size.X)
			s.paintBand(pen, colourOf(i), 0, end)
			// Both pieces point the way, and the second says whose it is.
			for _, x := range [...]float64{s.size.X - 0.65*s.lane, s.size.X - 0.35*s.lane, 0.25 * s.lane} {
				s.art.sheet.Draw(pen.At(paint.Pt(x, 0), half/chevronArtRadius), "chevron", paint.Palette{"mark": outline})
			}
			s.art.sheet.Draw(pen.At(paint.Pt(0.75*s.lane, 0), 2*half/letterArtHeight), "glyph-"+Letter(i+1), paint.Palette{"ink": outline})
		} else {
			s.paintBand(pen, colourOf(i), start, end)
		}
		for _, place := range reach {
			s.art.sheet.Draw(pen.At(paint.Pt(s.neck(place-1).X, 0), half/markArtRadius), "turn", nil)
		}
		head := paint.Pt(start+half, 0)
		pen.Ellipse(outline, head, half, half)
		s.art.sheet.Draw(pen.At(head, 2*half/letterArtHeight), "glyph-"+Letter(i+1), paint.Palette{"ink": colourOf(i)})
	})
}

// paintBand has round ends, but is cut square at the stage's edges.
func (s *Scene) paintBand(pen paint.Pen, colour paint.Color, from, to float64) {
	radius := ribbonWidth * s.lane / 2
	layer := func(colour paint.Color, half float64) {
		pen.Box(colour, paint.Rect{X: from + radius - half, Y: -half, W: to - from - 2*(radius-half), H: 2 * half}, half)
		if from == 0 {
			pen.Box(colour, paint.Rect{Y: -half, W: radius, H: 2 * half}, 0)
		}
		if to == s.size.X {
			pen.Box(colour, paint.Rect{X: to - radius, Y: -half, W: radius, H: 2 * half}, 0)
		}
	}
	layer(outline, radius)
	layer(colour, radius-max(1, ribbonEdge*s.lane))
}

// drawRibbons dims all but the ribbon of a glass that is tapped or pointed at.
// A press on a ribbon is one on its glass.
func (s *Scene) drawRibbons(picture *paint.Picture, now Instant, beat beat) {
	const dimmed = 0.62
	chosen, focus := now.Tap.Place, beat.focus
	if now.Preview.Place != 0 {
		chosen, focus = now.Preview.Place, 1
	}
	for i, ribbon := range s.ribbons {
		opacity := 1 - dimmed*beat.hush
		if i+1 != chosen {
			opacity = min(opacity, 1-dimmed*focus)
		}
		place := paint.At(paint.Pt(0, s.laneOf(i)))
		if opacity < 1 {
			picture.Tinted(ribbon, place, paint.White.Fade(opacity))
		} else {
			picture.PutPiece(i+1, ribbon, place)
		}
	}
}

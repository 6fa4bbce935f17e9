package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Backdrop paints all that never moves.
func (s *Scene) Backdrop(pen paint.Pen) {
	// Scenery is drawn at its own size on a stage of this height.
	const usualStage = 520
	scale := paint.Clamp(min(s.size.X, s.size.Y)/usualStage, 0.5, 1.6)
	s.paintMeadow(pen, scale)
	s.paintCorners(pen.Dusk(s.dark), scale)
	s.paintTrack(pen)
	s.paintSeats(pen)
}

func (s *Scene) tone(day, night paint.Color) paint.Color { return paint.Pick(s.dark, day, night) }

// paintMeadow strews the grass with tufts, and with flowers or fireflies.
func (s *Scene) paintMeadow(pen paint.Pen, scale float64) {
	const plants, tuftsToAFlower, clearance = 70, 2, 14
	pen.Wash(0, s.size.Y+1, s.tone(0xb4df86ff, 0x173540ff), s.tone(0x93cd69ff, 0x1b4238ff))
	for i := range plants {
		at := paint.Pt(paint.Scatter(i, 0)*s.size.X, paint.Scatter(i, 1)*s.size.Y)
		switch {
		case s.nearTrack(at, clearance*scale) || s.runnerBox(0).Holds(at):
		case i%(tuftsToAFlower+1) > 0:
			s.art.yard.Draw(pen.Dusk(s.dark).At(at, scale*0.6), "tuft", nil)
		case s.dark:
			pen.Glow(0xffe27a70, at, 11*scale, 11*scale)
			pen.Ellipse(0xfff3b0ff, at, 2.2*scale, 2.2*scale)
		default:
			petals := [...]paint.Color{paint.White, 0xffb7cbff}
			s.art.yard.Draw(pen.At(at, scale*0.55), "flower", paint.Palette{"petal": petals[i%len(petals)]})
		}
	}
}

// nearTrack reports whether a point is inside the track, or within some pixels of it.
func (s *Scene) nearTrack(at paint.Point, pixels float64) bool {
	rx, ry := s.trackRadii(trackWidth/2 + pixels/s.cell)
	return math.Hypot((at.X-s.centre.X)/rx, (at.Y-s.centre.Y)/ry) < 1
}

// trackRadii measures the oval that lies out cells from the track's middle.
func (s *Scene) trackRadii(out float64) (rx, ry float64) {
	return s.rx + (trackBeside+s.spare+out)*s.cell, s.ry + (trackAbove+out)*s.cell
}

// paintCorners fills what the track leaves of the stage.
func (s *Scene) paintCorners(pen paint.Pen, scale float64) {
	scenery := s.art.scenery
	// Trees grow with the room beside the track.
	beside := s.centre.X - s.rx - roomBeside*s.cell
	tree := scale * paint.Clamp(0.9+beside/s.size.Y*2, 0.9, 1.7)
	for _, edge := range [...]float64{0, s.size.X} {
		inwards := math.Copysign(1, s.centre.X-edge)
		scenery.Draw(pen.At(paint.Pt(edge+inwards*104*tree, 48*tree), tree*0.55), "bush", nil)
		scenery.Draw(pen.At(paint.Pt(edge+inwards*44*tree, 112*tree), tree), "tree", nil)
		scenery.Draw(pen.At(paint.Pt(edge+inwards*26*tree, s.size.Y), tree), "bush", nil)
	}
	s.art.yard.Draw(pen.At(paint.Pt(s.size.X-104*tree, s.size.Y-24*scale), scale*0.66), "ball", nil)
}

// paintTrack draws the track, with an arrow from each seat to the next.
func (s *Scene) paintTrack(pen paint.Pen) {
	const edge, lineWidth = trackWidth / 2, 0.045
	oval := func(c paint.Color, out float64) {
		rx, ry := s.trackRadii(out)
		pen.Ellipse(c, s.centre, rx, ry)
	}
	chalk := s.tone(paint.Cream, 0xb99c78ff)
	oval(chalk, edge+lineWidth)
	oval(s.tone(0xeac78eff, 0x76563fff), edge)
	oval(chalk, -edge)
	oval(s.tone(0x9fd374ff, 0x2f6146ff), -edge-lineWidth)
	for seat := range s.people {
		s.paintArrow(pen, chalk, float64(seat)+0.5)
	}
}

func (s *Scene) paintArrow(pen paint.Pen, chalk paint.Color, place float64) {
	// In seats.
	const halfLength, ahead = 0.11, 0.01
	// In cells.
	const lineWidth, barb = 0.055, 0.11
	const pieces = 4
	var shaft []paint.Point
	for i := range pieces + 1 {
		shaft = append(shaft, s.track(paint.Lerp(place-halfLength, place+halfLength, float64(i)/pieces), 0))
	}
	pen.Line(chalk, lineWidth*s.cell, shaft...)
	tip := shaft[pieces]
	head := pen.At(tip, s.cell).Turn(s.track(place+halfLength-ahead, 0).Heading(tip))
	head.Line(chalk, lineWidth, paint.Pt(-barb, -barb), paint.Point{}, paint.Pt(-barb, barb))
}

// paintSeats draws the open circle, and each seat's mat and plate in one colour.
func (s *Scene) paintSeats(pen paint.Pen) {
	const pieces, matWidth, matDepth = 96, 0.5, 0.16
	circle := make([]paint.Point, pieces+1)
	for i := range circle {
		circle[i] = s.circle(float64(i*s.people) / pieces)
	}
	pen.Line(s.tone(0x93c968ff, 0x2a583fff), ribbonWidth*s.cell, circle...)
	mat := s.tone(0x3f7f4aff, 0x173a2eff)
	for seat := range s.people {
		pen.Ellipse(mat, s.seat(seat).Add(0, -matRise*s.cell), matWidth*s.cell, matDepth*s.cell)
		pen.Ellipse(mat, s.plate(seat), s.plateRadius(), s.plateRadius())
	}
}

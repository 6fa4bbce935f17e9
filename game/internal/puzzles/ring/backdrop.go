package ring

import (
	"math"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
)

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	lit := pen.Dusk(s.dark)
	tone := func(day, night paint.Color) paint.Color { return paint.Pick(s.dark, day, night) }
	pen.Wash(0, s.size.Y+1, tone(0xb4df86ff, 0x173540ff), tone(0x93cd69ff, 0x1b4238ff))
	prop := paint.Clamp(min(s.size.X, s.size.Y)/520, 0.5, 1.6)
	for i := range 70 {
		at := paint.Pt(paint.Scatter(i, 0)*s.size.X, paint.Scatter(i, 1)*s.size.Y)
		if i%3 > 0 {
			s.art.Draw(lit.At(at, prop*0.6), "tuft", nil)
		} else if s.dark {
			pen.Glow(0xffe27a70, at, 11*prop, 11*prop)
			pen.Ellipse(0xfff3b0ff, at, 2.2*prop, 2.2*prop)
		} else {
			s.art.Draw(pen.At(at, prop*0.55), "flower", paint.Palette{"petal": paint.White.Mix(0xffb7cbff, float64(i%2))})
		}
	}
	s.paintCorners(lit, prop)

	centre := s.track(0, 0).Toward(s.track(float64(s.people)/2, 0), 0.5)
	oval := func(c paint.Color, out float64) {
		pen.Ellipse(c, centre, s.seats.RX+(trackOut+out)*s.cell, s.seats.RY+(trackOut+trackTaller+out)*s.cell)
	}
	chalk := tone(paint.Cream, 0xd9bf98ff)
	oval(chalk, trackWidth/2+0.05)
	oval(tone(0xefcf9aff, 0x8f6748ff), trackWidth/2)
	oval(chalk, -trackWidth/2)
	oval(tone(0xbfe592ff, 0x2f6146ff), -trackWidth/2-0.05)
	for i := range s.people {
		pen.Line(chalk, s.cell*0.04, s.track(float64(i), -trackWidth/2), s.track(float64(i), trackWidth/2))
		// Arrows between the seats' lines show which way the runners go.
		tip := s.track(float64(i)+0.5, 0)
		arrow := pen.At(tip, s.cell*0.07).Turn(tip.Heading(s.track(float64(i)+0.52, 0)))
		arrow.Line(tone(0xd9ae6eff, 0xb08a62ff), 0.6, paint.Pt(-0.6, -1), paint.Pt(0.6, 0), paint.Pt(-0.6, 1))
		pen.Ellipse(tone(0x8fc667ff, 0x214a39ff), s.seat(i).Add(0, -s.cell*0.02), s.cell*0.52, s.cell*0.17)
	}

	radius := s.counterRadius()
	pen.Ellipse(tone(0xa3d377ff, 0x265340ff), s.seats.Centre.Add(0, radius*0.1), radius*1.06, radius*1.02)
	pen.Ellipse(tone(paint.Cream, 0xf0e2c0ff), s.seats.Centre, radius, radius)
	s.art.Draw(pen.At(s.seats.Centre.Add(0, -radius*0.5), radius/100), "footprints", nil)
}

func (s *scene) counterRadius() float64 {
	return paint.Clamp(min(s.seats.RX, s.seats.RY)-s.cell*1.1, s.cell*0.42, min(s.size.X, s.size.Y)*0.11)
}

// paintCorners fills what the track leaves of the stage.
func (s *scene) paintCorners(pen paint.Pen, prop float64) {
	trees := paint.ReadSheet(assets.Art("scenery"))
	for _, side := range [...]float64{0, 1} {
		x := func(inset float64) float64 { return math.Abs(side*s.size.X - inset*prop) }
		trees.Draw(pen.At(paint.Pt(x(44), 112*prop), prop*(1.05-side*0.15)), "tree", nil)
		trees.Draw(pen.At(paint.Pt(x(116), 44*prop), prop*0.62), "bush", nil)
		trees.Draw(pen.At(paint.Pt(x(26), s.size.Y), prop*1.05), "bush", nil)
	}
	s.art.Draw(pen.At(paint.Pt(s.size.X-112*prop, s.size.Y-24*prop), prop*0.66), "ball", nil)
}

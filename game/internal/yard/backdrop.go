package yard

import (
	"math"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
)

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	pen = pen.Dusk(s.dark)
	pen.Wash(0, s.size.Y+1, 0xb4df86ff, 0x93cd69ff)
	prop := paint.Clamp(min(s.size.X, s.size.Y)/520, 0.5, 1.6)
	for i := range 70 {
		at := paint.Pt(paint.Scatter(i, 0)*s.size.X, paint.Scatter(i, 1)*s.size.Y)
		if i%3 > 0 {
			s.art.Draw(pen.At(at, prop*0.6), "tuft", nil)
		} else {
			s.art.Draw(pen.At(at, prop*0.55), "flower", paint.Dyes{"petal": paint.White.Mix(0xffb7cbff, float64(i%2))})
		}
	}
	s.paintCorners(pen, prop)

	centre := s.track(0, 0).Toward(s.track(float64(s.people)/2, 0), 0.5)
	oval := func(c paint.Color, out float64) {
		pen.Ellipse(c, centre, s.seats.RX+(trackOut+out)*s.cell, s.seats.RY+(trackOut+trackTaller+out)*s.cell)
	}
	oval(0xfff8e7ff, trackWidth/2+0.05)
	oval(0xefcf9aff, trackWidth/2)
	oval(0xfff8e7ff, -trackWidth/2)
	oval(0xbfe592ff, -trackWidth/2-0.05)
	for i := range s.people {
		pen.Line(paint.Cream, s.cell*0.04, s.track(float64(i), -trackWidth/2), s.track(float64(i), trackWidth/2))
		// Arrows between the seats' lines show which way the runners go.
		tip := s.track(float64(i)+0.5, 0)
		arrow := pen.At(tip, s.cell*0.07).Turn(tip.Heading(s.track(float64(i)+0.52, 0)))
		arrow.Line(0xd9ae6eff, 0.6, paint.Pt(-0.6, -1), paint.Pt(0.6, 0), paint.Pt(-0.6, 1))
		pen.Ellipse(0x8fc667ff, s.seat(i).Add(0, -s.cell*0.02), s.cell*0.52, s.cell*0.17)
	}

	radius := s.counterRadius()
	pen.Ellipse(0xa3d377ff, s.seats.Centre.Add(0, radius*0.1), radius*1.06, radius*1.02)
	pen.Dusk(false).Ellipse(paint.Cream, s.seats.Centre, radius, radius)
	s.art.Draw(pen.Dusk(false).At(s.seats.Centre.Add(0, -radius*0.5), radius/100), "footprints", nil)
}

func (s *scene) counterRadius() float64 {
	return paint.Clamp(min(s.seats.RX, s.seats.RY)-s.cell*1.1, s.cell*0.42, min(s.size.X, s.size.Y)*0.11)
}

// paintCorners fills what the track leaves of the stage.
func (s *scene) paintCorners(pen paint.Pen, prop float64) {
	trees := paint.ReadSheet(assets.Art("pond"))
	for _, side := range [...]float64{0, 1} {
		x := func(inset float64) float64 { return math.Abs(side*s.size.X - inset*prop) }
		trees.Draw(pen.At(paint.Pt(x(44), 112*prop), prop*(1.05-side*0.15)), "tree", nil)
		trees.Draw(pen.At(paint.Pt(x(116), 44*prop), prop*0.62), "bush", nil)
		trees.Draw(pen.At(paint.Pt(x(26), s.size.Y), prop*1.05), "bush", nil)
	}
	s.art.Draw(pen.At(paint.Pt(s.size.X-112*prop, s.size.Y-24*prop), prop*0.66), "ball", nil)
}

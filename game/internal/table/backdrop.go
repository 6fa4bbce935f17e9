package table

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	lit := pen.Dusk(s.dark)
	prop := paint.Clamp(min(s.size.X, s.size.Y)/540, 0.42, 1.6)
	const planks = 7
	plank := s.size.Y / planks
	for i := range planks {
		top, wood := float64(i)*plank, paint.Color(0xe2ac72ff).Mix(0xd69a5eff, paint.Scatter(i, 0))
		lit.Wash(top, top+plank+1, wood, wood.Mix(0xc98a50ff, 0.25))
		lit.Wash(top, top+1.5, 0xb97b45ff, 0xb97b45ff)
		for grain := range 5 {
			at := paint.Pt(paint.Scatter(i*5+grain, 1)*s.size.X, top+plank*(0.2+0.6*paint.Scatter(i*5+grain, 2)))
			lit.Line(wood.Mix(0xb97b45ff, 0.4), 2*prop, at.Add(-45*prop, 0), at.Add(45*prop, 0))
		}
	}

	// The cloth has a scalloped edge.
	const scallops = 56
	edge := s.cell * 0.5
	for i := range scallops {
		radius := (s.places.RX + s.places.RY + 2*edge) * math.Pi / scallops * 0.58
		lit.Ellipse(paint.Cream, s.places.At(float64(i)/scallops, edge).Add(0, s.cell*0.14), radius, radius)
	}
	cloth := func(c paint.Color, out float64) {
		lit.Ellipse(c, s.places.Centre.Add(0, s.cell*0.14), s.places.RX+out, s.places.RY+out)
	}
	cloth(paint.Cream, edge)
	cloth(0x74b7aeff, edge-s.cell*0.04)

	s.art.Draw(lit.At(paint.Pt(s.size.X-50*prop, 52*prop), prop*0.85), "teacup", nil)
	s.art.Draw(lit.At(paint.Pt(36*prop, 40*prop), prop), "plant", nil)
	s.art.Draw(lit.At(paint.Pt(34*prop, s.size.Y-58*prop), prop), "biscuit", nil)
	s.art.Draw(lit.At(paint.Pt(66*prop, s.size.Y-30*prop), prop).Turn(1), "biscuit", nil)

	lit.Ellipse(0x57998fff, s.face.Centre.Add(0, s.cell*0.04), s.face.RX, s.face.RY)
	pen.Ellipse(s.paper(), s.face.Centre, s.face.RX, s.face.RY)
}

// paper is the colour of the dial, which stays light enough for dark numerals.
func (s *scene) paper() paint.Color {
	if s.dark {
		return 0xdcd0b8ff
	}
	return paint.Cream
}

package sandglass

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	lit := pen.Dusk(s.dark)
	tone := func(day, night paint.Color) paint.Color { return paint.Pick(s.dark, day, night) }
	seam, lace := tone(0xb97b45ff, 0x2b1a16ff), tone(paint.Cream, 0xbfae8eff)
	prop := paint.Clamp(min(s.size.X, s.size.Y)/540, 0.42, 1.6)
	const planks = 7
	plank := s.size.Y / planks
	for i := range planks {
		top, wood := float64(i)*plank, tone(0xe2ac72ff, 0x553624ff).Mix(tone(0xd69a5eff, 0x462b20ff), paint.Scatter(i, 0))
		pen.Wash(top, top+plank+1, wood, wood.Mix(seam, 0.15))
		pen.Wash(top, top+1.5, seam, seam)
		for grain := range 5 {
			at := paint.Pt(paint.Scatter(i*5+grain, 1)*s.size.X, top+plank*(0.2+0.6*paint.Scatter(i*5+grain, 2)))
			pen.Line(wood.Mix(seam, 0.4), 2*prop, at.Add(-45*prop, 0), at.Add(45*prop, 0))
		}
	}

	// The cloth has a scalloped edge.
	const scallops = 56
	edge := s.cell * 0.5
	for i := range scallops {
		radius := (s.places.RX + s.places.RY + 2*edge) * math.Pi / scallops * 0.58
		pen.Ellipse(lace, s.places.At(float64(i)/scallops, edge).Add(0, s.cell*0.14), radius, radius)
	}
	cloth := func(c paint.Color, out float64) {
		pen.Ellipse(c, s.places.Centre.Add(0, s.cell*0.14), s.places.RX+out, s.places.RY+out)
	}
	cloth(lace, edge)
	cloth(tone(0x74b7aeff, 0x24585cff), edge-s.cell*0.04)

	s.art.Draw(lit.At(paint.Pt(s.size.X-50*prop, 52*prop), prop*0.85), "teacup", nil)
	s.art.Draw(lit.At(paint.Pt(36*prop, 40*prop), prop), "plant", nil)
	s.art.Draw(lit.At(paint.Pt(34*prop, s.size.Y-58*prop), prop), "biscuit", nil)
	s.art.Draw(lit.At(paint.Pt(66*prop, s.size.Y-30*prop), prop).Turn(1), "biscuit", nil)

	pen.Ellipse(tone(0x57998fff, 0x1a4348ff), s.face.Centre.Add(0, s.cell*0.04), s.face.RX, s.face.RY)
	pen.Ellipse(tone(paint.Cream, 0xe8dbbcff), s.face.Centre, s.face.RX, s.face.RY)
}

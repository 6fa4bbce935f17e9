package frogs

import (
	"math"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
)

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	prop := paint.Clamp(min(s.size.X/900, s.size.Y/480), 0.45, 1.6)
	s.paintSky(pen, prop)
	lit := pen.Dusk(s.dark)
	s.paintShore(lit, prop)
	s.paintWater(lit, prop)

	palette := paint.Palette{"top": paint.Pick(s.dark, 0xefe4cfff, 0xb9b8c6ff), "side": paint.Pick(s.dark, 0xc4b296ff, 0x9e9db2ff)}
	for i, at := range s.stones {
		if i > 0 && i%s.columns == 0 {
			s.paintBend(pen, i)
		}
		s.art.Draw(pen.At(at, s.cell/100), "stone", palette)
	}
}

// paintBend lays pebbles where the row turns, to show that it goes on.
func (s *scene) paintBend(pen paint.Pen, index int) {
	for pebble := 1.0; pebble <= 5; pebble++ {
		t := 0.2 + pebble*0.13
		at := s.stones[index-1].Toward(s.stones[index], t).Add(s.way(index-1)*s.cell*(0.38+0.16*paint.Arc(pebble/6)), 0)
		pen.Ellipse(paint.Cream.Fade(0.85), at, s.cell*0.045, s.cell*0.035)
	}
}

func (s *scene) paintSky(pen paint.Pen, prop float64) {
	light := paint.Pt(s.size.X*0.82, s.shore*0.36)
	radius := min(30*prop, s.shore*0.24)
	if s.dark {
		pen.Wash(0, s.shore, 0x161d3aff, 0x4a4677ff)
		for i := range 40 {
			star := paint.Pt(paint.Scatter(i, 0)*s.size.X, paint.Scatter(i, 1)*s.shore*0.7)
			pen.Ellipse(paint.Cream.Fade(0.3+paint.Scatter(i, 2)*0.6), star, 1.2, 1.2)
		}
		pen.Ellipse(paint.Cream.Fade(0.12), light, radius*1.5, radius*1.5)
		pen.Ellipse(0xfdf0c8ff, light, radius, radius)
		return
	}
	pen.Wash(0, s.shore, 0xbfe6f2ff, 0xfff1cfff)
	pen.Ellipse(0xfdeeb9ff, light, radius*1.5, radius*1.5)
	pen.Ellipse(0xffd35cff, light, radius, radius)
	for i, across := range [...]float64{0.14, 0.45, 0.68} {
		at := paint.Pt(s.size.X*across, s.shore*(0.36+0.12*float64(i%2)))
		s.art.Draw(pen.At(at, min(prop, s.shore/150)*(0.95-0.2*float64(i))), "cloud", nil)
	}
}

// ridge is the outline of a wavy band between a base line and a height.
func (s *scene) ridge(base, height, swell, waves, phase float64) []paint.Point {
	const points = 60
	outline := []paint.Point{{X: s.size.X + 1, Y: base}, {Y: base}}
	for i := 0.0; i <= points; i++ {
		outline = append(outline, paint.Pt((s.size.X+1)*i/points, height+swell*math.Sin(i/points*waves+phase)))
	}
	return outline
}

func (s *scene) paintShore(pen paint.Pen, prop float64) {
	pen.Polygon(0xbfe0a0ff, s.ridge(s.shore+1, s.shore*0.66, s.shore*0.1, 8, 2.6)...)
	pen.Polygon(0x97cf72ff, s.ridge(s.shore+1, s.shore*0.84, s.shore*0.05, 6, 0)...)
	scenery, tall := paint.ReadSheet(assets.Art("scenery")), min(prop, s.shore/140)
	for i, across := range [...]float64{0.05, 0.12, 0.33, 0.93} {
		scenery.Draw(pen.At(paint.Pt(s.size.X*across, s.shore*0.92), tall*(0.95-0.28*float64(i%3))), "tree", nil)
	}
	pen.Dusk(false).Wash(s.shore, s.size.Y+1, paint.Pick(s.dark, 0x9fdcdcff, 0x35628cff), paint.Pick(s.dark, 0x4fadc4ff, 0x15335aff))
	pen.Polygon(0x7dbd5cff, s.ridge(s.shore-2, s.shore+9*prop, 4*prop, 19, 1)...)
	for i, across := range [...]float64{0.02, 0.2, 0.56, 0.62, 0.86, 0.99} {
		scenery.Draw(pen.At(paint.Pt(s.size.X*across, s.shore+2*prop), tall*(0.7-0.2*float64(i%2))), "bush", nil)
	}
}

// isOpen reports whether something of that radius keeps clear of the frogs.
func (s *scene) isOpen(at paint.Point, radius float64) bool {
	for _, stone := range s.stones {
		if math.Abs(at.X-stone.X) < s.cell*0.55+radius && math.Abs(at.Y-stone.Y+s.cell*0.22) < s.cell*0.65+radius*0.45 {
			return false
		}
	}
	return true
}

func (s *scene) paintWater(pen paint.Pen, prop float64) {
	within := func(across, down float64) paint.Point {
		return paint.Pt(s.size.X*across, paint.Lerp(s.shore+18*prop, s.size.Y, down))
	}
	for i := range 26 {
		at := within(paint.Scatter(i, 3), paint.Scatter(i, 4))
		pen.Dusk(false).Line(paint.Pick(s.dark, 0xffffff4c, 0xfdf0c828), 2.5*prop, at, at.Add((14+paint.Scatter(i, 5)*34)*prop, 0))
	}
	for _, float := range [...]struct {
		name               string
		across, down, size float64
	}{
		{"pad", 0.27, 0.07, 0.5}, {"lily", 0.73, 0.1, 0.62}, {"pad", 0.8, 0.14, 0.42}, {"fish", 0.52, 0.86, 0.9},
		{"fish", 0.6, 0.93, 0.6}, {"lily", 0.22, 0.88, 1.05}, {"pad", 0.33, 0.94, 0.7}, {"pad", 0.78, 0.87, 0.9},
	} {
		if at := within(float.across, float.down); s.isOpen(at, 50*prop*float.size) {
			s.art.Draw(pen.At(at, prop*float.size), float.name, nil)
		}
	}
	for _, across := range [...]float64{0.085, 0.03, 0.92, 0.975} {
		size := prop * (0.5 + math.Abs(math.Abs(across-0.5)-0.41)*6)
		s.art.Draw(pen.At(within(across, 1.02), size).Stretch(math.Copysign(1, 0.5-across), 1), "reeds", nil)
	}
}

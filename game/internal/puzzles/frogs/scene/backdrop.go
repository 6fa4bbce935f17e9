package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// landscape paints what lies round the stones. The tables in its methods place
// things by fractions of the stage's width and of the sky's or water's height.
type landscape struct {
	*Scene
	// shore is the height at which the water begins.
	shore float64
	// prop is the size of the plants, in CSS pixels to a unit of the art.
	prop float64
}

// Backdrop paints all that never moves.
func (s *Scene) Backdrop(pen paint.Pen) {
	const (
		lowestShore      = 0.36 // of the stage
		waterAboveStones = 0.55 // cells
		// The art's plants have their natural size on a stage of this size.
		naturalWidth, naturalHeight = 700, 480
	)
	l := landscape{
		Scene: s,
		shore: min(s.stones[0].Y-waterAboveStones*s.cell, lowestShore*s.size.Y),
		prop:  min(s.size.X/naturalWidth, s.size.Y/naturalHeight),
	}
	l.paintSky(pen)
	l.paintWater(pen)
	l.paintShore(pen.Dusk(s.dark))
	l.paintShallows(pen)
	l.paintPlants(pen.Dusk(s.dark))
	palette := StonePalette(s.dark)
	for _, at := range s.stones {
		s.art.Draw(pen.At(at, s.cell/ArtUnits), "stone", palette)
	}
	for _, frog := range s.goal {
		coat, onStone := CoatOf(frog.Family), pen.At(s.stone(frog.Stone), s.cell/ArtUnits)
		s.art.Draw(onStone, "rock", coat.onStone(s.dark))
		s.art.Draw(onStone, coat.marking+"-rock", coat.onStone(s.dark))
	}
}

func (l landscape) paintSky(pen paint.Pen) {
	const stars, starRadius, halo, cloudySky = 40, 1.2, 1.5, 150
	sun := paint.Pt(l.size.X*0.82, l.shore*0.36)
	radius := min(30*l.prop, l.shore*0.22)
	if l.dark {
		pen.Wash(0, l.shore, 0x161d3aff, 0x4a4677ff)
		for i := range stars {
			star := paint.Pt(paint.Scatter(i, 0)*l.size.X, paint.Scatter(i, 1)*l.shore*0.7)
			pen.Ellipse(paint.Cream.Fade(paint.Lerp(0.3, 0.9, paint.Scatter(i, 2))), star, starRadius, starRadius)
		}
		pen.Ellipse(paint.Cream.Fade(0.12), sun, radius*halo, radius*halo)
		pen.Ellipse(0xfdf0c8ff, sun, radius, radius)
		return
	}
	pen.Wash(0, l.shore, 0xbfe6f2ff, 0xfff1cfff)
	pen.Ellipse(0xfdeeb9ff, sun, radius*halo, radius*halo)
	pen.Ellipse(0xffd35cff, sun, radius, radius)
	for _, cloud := range [...]struct{ across, down, size float64 }{{0.14, 0.36, 0.95}, {0.45, 0.48, 0.75}, {0.68, 0.36, 0.55}} {
		at := paint.Pt(l.size.X*cloud.across, l.shore*cloud.down)
		l.art.Draw(pen.At(at, min(l.prop, l.shore/cloudySky)*cloud.size), "cloud", nil)
	}
}

// ridge is a band with one straight edge, at base, and one wavy edge.
type ridge struct{ base, height, swell, radians, phase float64 }

func (r ridge) outline(width float64) []paint.Point {
	const points = 60
	outline := []paint.Point{{X: width, Y: r.base}, {Y: r.base}}
	for i := range points + 1 {
		across := float64(i) / points
		outline = append(outline, paint.Pt(width*across, r.height+r.swell*math.Sin(across*r.radians+r.phase)))
	}
	return outline
}

func (l landscape) paintShore(pen paint.Pen) {
	const woodedSky = 130
	tall := min(l.prop, l.shore/woodedSky)
	width := l.size.X + 1
	farHills := ridge{base: l.shore + 1, height: l.shore * 0.66, swell: l.shore * 0.1, radians: 8, phase: 2.6}
	nearHills := ridge{base: l.shore + 1, height: l.shore * 0.84, swell: l.shore * 0.05, radians: 6}
	bank := ridge{base: l.shore - 2, height: l.shore + 9*tall, swell: 4 * tall, radians: 19, phase: 1}
	scenery := stage.Scenery()

	pen.Polygon(0xbfe0a0ff, farHills.outline(width)...)
	pen.Polygon(0x97cf72ff, nearHills.outline(width)...)
	for _, tree := range [...]struct{ across, size float64 }{{0.26, 0.67}, {0.33, 0.95}, {0.6, 0.45}, {0.94, 0.95}} {
		scenery.Draw(pen.At(paint.Pt(l.size.X*tree.across, l.shore*0.92), tall*tree.size), "tree", nil)
	}
	pen.Polygon(0x7dbd5cff, bank.outline(width)...)
	for _, bush := range [...]struct{ across, size float64 }{{0.2, 0.5}, {0.48, 0.7}, {0.54, 0.5}, {0.86, 0.7}, {0.99, 0.5}} {
		scenery.Draw(pen.At(paint.Pt(l.size.X*bush.across, l.shore+2*tall), tall*bush.size), "bush", nil)
	}
}

func (l landscape) onWater(across, down float64) paint.Point {
	return paint.Pt(l.size.X*across, paint.Lerp(l.shore+18*l.prop, l.size.Y, down))
}

func (l landscape) paintWater(pen paint.Pen) {
	const glints, glintWidth, shortest, longest = 26, 2.5, 14, 48
	pen.Wash(l.shore, l.size.Y+1, paint.Pick(l.dark, 0x9fdcdcff, 0x35628cff), paint.Pick(l.dark, 0x4fadc4ff, 0x15335aff))
	for i := range glints {
		at := l.onWater(paint.Scatter(i, 3), paint.Scatter(i, 4))
		length := paint.Lerp(shortest, longest, paint.Scatter(i, 5)) * l.prop
		pen.Line(paint.Pick(l.dark, 0xffffff4c, 0xfdf0c828), glintWidth*l.prop, at, at.Add(length, 0))
	}
}

// paintShallows lays a winding path on a bank of sand, so that it reads as one.
func (l landscape) paintShallows(pen paint.Pen) {
	const down, foamWidth, sandWidth, trackWidth = 0.08, 1.04, 0.92, 0.16 // cells
	if !l.winding {
		return
	}
	for _, band := range [...]struct {
		width      float64
		day, night paint.Color
	}{{foamWidth, 0xd9f3eeff, 0x4f739cff}, {sandWidth, 0xedc877ff, 0x77716fff}, {trackWidth, 0xb98a45ff, 0x4d4850ff}} {
		for i := 1; i < len(l.stones); i++ {
			from, to := l.beside(l.stones[i-1], 0, down), l.beside(l.stones[i], 0, down)
			pen.Line(paint.Pick(l.dark, band.day, band.night), band.width*l.cell, from, to)
		}
	}
}

// isOpen reports whether a symbol keeps clear of the frogs and their stones.
func (l landscape) isOpen(name string, at paint.Point, unit float64) bool {
	const halfWidth, below = 0.55, 0.55 // cells
	box := l.art[name].Box
	reach := box.W / 2 * unit
	top, foot := at.Y+box.Y*unit, at.Y+(box.Y+box.H)*unit
	for _, stone := range l.stones {
		if math.Abs(at.X-stone.X) < halfWidth*l.cell+reach && foot > stone.Y-FrogHeight*l.cell && top < stone.Y+below*l.cell {
			return false
		}
	}
	return true
}

// paintPlants leaves out those that would crowd the stones.
func (l landscape) paintPlants(pen paint.Pen) {
	for _, plant := range [...]struct {
		name               string
		across, down, size float64
	}{
		{"pad", 0.42, 0.04, 0.5}, {"lily", 0.74, 0.12, 0.85}, {"pad", 0.87, 0.19, 0.62}, {"fish", 0.88, 0.38, 0.7},
		{"pad", 0.1, 0.58, 0.7}, {"fish", 0.5, 0.88, 0.9}, {"fish", 0.58, 0.95, 0.6},
		{"lily", 0.24, 0.85, 1.05}, {"pad", 0.36, 0.94, 0.7}, {"pad", 0.78, 0.89, 0.9},
		{"reeds", 0.09, 1.02, 0.55}, {"reeds", 0.03, 1.02, 0.82}, {"reeds", 0.91, 1.02, 0.55}, {"reeds", 0.975, 1.02, 0.82},
	} {
		at := l.onWater(plant.across, plant.down)
		unit := l.prop * plant.size
		if l.isOpen(plant.name, at, unit) {
			inwards := math.Copysign(1, 0.5-plant.across)
			l.art.Draw(pen.At(at, unit).Stretch(inwards, 1), plant.name, nil)
		}
	}
}

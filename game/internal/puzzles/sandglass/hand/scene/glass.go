package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// pose is a glass at one instant.
type pose struct {
	index int
	neck  paint.Point
	// top is the balls on top before the turn or the fall, of which one at most is under way.
	top        int
	turn, fall float64
	// lean is in radians.
	lean, scale, ballScale float64
	// halo shines round its last ball, and star in the bulb which that has left.
	halo, star float64
}

// ball is one in a glass, by its place in the art.
type ball struct {
	at paint.Point
	// lone, from 0 to 1, marks it as the only one in its bulb.
	lone float64
	// drops says that it is the next to fall.
	drops bool
}

func loneness(count int) float64 {
	if count == 1 {
		return 1
	}
	return 0
}

func (s *Scene) newBody(i int) *paint.Sprite {
	shape, palette := s.shape(i), paint.Palette{"glass": colourOf(i)}
	w, h := shape.halfWidth()*s.unit, shape.halfHeight()*s.unit
	return paint.NewSprite(paint.Rect{X: -w, Y: -h, W: 2 * w, H: 2 * h}, func(pen paint.Pen) {
		for _, part := range shape.parts() {
			s.art.sheet.Draw(pen.At(paint.Pt(0, part.down*s.unit), s.unit).Stretch(part.stretch.X, part.stretch.Y), part.name, palette)
		}
	})
}

func (s *Scene) drawGlass(picture *paint.Picture, p pose) {
	const haloRadius, squeezed = 34, 0.3
	place := paint.At(p.neck).Turn(p.turn*math.Pi+p.lean).Scale(p.scale, p.scale)
	upright := func(at paint.Point, scale float64) paint.Affine {
		return paint.At(place.Apply(paint.Pt(at.X*s.unit, at.Y*s.unit))).Scale(scale*p.scale, scale*p.scale)
	}
	picture.Put(s.bodies[p.index], place)
	if p.scale == 1 {
		picture.Tinted(s.socket, upright(paint.Pt(0, lastBallY), 1), paint.White.Fade(1-p.star))
	}
	for _, b := range ballsOf(s.glasses[p.index].Size, p) {
		// A ball is wider than the neck, and squeezes through.
		at := upright(b.at, p.ballScale*(1-squeezed*paint.Phase(math.Hypot(b.at.X, b.at.Y), -lastBallY, 0)))
		if b.drops {
			picture.Shadow(paint.Pt(at.X, at.Y), haloRadius*s.unit, haloRadius*s.unit, starlight.Fade(p.halo))
		}
		if b.lone < 1 {
			picture.Put(s.ball, at)
		}
		picture.Tinted(s.lastBall, at, paint.White.Fade(b.lone))
	}
	if p.star > 0 {
		shape := s.shape(p.index)
		picture.Put(s.star, upright(shape.starAt(), p.star*shape.starScale()/s.largest.starScale()))
	}
}

func ballsOf(size int, p pose) []ball {
	shape, under := shapeOf(size), size-p.top
	if p.fall > 0 && p.top > 0 {
		return fallingBalls(shape, p.top, under, p.fall)
	}
	// Through a turn, each ball rolls to where it will lie.
	const rollFrom, rollTo = 0.35, 0.95
	rolled := paint.Ease(paint.Phase(p.turn, rollFrom, rollTo))
	roll := func(from, to []paint.Point) (balls []ball) {
		for i, at := range from {
			end := to[len(to)-1-i]
			balls = append(balls, ball{at: at.Toward(paint.Pt(-end.X, -end.Y), rolled), lone: loneness(len(from))})
		}
		return balls
	}
	balls := append(roll(above(p.top), shape.below(p.top)), roll(shape.below(under), above(under))...)
	balls[0].drops = p.top > 0
	return balls
}

// fallingBalls lets the lowest ball on top fall, and the others settle.
func fallingBalls(shape shape, top, under int, fall float64) (balls []ball) {
	settled, landing := paint.Ease(paint.Phase(fall, 0.3, 1)), shape.below(under+1)
	for i, to := range above(top - 1) {
		balls = append(balls, ball{at: above(top)[i+1].Toward(to, settled), lone: loneness(top-1) * settled})
	}
	for i, from := range shape.below(under) {
		balls = append(balls, ball{at: from.Toward(landing[i], settled), lone: loneness(under) * (1 - settled)})
	}
	end, late := landing[under], paint.Phase(fall, 0.8, 1)
	at := paint.Pt(end.X*late, paint.Lerp(lastBallY, end.Y, fall*fall))
	return append(balls, ball{at: at, lone: paint.Lerp(loneness(top), loneness(under+1), late), drops: true})
}

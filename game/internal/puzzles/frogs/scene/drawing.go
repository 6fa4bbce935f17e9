package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// A leaping frog turns about a point this many cells above its feet.
const bellyHeight = 0.36

// drawing is one frame being drawn.
type drawing struct {
	*Scene
	picture *paint.Picture
	frame   Frame
}

// airborne gives a frog's flight and how much of it is over, unless the frog
// is on a stone.
func (d *drawing) airborne(h Hop) (f flight, t float64, ok bool) {
	switch {
	case h.From == d.frame.Held.Piece:
		return d.fallFrom(d.feetOf(d.frame.Held), h.From), 0, true
	case h.From == h.To || d.frame.T >= TouchDown:
		return flight{}, 0, false
	case h.From == d.frame.Dropped.Piece:
		return d.fallFrom(d.feetOf(d.frame.Dropped), h.To), d.frame.T / TouchDown, true
	}
	return d.flightOf(h), paint.Phase(d.frame.T, TakeOff, TouchDown), d.frame.T >= TakeOff
}

// feetOf is where a dragged frog is.
func (d *drawing) feetOf(grip stage.Grip) paint.Point {
	middle := d.spots[grip.Piece-1].Centre()
	return d.stone(grip.Piece).Add(grip.At.X-middle.X, grip.At.Y-middle.Y)
}

// putWhole moves a sprite just enough for the stage's edge not to crop it.
func (d *drawing) putWhole(sprite *paint.Sprite, place paint.Affine) {
	box := paint.Stamp{Sprite: sprite, Place: place}.Bounds()
	place.X += paint.Clamp(box.X, 0, d.size.X-box.W) - box.X
	place.Y += paint.Clamp(box.Y, 0, d.size.Y-box.H) - box.Y
	d.picture.Put(sprite, place)
}

// drawShadow takes the frog's height in cells.
func (d *drawing) drawShadow(at paint.Point, height float64) {
	const flatness = 0.24
	rx := frogHalfWidth * d.cell / (1 + height)
	ry := flatness * rx
	at = paint.Pt(paint.Clamp(at.X, rx, d.size.X-rx), paint.Clamp(at.Y, ry, d.size.Y-ry))
	d.picture.Shadow(at, rx, ry, paint.Shade)
}

// drawOnGround draws a frog that is on a stone, or else its shadow.
func (d *drawing) drawOnGround(frog Frog) {
	h := d.frame.hopOf(frog)
	if f, t, flying := d.airborne(h); flying {
		d.drawShadow(f.ground(t), f.ground(t).Distance(f.feet(t))/d.cell)
		return
	}
	switch t := d.frame.T; {
	case h.From == h.To:
		d.drawSitting(frog, h.From, d.ducking(frog))
	case t < TakeOff:
		d.drawSitting(frog, h.From, paint.Ease(t/TakeOff))
	default:
		d.drawSitting(frog, h.To, paint.Arc(paint.Phase(t, TouchDown, Settled)))
	}
}

// ducking is how low a frog that stays keeps its head, from 0 to 1.
func (d *drawing) ducking(frog Frog) float64 {
	const nearest, furthest = 0.45, 1.0 // cells
	if !frog.Ducks {
		return 0
	}
	f, t, flying := d.airborne(d.frame.Hops[0])
	if !flying {
		return 0
	}
	near := 1 - paint.Phase(f.ground(t).Distance(d.stone(frog.Stone))/d.cell, nearest, furthest)
	return paint.Ease(min(near, 2*paint.Arc(t)))
}

// looking is a frog's width, from 1 if it looks to the right to -1 if to the left.
// It narrows as it turns, but never to nothing.
func (d *drawing) looking(frog Frog, stone int) float64 {
	const narrowest = 0.5
	width := paint.Lerp(d.facing(frog.Heading, stone), d.facing(-frog.Heading, stone), paint.Ease(frog.Turned))
	return math.Copysign(max(math.Abs(width), narrowest), width)
}

// drawSitting squashes the frog by an amount from 0 to 1.
func (d *drawing) drawSitting(frog Frog, stone int, squash float64) {
	const (
		widening, flattening    = 0.14, 0.24
		shakeReach              = 0.07
		cheerHeight, turnHeight = 0.28, 0.2
		cloudHeight             = 1.02
	)
	mood := Calm
	if d.frame.T >= TouchDown {
		mood = frog.Mood
	}
	height := cheerHeight*d.frame.Bounce(stone-1, len(d.stones)) + turnHeight*paint.Arc(frog.Turned)
	feet := d.beside(d.stone(stone), shakeReach*d.frame.Wobble(stone), -height)
	d.drawShadow(d.stone(stone), height)
	d.picture.PutPiece(stone, d.poses[frog.Family].sitting[mood], paint.At(feet).Scale(d.looking(frog, stone)*(1+widening*squash), 1-flattening*squash))
	if mood == Glum {
		d.putWhole(d.cloud, paint.At(d.beside(d.stone(stone), d.aside(), -cloudHeight)))
	}
}

func (d *drawing) drawInAir(h Hop) {
	const (
		mostStretch, mostGrowth = 0.1, 0.16
		// A frog in hand looks up a little, and one let go tips forward to land.
		heldTilt, landingTilt = -0.25, 0.3
	)
	f, t, flying := d.airborne(h)
	if !flying {
		return
	}
	frog := d.frame.frogOf(h)
	facing := d.looking(frog, h.From)
	if t > 0.5 {
		facing = d.looking(frog, h.To)
	}
	tilt := f.tilt(t)
	if h.From == d.frame.Held.Piece || h.From == d.frame.Dropped.Piece {
		tilt = paint.Lerp(heldTilt, landingTilt, t)
	}
	stretch := 1 + mostStretch*math.Abs(2*t-1)
	belly := paint.At(d.beside(f.feet(t), 0, -bellyHeight))
	if d.grid && h.jumps() {
		// Before other lines of frogs, its size and a glow tell that it is in the air.
		nearer := 1 + mostGrowth*paint.Arc(t)
		d.drawGlow(paint.Pt(belly.X, belly.Y), paint.Arc(t))
		belly = belly.Scale(nearer, nearer)
	}
	place := belly.Scale(facing, 1).Turn(tilt).Scale(stretch, 1/stretch)
	d.putWhole(d.poses[frog.Family].leaping, place.Move(0, bellyHeight*d.cell))
}

// drawGlow pales what lies behind a frog, as far as the stage allows.
func (d *drawing) drawGlow(belly paint.Point, strength float64) {
	const halfWidth, halfHeight, rise = 1.0, 0.8, 0.08 // cells
	const layers, opacity = 2, 0.5
	at := d.beside(belly, 0, -rise)
	rx, ry := min(halfWidth*d.cell, at.X, d.size.X-at.X), min(halfHeight*d.cell, at.Y, d.size.Y-at.Y)
	for i := 0; i < layers && min(rx, ry) > 0; i++ {
		d.picture.Shadow(at, rx, ry, paint.Cream.Fade(opacity*strength))
	}
}

// drawRipple spreads a ring from the stone just landed on, as far as the stage allows.
func (d *drawing) drawRipple(stone int) {
	const waterline, firstScale, lastScale, opacity = 0.18, 0.64, 1.1, 0.9
	at := d.beside(d.stone(stone), 0, waterline)
	box := d.ripple.Box
	widest := min(lastScale, min(at.X, d.size.X-at.X)/(box.W/2), (d.size.Y-at.Y)/(box.Y+box.H))
	t := paint.Phase(d.frame.T, TouchDown, 1)
	scale := paint.Lerp(firstScale, widest, t)
	d.picture.Tinted(d.ripple, paint.At(at).Scale(scale, scale), paint.White.Fade(opacity*paint.Arc(t)))
}

// drawLanding rings the stone on which an offer ends, and seats a ghost there.
func (d *drawing) drawLanding(h Hop) {
	const ghostOpacity = 0.68
	frog := d.frame.frogOf(h)
	place := paint.At(d.stone(h.To))
	d.picture.Put(d.ring, place)
	d.picture.Tinted(d.poses[frog.Family].ghost, place.Scale(d.facing(frog.Heading, h.To), 1), paint.White.Fade(ghostOpacity))
}

// drawWay dots an offer's arc, from over the frog's head to over the ghost's.
func (d *drawing) drawWay(h Hop) {
	const (
		stepDots, jumpDots, longDots = 7, 12, 17
		radius, rim                  = 0.028, 1.5
		above                        = FrogHeight + 2*radius
		// The dots start from the head, so they need not rise as far as the feet do.
		flattening = 0.55
	)
	dots := stepDots
	if h.isLong() {
		dots = longDots
	} else if h.jumps() {
		dots = jumpDots
	}
	f := d.flightOf(h)
	f.lift = paint.Point{}.Toward(f.lift, flattening)
	offset := paint.Pt(d.aside(), -above)
	if d.grid && f.from.X == f.to.X {
		offset, f.lift = d.besideColumn(f.from)
	}
	for i := range dots {
		at := d.beside(f.feet(float64(i)/float64(dots-1)), offset.X, offset.Y)
		d.picture.Dot(at, rim*radius*d.cell, paint.Ink)
		d.picture.Dot(at, radius*d.cell, paint.Honey)
	}
}

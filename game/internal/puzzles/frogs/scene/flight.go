package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// The times, from 0 to 1, at which a frog leaves its stone, lands, and sits still.
const (
	TakeOff   = 0.16
	TouchDown = 0.74
	Settled   = 0.94
)

// jumpLift leads, in cells, from the frog that is jumped to the one above it.
// On a slope it leans away from the frogs that sit higher up.
func jumpLift(stride paint.Point) paint.Point {
	const height, lean, saving = 0.98, 0.6, 0.22
	slope := stride.Y / math.Hypot(stride.X, stride.Y)
	return paint.Pt(lean*slope, saving*slope-height)
}

// flight is a frog's way through the air, in CSS pixels.
type flight struct {
	from, to paint.Point
	// Half way, the shadow is detour from the straight line and the frog is
	// lift from its shadow.
	detour, lift paint.Point
	// long says that it stays up for most of the way.
	long bool
}

func (l layout) flightOf(h Hop) flight {
	const stepFraction = 0.46 // of a jump's lift
	lift := jumpLift(l.stride)
	if l.grid {
		lift = l.gridLiftOf(h)
	}
	f := flight{from: l.stone(h.From), to: l.stone(h.To), lift: paint.Pt(lift.X*l.cell, lift.Y*l.cell), long: h.isLong()}
	if !h.jumps() {
		f.lift = paint.Point{}.Toward(f.lift, stepFraction)
		return f
	}
	// Round a turn, too, the way leads over the frog in between.
	middle := f.from.Toward(f.to, 0.5)
	over := l.stone(h.Over)
	if h.isLong() {
		over = over.Toward(l.stone(h.LastOver), 0.5)
	}
	f.detour = over.Add(-middle.X, -middle.Y)
	return f
}

// fallFrom is the little bounce from where a frog was let go onto its stone.
func (l layout) fallFrom(at paint.Point, stone int) flight {
	const bounce = 0.22
	return flight{from: at, to: l.stone(stone), lift: paint.Pt(0, -bounce*l.cell)}
}

// ground is where the shadow is when that much of the flight is over.
func (f flight) ground(t float64) paint.Point {
	return f.from.Toward(f.to, t).Add(f.detour.X*paint.Arc(t), f.detour.Y*paint.Arc(t))
}

// feet is where the frog is.
func (f flight) feet(t float64) paint.Point {
	return f.ground(t).Add(f.lift.X*f.height(t), f.lift.Y*f.height(t))
}

// height is the share of its lift that the frog has.
func (f flight) height(t float64) float64 {
	const longHeight, squareness = 1.12, 3
	if f.long {
		return longHeight * (1 - math.Pow(math.Abs(2*t-1), squareness))
	}
	return paint.Arc(t)
}

// tilt is how far the frog's nose points down, in radians.
func (f flight) tilt(t float64) float64 {
	const instant, damping = 0.01, 0.42
	here, next := f.feet(t), f.feet(t+instant)
	return damping * math.Atan2(next.Y-here.Y, math.Abs(next.X-here.X))
}

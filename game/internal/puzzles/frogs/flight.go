package frogs

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/solver"
)

// The times, from 0 to 1, at which a frog leaves its stone, lands, and sits still.
const (
	takeOff   = 0.16
	touchDown = 0.74
	settled   = 0.94
)

func (mode) Seconds(before solver.Position, move string) float64 {
	const stepSeconds, jumpSeconds = 0.75, 0.95
	if hopOf(before, move).jumps() {
		return jumpSeconds
	}
	return stepSeconds
}

// jumpLift leads, in cells, from the frog that is jumped to the one above it.
// On a slope it leans away from the frogs that sit higher up.
func jumpLift(step paint.Point) paint.Point {
	const height, lean, saving = 0.98, 0.6, 0.22
	slope := step.Y / math.Hypot(step.X, step.Y)
	return paint.Pt(lean*slope, saving*slope-height)
}

// flight is a frog's way through the air, in CSS pixels.
type flight struct {
	from, to paint.Point
	// Half way, the shadow is detour from the straight line and the frog is
	// lift from its shadow.
	detour, lift paint.Point
}

func (l layout) flightOf(h hop) flight {
	const stepFraction = 0.46 // of a jump's lift
	lift := jumpLift(l.step)
	f := flight{from: l.stone(h.from), to: l.stone(h.to), lift: paint.Pt(lift.X*l.cell, lift.Y*l.cell)}
	if !h.jumps() {
		f.lift = paint.Point{}.Toward(f.lift, stepFraction)
		return f
	}
	// Round a turn, too, the way leads over the frog in between.
	middle := f.from.Toward(f.to, 0.5)
	f.detour = l.stone(h.over()).Add(-middle.X, -middle.Y)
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
	return f.ground(t).Add(f.lift.X*paint.Arc(t), f.lift.Y*paint.Arc(t))
}

// pitch is how far the frog's nose points down, in radians.
func (f flight) pitch(t float64) float64 {
	const instant, damping = 0.01, 0.42
	here, next := f.feet(t), f.feet(t+instant)
	return damping * math.Atan2(next.Y-here.Y, math.Abs(next.X-here.X))
}

package sandglass

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/solver/sandglass"
)

// countOff shows the marked glass's number counting off the glasses that turn:
// a ribbon in its colour runs through them, and each carries a turn mark.
type countOff struct {
	// first is the marked place's index, and capacity its glass's.
	first, capacity int
	// shown is how much of the count is in view, from 0 to 1.
	shown float64
}

func countOffOf(t sandglass.Table) countOff {
	if t.Finished() {
		return countOff{}
	}
	return countOff{first: t.Marker() - 1, capacity: glassAt(t, t.Marker()), shown: 1}
}

// givingWayTo winds c in and next out as t goes from 0 to 1.
func (c countOff) givingWayTo(next countOff, t float64) countOff {
	const woundIn = 0.4
	if t < woundIn {
		c.shown = 1 - paint.Phase(t, 0, woundIn)
		return c
	}
	next.shown = paint.Phase(t, woundIn, 1)
	return next
}

func (c countOff) marks(capacity int) bool { return capacity == c.capacity }

// stepsToAPlace cuts the track into pieces short enough to look round.
func (l layout) stepsToAPlace() int {
	const stepsToALap = 72
	return stepsToALap / l.glasses
}

func newRibbon(l layout) []paint.Point {
	var points []paint.Point
	for step := range l.glasses * l.stepsToAPlace() {
		points = append(points, l.track(float64(step)/float64(l.stepsToAPlace())))
	}
	return points
}

func (s *scene) drawRibbon(picture *paint.Picture, c countOff) {
	if c.capacity == 0 || c.shown == 0 {
		return
	}
	colour, width := colourOf(c.capacity, s.glasses), ribbonWidth*s.cell
	first := c.first * s.stepsToAPlace()
	steps := int(c.shown * float64((c.capacity-1)*s.stepsToAPlace()))
	picture.Dot(s.ribbon[first], width/2, colour)
	for step := first; step < first+steps; step++ {
		from, to := s.ribbon[step%len(s.ribbon)], s.ribbon[(step+1)%len(s.ribbon)]
		picture.Segment(from, to, width, colour)
		picture.Dot(to, width/2, colour)
	}
}

// drawTurnMarks marks the glasses that turn. The marks carry no count, since a
// second number on a glass is taken for its place or its sand.
func (s *scene) drawTurnMarks(picture *paint.Picture, c countOff) {
	for counted := 0; float64(counted) < c.shown*float64(c.capacity); counted++ {
		place := s.places[(c.first+counted)%s.glasses]
		picture.Put(s.looks[c.capacity-1].turnMark, paint.At(s.mark(place)))
	}
}

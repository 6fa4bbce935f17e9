package scene

import "hopdropflip/game/internal/paint"

// countOff shows one glass's number counting off the glasses that turn:
// a ribbon in its colour runs through them, and each carries a turn mark.
type countOff struct {
	// The glass with that id, on the place with the index first, turns that many.
	// The zero countOff shows nothing.
	id, first, turns int
	// shown is how much of the count is in view, from 0 to 1.
	shown float64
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

func (c countOff) isLedBy(id int) bool { return c.turns > 0 && id == c.id }

// stepsToAPlace cuts the track into pieces short enough to look round.
func (l layout) stepsToAPlace() int {
	const stepsToALap = 72
	return max(1, stepsToALap/l.glasses)
}

func newRibbon(l layout) []paint.Point {
	var points []paint.Point
	for step := range l.glasses * l.stepsToAPlace() {
		points = append(points, l.track(float64(step)/float64(l.stepsToAPlace())))
	}
	return points
}

func (s *tabletop) drawRibbon(picture *paint.Picture, c countOff) {
	if c.turns == 0 || c.shown == 0 {
		return
	}
	colour, width := s.looks[c.id].colour, ribbonWidth*s.cell
	first := c.first * s.stepsToAPlace()
	steps := int(c.shown * float64((c.turns-1)*s.stepsToAPlace()))
	picture.Dot(s.ribbon[first], width/2, colour)
	for step := first; step < first+steps; step++ {
		from, to := s.ribbon[step%len(s.ribbon)], s.ribbon[(step+1)%len(s.ribbon)]
		picture.Segment(from, to, width, colour)
		picture.Dot(to, width/2, colour)
	}
}

// drawTurnMarks marks the glasses that turn. The marks carry no count, since a
// second number on a glass is taken for its place or its sand.
func (s *tabletop) drawTurnMarks(picture *paint.Picture, c countOff) {
	for counted := 0; float64(counted) < c.shown*float64(c.turns); counted++ {
		place := s.places[(c.first+counted)%s.glasses]
		picture.Put(s.looks[c.id].turnMark, paint.At(s.mark(place)))
	}
}

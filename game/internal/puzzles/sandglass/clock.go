package sandglass

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
	"hopdropflip/solver/sandglass"
)

// Lengths in the art.
const (
	clockArtRadius = 50.0
	// The arrowhead's tip is its origin, and its shaft joins this far behind.
	arrowheadLength, shaftWidth = 16.0, 8.0
)

// In radii of the clock: the minute stands above its middle, and "min" below.
const minuteRise, unitDrop = 0.17, 0.42

// clockFace is the clock and its arrow at one instant.
type clockFace struct {
	minute int
	// sweep is how much of the next minute has passed, from 0 to 1.
	sweep float64
	// The arrow is on the place with that index, swung that far on to the next.
	marker int
	swing  float64
	// opacity is the arrow's, which a finish fades out.
	opacity float64
}

func clockFaceOf(t sandglass.Table) clockFace {
	if t.Finished() {
		return clockFace{minute: t.Minute()}
	}
	return clockFace{minute: t.Minute(), marker: t.Marker() - 1, opacity: 1}
}

// passing is the face on its way to the next position's.
func (c clockFace) passing(fall, swing float64, next sandglass.Table) clockFace {
	c.sweep = fall
	if fall == 1 {
		c.minute++
		c.sweep = 0
	}
	switch {
	case swing == 1:
		return clockFaceOf(next)
	case next.Finished():
		c.opacity = 1 - swing
	default:
		c.swing = swing
	}
	return c
}

func (l layout) arrowUnit() float64 {
	const artToACell = 95
	return l.cell / artToACell
}

// arrowTo gives the heading and length of an arrow from the clock's centre that
// stops just short of the glass on the place with that index.
func (l layout) arrowTo(index int) (heading, length float64) {
	place, box := l.places[index%l.glasses], l.box()
	heading = l.clock.Heading(place)
	sin, cos := math.Sincos(heading)
	halfGlass := glassWidth / glassHeight * l.cell / 2
	return heading, l.clock.Distance(place) - min(halfGlass/math.Abs(cos), box.Y/2/math.Abs(sin))
}

func (s *scene) drawClock(picture *paint.Picture, c clockFace) {
	// In radii of the clock.
	const handOrbit, handSize, tallest, widest = 0.74, 0.09, 0.68, 1.2
	if c.opacity > 0 {
		s.drawArrow(picture, c)
	}
	sin, cos := math.Sincos(c.sweep * 2 * math.Pi)
	picture.Dot(s.clock.Add(sin*handOrbit*s.clockRadius, -cos*handOrbit*s.clockRadius), handSize*s.clockRadius, paint.Berry)
	text := strconv.Itoa(c.minute)
	picture.Label(text, s.clock.Add(0, -minuteRise*s.clockRadius), s.clockRadius*min(tallest, widest/float64(len(text))), paint.Ink)
}

func (s *scene) drawArrow(picture *paint.Picture, c clockFace) {
	heading, length := s.arrowTo(c.marker)
	if c.swing > 0 {
		_, nextLength := s.arrowTo(c.marker + 1)
		onTrack := s.track(float64(c.marker) + c.swing)
		heading = s.clock.Heading(onTrack)
		length = min(paint.Lerp(length, nextLength, c.swing), s.clock.Distance(onTrack))
	}
	along, colour := paint.At(s.clock).Turn(heading), paint.Berry.Fade(c.opacity)
	if neck := length - arrowheadLength*s.arrowUnit(); neck > s.clockRadius {
		picture.Segment(along.Apply(paint.Pt(s.clockRadius-1, 0)), along.Apply(paint.Pt(neck, 0)), shaftWidth*s.arrowUnit(), colour)
	}
	picture.Tinted(s.arrowhead, along.Move(length, 0), colour)
}

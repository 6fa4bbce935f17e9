package scene

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
)

// ClockArtRadius is the radius of the clock's art.
const ClockArtRadius = 50.0

// In the art, the arrowhead's tip is its origin, and its shaft joins this far behind.
const arrowheadLength, shaftWidth = 16.0, 8.0

// clockFace is the clock and its arrow at one instant.
type clockFace struct {
	minute int
	// sweep is how much of the next minute has passed, from 0 to 1.
	sweep float64
	// The arrow is on the place with that index, swung that far on to the next.
	place int
	swing float64
	// opacity is the arrow's, which a finish fades out.
	opacity float64
}

func clockFaceOf(state State) clockFace {
	if state.finished() {
		return clockFace{minute: state.Minute}
	}
	return clockFace{minute: state.Minute, place: state.Turning[0] - 1, opacity: 1}
}

// passing is the face on its way to the next state's.
func (c clockFace) passing(fall, swing float64, next State) clockFace {
	c.sweep = fall
	if fall == 1 {
		c.minute++
		c.sweep = 0
	}
	switch {
	case swing == 1:
		return clockFaceOf(next)
	case next.finished():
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
	heading = l.hub.Heading(place)
	sin, cos := math.Sincos(heading)
	halfGlass := GlassWidth / GlassHeight * l.cell / 2
	return heading, l.hub.Distance(place) - min(halfGlass/math.Abs(cos), box.Y/2/math.Abs(sin))
}

// Backdrop paints all that never moves.
func (s *Clockwork) Backdrop(pen paint.Pen) {
	s.paintTabletop(pen)
	s.art.Draw(pen.At(s.hub, s.hubRadius/ClockArtRadius), "clock", nil)
}

// drawClock gives the minute no unit, since the scene has no language.
func (s *Clockwork) drawClock(picture *paint.Picture, c clockFace) {
	// In radii of the clock.
	const handOrbit, handSize, tallest, widest = 0.74, 0.09, 0.8, 1.3
	if c.opacity > 0 {
		s.drawArrow(picture, c)
	}
	sin, cos := math.Sincos(c.sweep * 2 * math.Pi)
	picture.Dot(s.hub.Add(sin*handOrbit*s.hubRadius, -cos*handOrbit*s.hubRadius), handSize*s.hubRadius, paint.Berry)
	text := strconv.Itoa(c.minute)
	picture.Label(text, s.hub, s.hubRadius*min(tallest, widest/float64(len(text))), paint.Ink)
}

func (s *Clockwork) drawArrow(picture *paint.Picture, c clockFace) {
	heading, length := s.arrowTo(c.place)
	if c.swing > 0 {
		_, nextLength := s.arrowTo(c.place + 1)
		onTrack := s.track(float64(c.place) + c.swing)
		heading = s.hub.Heading(onTrack)
		length = min(paint.Lerp(length, nextLength, c.swing), s.hub.Distance(onTrack))
	}
	along, colour := paint.At(s.hub).Turn(heading), paint.Berry.Fade(c.opacity)
	if neck := length - arrowheadLength*s.arrowUnit(); neck > s.hubRadius {
		picture.Segment(along.Apply(paint.Pt(s.hubRadius-1, 0)), along.Apply(paint.Pt(neck, 0)), shaftWidth*s.arrowUnit(), colour)
	}
	picture.Tinted(s.arrowhead, along.Move(length, 0), colour)
}

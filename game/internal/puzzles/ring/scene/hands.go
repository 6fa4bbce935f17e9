package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

// Lengths in cells.
const (
	heartRadius = 0.18
	ribbonWidth = 0.2
	// matRise is how far the middle of a mat is behind the feet on it.
	matRise = 0.04
)

// gap is the space between a seat and the next.
type gap struct {
	// clasp is where the two children's hands meet.
	clasp paint.Point
	// ribbon is the circle's line from one to the other.
	ribbon []paint.Point
}

func (l layout) gap(seat int) gap {
	const piecesPerLap = 48
	g := gap{clasp: l.clasp(seat)}
	pieces := max(piecesPerLap/l.people, 2)
	for i := range pieces + 1 {
		g.ribbon = append(g.ribbon, l.circle(float64(seat)+float64(i)/float64(pieces)))
	}
	return g
}

// circle is the line on the grass that the children close by joining hands.
func (l layout) circle(place float64) paint.Point {
	return l.around(place, 0, 0).Add(0, (waist-matRise)*l.cell)
}

// heartScale keeps the mark of joined hands large enough to see on small children.
func (l layout) heartScale() float64 {
	const smallestRadius = 5.5
	return max(1, smallestRadius/(heartRadius*l.cell))
}

// heartBox bounds a heart, but for its white edge.
func (l layout) heartBox(at paint.Point) paint.Rect {
	const filled = 0.85
	side := 2 * heartRadius * filled * l.cell * l.heartScale()
	return centred(at, side, side)
}

// clasp is the place nearest to two neighbours' shoulders where a heart
// covers no more than a foot or some hair, and does not look like a hat.
func (l layout) clasp(seat int) paint.Point {
	const steps, step, handsBelowMiddle = 10, 0.07, 0.1
	// What counts against a place, beside each pixel of the longer arm.
	const perPixelOffCurve, perPixelInwards, perPixelHidden = 0.5, 0.2, 1000
	var avoid []paint.Rect
	for _, neighbour := range [...]int{seat, seat + 1} {
		body := l.box(l.seat(neighbour), paint.Rect{X: -0.32, Y: -1.06, W: 0.64, H: 0.92})
		overHead := l.box(l.seat(neighbour), paint.Rect{X: -0.2, Y: -2, W: 0.4, H: 1})
		avoid = append(avoid, body, overHead, l.plateBox(neighbour))
	}
	first, second := l.middle(seat), l.middle(seat+1)
	onCurve := l.around(float64(seat)+0.5, 0, 0).Add(0, handsBelowMiddle*l.cell)
	best, least := onCurve, math.Inf(1)
	for row := -steps; row <= steps; row++ {
		for column := -steps; column <= steps; column++ {
			at := onCurve.Add(float64(column)*step*l.cell, float64(row)*step*l.cell)
			cost := max(at.Distance(first), at.Distance(second))
			cost += perPixelOffCurve*at.Distance(onCurve) - perPixelInwards*at.Distance(l.centre)
			if cost >= least {
				continue
			}
			cost += perPixelHidden * covered(l.heartBox(at), avoid)
			if cost < least {
				best, least = at, cost
			}
		}
	}
	return best
}

// drawRibbons lights the circle wherever hands are joined.
func (s *Scene) drawRibbons(picture *paint.Picture) {
	const overshoot = 0.04 // closes the wedge between two straight pieces
	colour := paint.Pick(s.dark, 0xffe38aff, 0xd9b44eff)
	for seat, hold := range s.holds {
		if hold == 0 {
			continue
		}
		line := s.gaps[seat].ribbon
		for i := 1; i < len(line); i++ {
			from, to := line[i-1], line[i]
			picture.Segment(from.Toward(to, -overshoot), from.Toward(to, 1+overshoot), ribbonWidth*s.cell*hold, colour)
		}
	}
}

// raisedClasp is where the hands after a seat meet, as the celebration lifts them.
func (s *Scene) raisedClasp(frame Frame, seat int) paint.Point {
	lift := (s.cheer(frame, seat) + s.cheer(frame, (seat+1)%s.people)) / 2
	return s.gaps[seat].clasp.Add(0, -lift*s.cell)
}

// drawSittersArms draws the arms of those who sit, which go behind every body.
func (s *Scene) drawSittersArms(picture *paint.Picture, frame Frame) {
	for _, a := range s.cast {
		if a.standing() {
			continue
		}
		before := (a.seat + s.people - 1) % s.people
		// The right arm goes to whichever neighbour is further right.
		side := math.Copysign(1, s.gaps[a.seat].clasp.X-s.gaps[before].clasp.X)
		s.drawSittersArm(picture, a, side, s.raisedClasp(frame, a.seat), s.holds[a.seat])
		s.drawSittersArm(picture, a, -side, s.raisedClasp(frame, before), s.holds[before])
	}
}

func (s *Scene) drawHearts(picture *paint.Picture, frame Frame) {
	for seat, hold := range s.holds {
		// The heart comes once the hands have nearly met.
		if size := paint.Phase(hold, 0.5, 1); size > 0 {
			picture.Put(s.heart, paint.At(s.raisedClasp(frame, seat)).Scale(size, size))
		}
	}
}

// drawSittersArm draws an arm that has gone a share of the way from the knee to a clasp.
func (s *Scene) drawSittersArm(picture *paint.Picture, a actor, side float64, clasp paint.Point, hold float64) {
	origin := s.origin(a)
	hand := origin.Add(side*kneeBeside*s.cell, -kneeHeight*s.cell).Toward(clasp, hold)
	// An arm that reaches across starts from behind the body.
	beside := paint.Clamp(hand.X-origin.X, -shoulderBeside*s.cell, shoulderBeside*s.cell)
	s.drawArm(picture, a, origin.Add(beside, -shoulderHeight*s.cell), hand)
}

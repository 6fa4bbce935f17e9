package scene

import (
	"strconv"

	"hopdropflip/game/internal/paint"
)

// From this many people, a price is too long for the track and takes two lines.
const twoLinePeople = 10

// priceSize is the height of a price's numerals, in cells.
const priceSize = 0.22

// lineSpacing is in heights of a numeral.
const lineSpacing = 1.25

func (l layout) priceNumeral() float64 { return max(priceSize*l.cell, smallestNumeral) }

// priceBox bounds the longest price that is chalked behind a seat.
func (l layout) priceBox(seat int) paint.Rect {
	size := l.priceNumeral()
	height := size
	if l.people >= twoLinePeople {
		height += size * lineSpacing
	}
	return centred(l.track(float64(seat), 0), textWidth(len("8+3"), size), height)
}

// priceLines spells a lap and a walk, such as "8+3".
func priceLines(people, walk int) []string {
	lap, extra := strconv.Itoa(people), "+"+strconv.Itoa(walk)
	if people >= twoLinePeople {
		return []string{lap, extra}
	}
	return []string{lap + extra}
}

// drawPrices chalks behind each seat what a drop there would cost. The seat
// that is pointed at, counted from 1, stands out.
func (s *Scene) drawPrices(picture *paint.Picture, choices []Drop, pointed int, opacity float64) {
	size := s.priceNumeral()
	for _, d := range choices {
		at, chalk := s.track(float64(d.Seat), 0), paint.Pick(s.dark, 0x70461eff, 0xf5e6c8ff)
		if d.Seat+1 == pointed {
			picture.Put(s.spotlight, paint.At(at))
			chalk = paint.Ink
		}
		lines := s.prices[d.Walk]
		for i, line := range lines {
			below := (float64(i) - float64(len(lines)-1)/2) * lineSpacing * size
			picture.Label(line, at.Add(0, below), size, chalk.Fade(opacity))
		}
	}
}

// drawWay dots the first part of a drop's way, as far as a distance in seats.
// The walk to the seat is along the track's inner edge, with a large dot for
// each seat, and the lap is along its outer edge.
func (s *Scene) drawWay(picture *paint.Picture, d Drop, distance, opacity float64) {
	const (
		dotsPerLap                  = 56
		lane                        = trackWidth/2 - 0.09
		lapDot, walkDot, largestDot = 0.035, 0.05, 0.09
	)
	colour := paint.Pick(s.dark, paint.Berry, paint.Honey).Fade(opacity)
	perSeat := max(2, dotsPerLap/s.people)
	for i := 1; float64(i) <= distance*float64(perSeat); i++ {
		out, radius := -lane, walkDot
		switch {
		case i > d.Walk*perSeat:
			out, radius = lane, lapDot
		case i%perSeat == 0:
			radius = largestDot
		}
		picture.Dot(s.track(float64(d.Start)+float64(i)/float64(perSeat), out), radius*s.cell, colour)
	}
}

// drawInvitation lights the first seat, and points a finger at its child.
func (s *Scene) drawInvitation(picture *paint.Picture, opacity float64) {
	const fingerBeside, fingerAbove, tilt = 0.36, 0.5, -0.6
	at := s.middle(0)
	picture.Tinted(s.halo, paint.At(at), paint.White.Fade(opacity))
	finger := paint.At(at.Add(fingerBeside*s.cell, -fingerAbove*s.cell)).Turn(tilt)
	picture.Tinted(s.pointer, finger, paint.White.Fade(opacity))
}

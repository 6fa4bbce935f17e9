package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
)

// wheel is the ring as a diagram: numbered discs on a circle, seat 1 at the top.
type wheel struct {
	circle paint.Oval
	people int
	// disc is the radius of a child.
	disc float64
}

// wheelHeight is that of a figure which is one large wheel.
const wheelHeight = 156

func newWheel(centre paint.Point, radius float64, people int) wheel {
	const largestDisc, rimShare = 13.0, 2.9
	disc := min(largestDisc, radius/4.2, radius*rimShare/float64(people))
	return wheel{circle: paint.NewOval(centre, radius, radius), people: people, disc: disc}
}

func largeWheel(people int) wheel {
	return newWheel(paint.Pt(chart.Width/2, wheelHeight/2), 54, people)
}

// at is a place on the rim, in seats from seat 1, moved outwards by out.
func (w wheel) at(place, out float64) paint.Point { return w.circle.At(place/float64(w.people), out) }

func (w wheel) seat(seat int) paint.Point { return w.at(float64(seat), 0) }

func (w wheel) floor() markup.Node { return chart.Disc(chart.Band, w.circle.Centre, w.circle.RX) }

// child draws one, on a face of that tone.
func (w wheel) child(number int, at paint.Point, rim, face chart.Tone) markup.Node {
	return markup.El("g").With(chart.Disc(rim, at, w.disc), chart.Disc(face, at, w.disc*0.87),
		chart.Text(strconv.Itoa(number), at, w.disc*1.15, "middle"))
}

func (w wheel) children(seats []int) (parts []markup.Node) {
	for seat, number := range seats {
		parts = append(parts, w.child(number, w.seat(seat), chart.Ink, chart.Paper))
	}
	return parts
}

// halo makes a seat stand out. It goes under the child.
func (w wheel) halo(seat int) markup.Node {
	return chart.Disc(chart.Honey, w.seat(seat), w.disc*1.4).And("data-halo", strconv.Itoa(seat+1))
}

// chords join the seats of a cycle: dashed until its children have arrived.
func (w wheel) chords(c cycle, arrived bool) markup.Node {
	path := chart.Through(w.seat(c.seats[0]))
	for _, seat := range c.seats[1:] {
		path.Line(w.seat(seat))
	}
	// A pair's way back would fill the gaps of its dashes.
	if len(c.seats) > 2 {
		path.Line(w.seat(c.seats[0]))
	}
	line := chart.Dashed(path.Stroke(chart.Berry, 1.8))
	if arrived {
		line = path.Stroke(chart.Leaf, 4)
	}
	return line.And("data-chords", strconv.Itoa(len(c.seats)))
}

// mirrorLine is the line of a mirror.
func (w wheel) mirrorLine(m mirror) markup.Node {
	place, out := float64(m)/2, w.disc*1.7
	return chart.Through(w.at(place, out), w.at(place+float64(w.people)/2, out)).Stroke(chart.Cursor, w.disc/4)
}

// arrow runs clockwise outside the rim, from one seat to a later one.
func (w wheel) arrow(from, to int, tone chart.Tone) markup.Node {
	const clear, pieces, barb = 0.12, 24, 4
	out := w.disc + 6
	first, last := float64(from)+clear, float64(to)-clear
	path := chart.Through(w.at(first, out))
	for i := 1; i <= pieces; i++ {
		path.Line(w.at(paint.Lerp(first, last, float64(i)/pieces), out))
	}
	path.Move(w.at(last-clear, out+barb))
	path.Line(w.at(last, out))
	path.Line(w.at(last-clear, out-barb))
	return path.Stroke(tone, 2.5)
}

package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/ring"
)

// bars is a column of labelled bars on one scale, each with a number at its right.
type bars struct {
	left, right, y float64
	// unit is the length of one seat, and size that of the letters.
	unit, size float64
	parts      []markup.Node
}

// row begins a bar.
func (b *bars) row(label string, total int) {
	b.y += b.size * 2.4
	at := b.y - b.size*1.5
	b.parts = append(b.parts, markup.El("g", "data-total", strconv.Itoa(total)).With(
		chart.Text(label, paint.Pt(b.left, at), b.size, "start"),
		chart.Text(strconv.Itoa(total), paint.Pt(b.right, at), b.size*1.1, "end")))
}

// block adds to the last row.
func (b *bars) block(tone chart.Tone, from, length int) {
	width := float64(length) * b.unit
	b.parts = append(b.parts, chart.Box(tone, b.left+float64(from)*b.unit, b.y-b.size*0.8, max(width-0.8, width/2), b.size*0.75))
}

// comparison is a distance to set against the best.
type comparison struct {
	label    string
	distance int
}

// cycleName ties a cycle's chords to its bar.
func cycleName(index int) string { return string(rune('A' + index)) }

// drawAccount shows who changes places, with the children where they are now,
// and stacks what each cycle must cost.
func drawAccount(tr words.Translator, a account, now ring.Ring, comparisons []comparison) markup.Node {
	const mostRoomy, margin = 12, 4.0
	radius := 47.0
	b := bars{left: 152, right: chart.Width - margin, y: 14, size: 9.5}
	if a.people() > mostRoomy {
		radius = 66
		b.left, b.size = 174, 7.8
	}
	longest := a.total()
	for _, r := range comparisons {
		longest = max(longest, r.distance)
	}
	b.unit = (b.right - b.left) / float64(longest)
	b.parts = append(b.parts, chart.Text(tr.Say("ring.chart.total"), paint.Pt(b.right, b.y-5), b.size*0.9, "end"))

	alternative := stackAccount(tr, &b, a, now.Seats())
	b.y += margin
	b.parts = append(b.parts, chart.Through(paint.Pt(b.left, b.y), paint.Pt(b.right, b.y)).Stroke(chart.Ink, 0.6))
	b.row(tr.Say("ring.chart.least"), a.total())
	b.block(chart.Leaf, 0, a.total())
	for _, r := range comparisons {
		b.row(r.label, r.distance)
		b.block(chart.Cursor, 0, r.distance)
		alternative = alternative.Then(words.Say("ring.chart.named", r.label, r.distance))
	}
	height := max(b.left, b.y+margin)
	w := newWheel(paint.Pt(b.left/2-1, height/2), radius, a.people())
	return chart.Figure(tr, "ring", "img", height, tr.Speak(alternative), append(drawCycles(w, a, now), b.parts...))
}

// stackAccount adds a row for each cause, which begins where the last ended, and
// returns the same in words.
func stackAccount(tr words.Translator, b *bars, a account, seats []int) (said words.Phrase) {
	people, sum := a.people(), 0
	add := func(label words.Phrase, tone chart.Tone, drops, walk int) {
		b.row(tr.Speak(label), sum+drops*people+walk)
		for range drops {
			b.block(tone, sum, people)
			sum += people
		}
		b.block(chart.Honey, sum, walk)
		sum += walk
		said = said.Then(words.Say("ring.chart.row", label, sum))
	}
	for i, c := range a.cycles {
		var children []int
		for _, seat := range c.seats {
			children = append(children, a.first[seat])
		}
		members, tone := words.Say("ring.chart.members", cycleName(i), children), chart.Rule
		if a.arrived(c, seats) {
			members, tone = members.Then(words.Say("ring.chart.arrived")), chart.Leaf
		}
		said = said.Then(members)
		add(words.Say("ring.chart.cycle", cycleName(i), c.drops(), people, c.walk), tone, c.drops(), c.walk)
	}
	if a.putOut() {
		child := a.first[0]
		add(words.Say("ring.chart.put-out", child, people), chart.Berry, 1, 0)
		add(words.Say("ring.chart.round", child, people), chart.Berry, 0, people)
		add(words.Say("ring.chart.back", child, people), chart.Berry, 1, 0)
	}
	return said
}

func drawCycles(w wheel, a account, now ring.Ring) []markup.Node {
	seats := now.Seats()
	parts := []markup.Node{w.floor()}
	if a.putOut() {
		parts = append(parts, w.halo(0))
	}
	for i, c := range a.cycles {
		parts = append(parts, w.chords(c, a.arrived(c, seats)))
		for _, seat := range c.seats {
			name := chart.Text(cycleName(i), w.at(float64(seat), w.disc+6), min(9, w.disc), "middle")
			parts = append(parts, name.And("data-seat", strconv.Itoa(seat+1)))
		}
	}
	return append(parts, w.children(seats)...)
}

package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
)

const sandColour paint.Color = 0xf5b942ff

// Lengths in a glass's art, whose neck is at the origin.
const (
	ballArtSize = 20
	// Sand lies this far above the neck, and on a floor this far below it.
	bowlHeight, floorDepth = 6.5, 41.5
	// Rows nest into each other, so they are less than a ball apart.
	rowPitch = 0.9
)

// pile is how a glass stacks its sand: one round ball for each minute, so
// that it can be counted.
type pile struct {
	// The top bulb's rows widen from the narrowest, and the bottom one's narrow
	// from the widest, by one ball a row.
	narrowest, widest int
	// size is a ball's diameter.
	size float64
}

// pileFor has the largest balls that let a glass hold that many.
func pileFor(capacity int) pile {
	switch {
	case capacity <= 2:
		return pile{narrowest: 2, widest: 2, size: 22}
	case capacity <= 2+3:
		return pile{narrowest: 2, widest: 3, size: 16.5}
	case capacity <= 2+3+4:
		return pile{narrowest: 2, widest: 4, size: 12.4}
	}
	// From here on, a bulb has about three rows to every five balls across.
	const bulbWidth = 50.0
	for widest := 5; ; widest++ {
		rows := (3*widest + 2) / 5
		narrowest := widest - rows + 1
		if capacity <= rows*(narrowest+widest)/2 {
			return pile{narrowest: narrowest, widest: widest, size: bulbWidth / float64(widest)}
		}
	}
}

// Balls places the balls of a glass at rest within its art, with that many on top.
func Balls(capacity, top int) (places []paint.Affine) {
	p := pileFor(capacity)
	scale := p.size / ballArtSize
	put := func(at paint.Point) { places = append(places, paint.At(at).Scale(scale, scale)) }
	for i := range top {
		put(p.above(i, top))
	}
	for i := range capacity - top {
		put(p.below(i, capacity-top))
	}
	return places
}

// stack places ball i of count, measured from the ground, in centred rows that
// start that wide and change by growth.
func (p pile) stack(i, count, width, growth int) (x, height float64) {
	height = p.size / 2
	for i >= width {
		i -= width
		count -= width
		width += growth
		height += p.size * rowPitch
	}
	return (float64(i) - float64(min(width, count)-1)/2) * p.size, height
}

// above is where ball i of count lies in the top bulb.
func (p pile) above(i, count int) paint.Point {
	x, height := p.stack(i, count, p.narrowest, 1)
	return paint.Pt(x, -bowlHeight-height)
}

// below is where ball i of count lies in the bottom bulb.
func (p pile) below(i, count int) paint.Point {
	x, height := p.stack(i, count, p.widest, -1)
	return paint.Pt(x, floorDepth-height)
}

// drawSand fills a glass. Part of a minute is a smaller ball, and through a
// turn each ball rolls to where it will lie.
func (l look) drawSand(picture *paint.Picture, place paint.Affine, g glass) {
	const rollFrom, rollTo = 0.35, 0.9
	rolled := paint.Ease(paint.Phase(g.turn, rollFrom, rollTo))
	bulb := func(amount float64, now, turned func(i, count int) paint.Point) {
		count := int(math.Ceil(amount))
		last := amount - float64(count-1)
		for i := range count {
			at, scale := now(i, count), math.Sqrt(last)
			if i < count-1 {
				at = now(i, count-1).Toward(at, last)
				scale = 1
			}
			end := turned(i, count)
			at = at.Toward(paint.Pt(end.X, -end.Y), rolled)
			centre := place.Apply(paint.Pt(at.X*l.unit, at.Y*l.unit))
			picture.Put(l.ball, paint.At(centre).Scale(scale*g.scale(), scale*g.scale()))
		}
	}
	bulb(g.sand, l.pile.above, l.pile.below)
	bulb(float64(l.capacity)-g.sand, l.pile.below, l.pile.above)
}

// drawStream pours sand from the neck to the ball that is growing below.
func (l look) drawStream(picture *paint.Picture, place paint.Affine, g glass) {
	const width, thinnest = 3, 1.4
	count := max(1, int(math.Ceil(float64(l.capacity)-g.sand)))
	end := l.pile.below(count-1, count)
	from := place.Apply(paint.Pt(0, -bowlHeight*l.unit))
	picture.Segment(from, place.Apply(paint.Pt(0, end.Y*l.unit)), max(width*l.unit, thinnest), sandColour)
}

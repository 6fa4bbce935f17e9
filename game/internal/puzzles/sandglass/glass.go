package sandglass

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
)

// Lengths in the art.
const (
	glassWidth, glassHeight = 74.0, 100.0
	sparkleHeight           = 24.0
	tagArtHeight            = 36.0
	turnMarkArtRadius       = 20.0
)

func colourOf(capacity, glasses int) paint.Color { return paint.Rainbow(capacity, glasses) }

// look is how the glass of one capacity is drawn.
type look struct {
	// unit is CSS pixels to one unit of the glass's art.
	unit                                 float64
	pile                                 pile
	glass, grain, sparkle, tag, tagFrame *paint.Sprite
	// turnMark goes on the glasses that this one turns, and tagMark on its own tag.
	turnMark, tagMark *paint.Sprite
}

// newLooks gives every glass grains of the same size, as each is one minute.
func newLooks(l layout, art paint.Sheet) []look {
	grainSize := math.Inf(1)
	for capacity := 1; capacity <= l.glasses; capacity++ {
		grainSize = min(grainSize, pileFor(capacity).size*l.height(capacity)/glassHeight)
	}
	grain := art.Sprite(grainSize/grainArtSize, nil, "grain")
	tagUnit := l.tagHeight() / tagArtHeight
	tagFrame := art.Sprite(tagUnit, nil, "tag-frame")

	var looks []look
	for capacity := 1; capacity <= l.glasses; capacity++ {
		unit, palette := l.height(capacity)/glassHeight, paint.Palette{"glass": colourOf(capacity, l.glasses)}
		grains := pileFor(capacity)
		grains.size = grainSize / unit
		looks = append(looks, look{
			unit: unit, pile: grains, grain: grain, tagFrame: tagFrame,
			glass:    art.Sprite(unit, palette, "glass"),
			sparkle:  art.Sprite(unit, palette, "sparkle"),
			tag:      art.Sprite(tagUnit, palette, "tag"),
			turnMark: art.Sprite(l.markRadius()/turnMarkArtRadius, palette, "turn-mark"),
			tagMark:  art.Sprite(tagMarkRadius*l.tagHeight()/turnMarkArtRadius, palette, "turn-mark"),
		})
	}
	return looks
}

// glass is a sandglass at one instant.
type glass struct {
	capacity int
	// at is the middle of its spot, were it standing there.
	at paint.Point
	// sand is the minutes on top before any turn.
	sand float64
	// turn goes from 0 to 1 through a half circle, lift is in cells, and tilt in radians.
	turn, lift, tilt float64
	// sparkle, from 0 to 1, shows that it has just run out.
	sparkle float64
	streams bool
	// marked says that the arrow is on it.
	marked bool
	// carried puts it in front of all else.
	carried bool
}

// raised is how far a turning glass is off the cloth, from 0 to 1.
func (g glass) raised() float64 {
	const briskness = 1.7
	return min(1, paint.Arc(g.turn)*briskness)
}

// scale shrinks a turning glass a little, to clear its neighbours.
func (g glass) scale() float64 {
	const whileTurning = 0.88
	return paint.Lerp(1, whileTurning, g.raised())
}

func (s *scene) drawGlass(picture *paint.Picture, g glass) {
	const shadowWidth, shadowDepth, turnLift = 48, 11, 0.05
	l := s.looks[g.capacity-1]
	if g.turn == 1 {
		g.sand = float64(g.capacity) - g.sand
		g.turn = 0
	}
	foot := s.foot(g.at)
	picture.Shadow(foot, shadowWidth*l.unit, shadowDepth*l.unit, paint.Shade)

	lift := (g.lift + turnLift*g.raised()) * s.cell
	place := paint.At(foot.Add(0, -glassHeight/2*l.unit-lift)).Turn(g.turn*math.Pi+g.tilt).Scale(g.scale(), g.scale())
	picture.Put(l.glass, place)
	if g.streams {
		l.drawStream(picture, place, g)
	}
	l.drawSand(picture, place, g)
	if g.sparkle > 0 {
		picture.Put(l.sparkle, place.Move(0, -sparkleHeight*l.unit).Scale(g.sparkle, g.sparkle))
	}
}

// In tag heights: a turn mark on a tag covers the tag's small clock.
const tagMarkRadius, tagMarkRight = 0.34, 0.47

// drawTag writes the capacity beside the small clock that says "minutes". On the
// marked glass a turn mark takes the clock's place, so the tag reads "3 turn".
func (s *scene) drawTag(picture *paint.Picture, g glass) {
	// In tag heights: the number's middle is left of the tag's.
	const numberLeft, oneDigit, twoDigits = 0.3, 0.68, 0.58
	l, at, text := s.looks[g.capacity-1], s.tag(g.at), strconv.Itoa(g.capacity)
	if g.marked {
		picture.Put(l.tagFrame, paint.At(at))
	}
	picture.Put(l.tag, paint.At(at))
	if g.marked {
		picture.Put(l.tagMark, paint.At(at.Add(tagMarkRight*s.tagHeight(), 0)))
	}
	size := oneDigit
	if len(text) > 1 {
		size = twoDigits
	}
	picture.Label(text, at.Add(-numberLeft*s.tagHeight(), 0), size*s.tagHeight(), paint.Ink)
}

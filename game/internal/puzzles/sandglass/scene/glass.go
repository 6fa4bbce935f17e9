package scene

import (
	"math"
	"slices"
	"strconv"

	"hopdropflip/game/internal/paint"
)

// Lengths in a glass's art. The sparkle is that far above its neck.
const GlassWidth, GlassHeight, SparkleHeight = 74.0, 100.0, 24.0

const tagArtHeight, turnMarkArtRadius = 36.0, 20.0

// Colour is that of the glasses of one capacity.
func Colour(capacity, largest int) paint.Color { return paint.Rainbow(capacity, largest) }

// look is how one glass is drawn.
type look struct {
	capacity int
	colour   paint.Color
	// unit is CSS pixels to one unit of the glass's art.
	unit                                float64
	pile                                pile
	glass, ball, sparkle, tag, tagFrame *paint.Sprite
	// turnMark goes on the glasses that this one turns, and tagMark on its own tag.
	turnMark, tagMark *paint.Sprite
}

// newLooks gives every glass balls of the same size, as each is one minute.
func newLooks(l layout, art paint.Sheet, capacities []int) []look {
	largest, ballSize := slices.Max(capacities), math.Inf(1)
	for _, capacity := range capacities {
		ballSize = min(ballSize, pileFor(capacity).size*l.height(capacity, largest)/GlassHeight)
	}
	ball := art.Sprite(ballSize/ballArtSize, nil, "ball")
	tagUnit := l.tagHeight() / tagArtHeight
	tagFrame := art.Sprite(tagUnit, nil, "tag-frame")

	var looks []look
	for _, capacity := range capacities {
		unit, colour := l.height(capacity, largest)/GlassHeight, Colour(capacity, largest)
		palette, balls := paint.Palette{"glass": colour}, pileFor(capacity)
		balls.size = ballSize / unit
		looks = append(looks, look{
			capacity: capacity, colour: colour, unit: unit, pile: balls, ball: ball, tagFrame: tagFrame,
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
	id int
	// at is the middle of its spot, were it standing there.
	at paint.Point
	// sand is the balls on top before any turn.
	sand float64
	// turn goes from 0 to 1 through a half circle, lift is in cells, and tilt in radians.
	turn, lift, tilt float64
	// sparkle, from 0 to 1, shows that it has just run out.
	sparkle float64
	streams bool
	// leads says that a count-off starts at it.
	leads bool
	// carried puts it in front of all else.
	carried bool
	// picked is its place while it is picked, when it leans out of its spot, or else 0.
	picked int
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

func (s *tabletop) drawGlass(picture *paint.Picture, g glass) {
	const shadowWidth, shadowDepth, turnLift = 48, 11, 0.05
	l := s.looks[g.id]
	g.sand = paint.Clamp(g.sand, 0, float64(l.capacity))
	if g.turn == 1 {
		g.sand = float64(l.capacity) - g.sand
		g.turn = 0
	}
	foot := s.foot(g.at)
	picture.Shadow(foot, shadowWidth*l.unit, shadowDepth*l.unit, paint.Shade)

	lift := (g.lift + turnLift*g.raised()) * s.cell
	place := paint.At(foot.Add(0, -GlassHeight/2*l.unit-lift)).Turn(g.turn*math.Pi+g.tilt).Scale(g.scale(), g.scale())
	picture.PutPiece(g.picked, l.glass, place)
	if g.streams {
		l.drawStream(picture, place, g)
	}
	l.drawSand(picture, place, g)
	if g.sparkle > 0 {
		picture.Put(l.sparkle, place.Move(0, -SparkleHeight*l.unit).Scale(g.sparkle, g.sparkle))
	}
}

// In tag heights: a turn mark on a tag covers the tag's small clock.
const tagMarkRadius, tagMarkRight = 0.34, 0.47

// drawTag writes the capacity beside the small clock that says "minutes". On a
// glass that leads, a turn mark takes the clock's place, so the tag reads "3 turn".
func (s *tabletop) drawTag(picture *paint.Picture, g glass) {
	// In tag heights: the number's middle is left of the tag's.
	const numberLeft, oneDigit, twoDigits = 0.3, 0.68, 0.58
	l, at, text := s.looks[g.id], s.tag(g.at), strconv.Itoa(s.looks[g.id].capacity)
	if g.leads {
		picture.Put(l.tagFrame, paint.At(at))
	}
	picture.Put(l.tag, paint.At(at))
	if g.leads {
		picture.Put(l.tagMark, paint.At(at.Add(tagMarkRight*s.tagHeight(), 0)))
	}
	size := oneDigit
	if len(text) > 1 {
		size = twoDigits
	}
	picture.Label(text, at.Add(-numberLeft*s.tagHeight(), 0), size*s.tagHeight(), paint.Ink)
}

// Package scene draws sandglasses that stand in a ring on a table. A glass's id
// is its index among the capacities that its scene was made with, so capacities
// may repeat. Places count from 1, clockwise.
package scene

import (
	"math"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// How far a glass strays from its place, in cells, or leans, in radians.
const (
	shakeReach = 0.06
	cheerLift  = 0.12
	pickedLift = 0.07
	pickedTilt = -0.1
	// The two of a swap keep to their own sides, so that they pass each other.
	swapBow = 0.4
)

// tabletop is what every scene of glasses has: the cloth, the ring of places,
// and the means to draw a glass, a count-off and the mats.
type tabletop struct {
	layout
	dark  bool
	art   paint.Sheet
	spots []paint.Rect
	looks []look // by id
	// ribbon is the track in short steps, from the first place.
	ribbon []paint.Point
	mat    *paint.Sprite
}

// Sheet has the drawings of the glasses.
var Sheet = paint.Art("sandglass")

// newTabletop needs at least one glass, and each must hold at least one ball.
func newTabletop(capacities []int, size paint.Point, dark bool) tabletop {
	const matArtHeight = 100
	l := arrange(len(capacities), size)
	art := Sheet()
	return tabletop{
		layout: l, dark: dark, art: art, spots: l.Spots(), looks: newLooks(l, art, capacities), ribbon: newRibbon(l),
		mat: art.Sprite(l.box().Y/matArtHeight, nil, "mat"),
	}
}

// drawRing draws the glasses and the marks of a count-off. The marks come after
// those that stand, so that a turning glass hides none.
func (s *tabletop) drawRing(picture *paint.Picture, glasses []glass, c countOff) {
	s.drawGlasses(picture, glasses, false)
	s.drawTurnMarks(picture, c)
	s.drawGlasses(picture, glasses, true)
}

func (s *tabletop) drawGlasses(picture *paint.Picture, glasses []glass, carried bool) {
	for _, g := range glasses {
		if g.carried == carried {
			s.drawGlass(picture, g)
		}
	}
	for _, g := range glasses {
		if g.carried == carried {
			s.drawTag(picture, g)
		}
	}
}

// onTheWay is where a glass is between two places' indices.
func (s *tabletop) onTheWay(from, to int, travel float64, dropped stage.Grip) paint.Point {
	start, end := s.places[from], s.places[to]
	switch {
	case from == to || travel == 1:
		return end
	case dropped.Piece == from+1:
		return s.onStage(dropped.At).Toward(end, travel)
	}
	sin, cos := math.Sincos(start.Heading(end))
	bow := paint.Arc(travel) * swapBow * s.cell
	return s.onStage(start.Toward(end, travel).Add(sin*bow, -cos*bow))
}

// drawMats lights the places that a press or a drop would act on.
func (s *tabletop) drawMats(picture *paint.Picture, signs stage.Signs, pointedActs bool) {
	const faint = 0.45
	for i, at := range s.places {
		place, opacity := i+1, 0.0
		switch {
		case signs.Held.Piece == place:
			opacity = faint
		case signs.Held.Piece != 0:
			if stage.SpotNear(s.spots, signs.Held.At) == place {
				opacity = 1
			}
		case signs.Selected == place, signs.Selected != 0 && signs.Pointed == place:
			opacity = 1
		case signs.Pointed == place && pointedActs:
			opacity = faint
		}
		picture.Tinted(s.mat, paint.At(at), paint.White.Fade(opacity))
	}
}

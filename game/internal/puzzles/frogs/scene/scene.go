package scene

import (
	"strconv"

	"hopdropflip/game/internal/paint"
)

// Scene is laid out for one row of stones.
type Scene struct {
	layout
	spots               []paint.Rect
	dark                bool
	art                 paint.Sheet
	poses               [2]poses // by family
	ripple, ring, cloud *paint.Sprite
	goal                []Frog
}

// New lays that many stones out on a stage of that size.
func New(stones int, size paint.Point, dark bool) *Scene {
	s := newScene(arrange(stones, size), dark)
	s.spots = s.Spots()
	return s
}

// Sheet has the drawings of the pond.
var Sheet = paint.Art("frogs")

func newScene(l layout, dark bool) *Scene {
	art := Sheet()
	unit := l.cell / ArtUnits
	return &Scene{
		layout: l, dark: dark, art: art,
		poses:  [...]poses{Green: posesOf(Green, art, unit), Red: posesOf(Red, art, unit)},
		ripple: art.Sprite(unit, nil, "ripple"),
		ring:   art.Sprite(unit, nil, "target"),
		cloud:  art.Sprite(unit, nil, "gloom"),
	}
}

// ShowGoal has the backdrop paint each of those frogs' stones in its family's coat.
func (s *Scene) ShowGoal(frogs []Frog) { s.goal = frogs }

// Draw adds all that can move.
func (s *Scene) Draw(picture *paint.Picture, frame Frame) {
	if frame.T < 1 {
		frame.Offers = nil
	}
	d := drawing{Scene: s, picture: picture, frame: frame}
	if !frame.ShortCut {
		for _, h := range frame.Hops {
			d.drawRipple(h.To)
		}
	}
	for stone := 1; stone <= len(s.stones); stone++ {
		picture.Label(strconv.Itoa(stone), s.numberAt(stone), s.numberHeight(), paint.Ink)
	}
	for _, offer := range frame.Offers {
		d.drawLanding(offer)
	}
	for _, frog := range frame.Frogs {
		d.drawOnGround(frog)
	}
	for _, offer := range frame.Offers {
		d.drawWay(offer)
	}
	for _, h := range frame.Hops {
		d.drawInAir(h)
	}
	if frame.Held.Piece != 0 {
		d.drawInAir(frame.Offers[0])
	}
}

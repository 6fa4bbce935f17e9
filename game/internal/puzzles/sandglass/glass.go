package sandglass

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
)

const sandColor paint.Color = 0xf5b942ff

// look is the sprites of one capacity. Unit is a hundredth of its height.
type look struct {
	unit                                  float64
	bulbs, above, below, heap, frame, tag *paint.Sprite
}

func (s *scene) newLook(capacity int) look {
	unit := s.height(capacity) / 100
	part := func(name string) *paint.Sprite { return s.art.Sprite(unit, nil, name) }
	return look{
		unit: unit, bulbs: part("bulbs"), above: part("sand-above"), below: part("sand-below"), heap: part("heap"), frame: part("frame"),
		tag: s.art.Sprite(s.tagHeight()/38, paint.Palette{"tag": paint.Rainbow(capacity, s.glasses)}, "tag"),
	}
}

func (s *scene) tagHeight() float64 { return max(s.cell*0.26, 17) }

// glass is a sandglass at one instant.
type glass struct {
	capacity int
	foot     paint.Point
	// sand is the minutes on top before any turn; turn goes from 0 to 1 through
	// a half circle; lift is in cells and tilt in radians.
	sand, turn, lift, tilt float64
	streams                bool
}

func (s *scene) drawGlass(picture *paint.Picture, g glass) {
	l := s.looks[g.capacity-1]
	width := 46 * l.unit / (1 + g.lift)
	picture.Shadow(g.foot, width, width*0.26, paint.Shade)
	if g.turn == 1 {
		g.sand, g.turn = float64(g.capacity)-g.sand, 0
	}
	neck := paint.At(g.foot.Add(0, -50*l.unit-g.lift*s.cell))
	place := neck.Turn(g.turn*math.Pi + g.tilt)
	picture.Put(l.bulbs, place)

	// While the glass lies on its side, the sand slides to the other ends.
	slid, share := paint.Phase(g.turn, 0.35, 0.65), g.sand/float64(g.capacity)
	l.drawSand(picture, place, share, sandColor.Fade(2-2*slid))
	l.drawSand(picture, place.Turn(math.Pi), 1-share, sandColor.Fade(2*slid))
	if g.streams {
		picture.Segment(place.Apply(paint.Point{}), place.Apply(paint.Pt(0, 40*l.unit)), max(2.4*l.unit, 1.2), sandColor)
	}
	picture.Put(l.frame, place)

	shown := math.Ceil(g.sand - 0.5)
	if slid > 0.5 {
		shown = float64(g.capacity) - shown
	}
	ink := paint.Ink.Fade(1 - paint.Arc(g.turn)*3)
	picture.Label(strconv.Itoa(int(shown)), neck.Turn(g.tilt).Apply(paint.Pt(0, -27*l.unit)), max(19*l.unit, 9), ink)

	tag := g.foot.Add(0, s.tagHeight()*0.52)
	picture.Put(l.tag, paint.At(tag))
	picture.Label(strconv.Itoa(g.capacity), tag, s.tagHeight()*0.64, paint.Ink)
}

// drawSand fills an upright glass with that share of its sand on top. The top
// bulb is a funnel, so its level falls slowly at first.
func (l look) drawSand(picture *paint.Picture, place paint.Affine, share float64, c paint.Color) {
	if share > 0 {
		picture.Cropped(l.above, place, c, (1-math.Sqrt(share))*38*l.unit)
	}
	if fallen := 1 - share; fallen > 0 {
		level := 42 - 22*fallen
		picture.Cropped(l.below, place, c, (level-12)*l.unit)
		spread := min(1, fallen*6) * paint.Lerp(1.05, 0.92, fallen*fallen)
		picture.Tinted(l.heap, place.Move(0, level*l.unit).Scale(spread, spread), c)
	}
}

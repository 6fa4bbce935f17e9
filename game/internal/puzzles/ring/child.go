package ring

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
)

// Standing lifts a child's body by the length of the legs, in cells.
const legLength = 0.26

// child is one person's looks.
type child struct {
	number                 string
	sitting, standing, arm *paint.Sprite
}

func newChild(art paint.Sheet, unit float64, person, people int) child {
	skins := [...]paint.Color{0xffd9b8ff, 0xf2bf94ff, 0xffe2c9ff, 0xc98d60ff}
	hairs := [...]paint.Color{0x3a2a24ff, 0x6b4126ff, 0x2b2530ff, 0xb8642cff, 0x3a2a24ff, 0x51342aff, 0xd9a441ff}
	palette := paint.Palette{"skin": skins[person%len(skins)], "hair": hairs[person%len(hairs)], "shirt": paint.White}
	head := "head-cap"
	if person > 0 {
		head, palette["shirt"] = "head-"+strconv.Itoa(person%5), paint.Rainbow(person, people)
	}
	return child{
		number:   strconv.Itoa(person),
		sitting:  art.Sprite(unit, palette, "sitter", head),
		standing: art.Sprite(unit, palette, "stander", head),
		arm:      art.Sprite(unit, palette, "arm"),
	}
}

// actor is a child at one instant.
type actor struct {
	person int
	ground paint.Point
	// upright goes from 0, sitting, to 1, standing; swing, from -1 to 1, is
	// the stride; facing is 1 for right and -1 for left; lift is in cells.
	upright, swing, facing, lift float64
	carries                      bool
}

func (s *scene) drawChild(picture *paint.Picture, a actor) {
	c, cell := s.children[a.person], s.cell
	rise := a.lift + a.upright*legLength + math.Abs(a.swing)*0.05
	body := paint.At(a.ground.Add(0, -rise*cell))
	if a.upright < 0.3 {
		picture.Put(c.sitting, body)
	} else {
		picture.Shadow(a.ground, cell*0.38, cell*0.11, paint.Shade)
		body = body.Scale(a.facing, 1)
		for _, side := range [...]float64{-1, 1} {
			picture.Put(s.leg, body.Move(side*cell*0.12*(1-math.Abs(a.swing)), -cell*0.08).Turn(side*a.swing*0.85))
			arm := body.Move(side*cell*0.27, -cell*0.49).Turn(-side*0.6 + a.swing*0.6)
			picture.Put(c.arm, arm)
			if a.carries && side < 0 {
				picture.Put(s.handkerchief, arm.Move(0, cell*0.44))
			}
		}
		picture.Put(c.standing, body)
	}
	picture.Label(c.number, body.Apply(paint.Pt(0, -cell*0.315)), cell*0.35, paint.Ink)
}

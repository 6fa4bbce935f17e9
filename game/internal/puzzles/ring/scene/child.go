package scene

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/paint"
)

// artUnits is how many units of the art make a cell.
const artUnits = 100

// A child's build, in cells.
const (
	// Standing lifts the body by legLength.
	legLength, armLength           = 0.2, 0.32
	hipBeside, hipHeight           = 0.12, 0.08
	shoulderBeside, shoulderHeight = 0.26, 0.49
	kneeBeside, kneeHeight         = 0.39, 0.2
	numberHeight, numberSize       = 0.34, 0.37
)

// looks gives a child's colours and the name of their head in the art.
func looks(person, people int, dark bool) (palette paint.Palette, head string) {
	const hairstyles = 5
	skins := [...]paint.Color{0xffd9b8ff, 0xf2bf94ff, 0xffe2c9ff, 0xc98d60ff}
	hairs := [...]paint.Color{0x3a2a24ff, 0x6b4126ff, 0x2b2530ff, 0xb8642cff, 0x3a2a24ff, 0x51342aff, 0xd9a441ff}
	palette = paint.Palette{
		"skin": skins[person%len(skins)], "hair": hairs[person%len(hairs)],
		"rim": paint.Pick(dark, 0, 0xe6ecd2ff), "shirt": paint.White,
	}
	if person == 0 {
		return palette, "head-cap"
	}
	palette["shirt"] = paint.Rainbow(person, people)
	return palette, "head-" + strconv.Itoa(person%hairstyles)
}

// child is one person's sprites.
type child struct {
	number                 string
	sitting, standing, arm *paint.Sprite
}

func (s *Scene) newChild(person int) child {
	palette, head := looks(person, s.people, s.dark)
	unit := s.cell / artUnits
	return child{
		number:   strconv.Itoa(person),
		sitting:  s.art.yard.Sprite(unit, palette, "sitter", head),
		standing: s.art.yard.Sprite(unit, palette, "stander", head),
		arm:      s.art.yard.Sprite(unit, palette, "arm"),
	}
}

// actor is a child at one instant.
type actor struct {
	person int
	// seat is the one that the child is on, or nearest to having.
	seat   int
	ground paint.Point
	// upright goes from 0, sitting, to 1, standing.
	upright float64
	// swing is the stride, from -1 to 1, and facing is 1 for right and -1 for left.
	swing, facing float64
	// lift is the height of a hop, in cells.
	lift    float64
	carries bool
}

func (a actor) standing() bool { return a.upright >= 0.3 }

// origin is where the actor's body is drawn from.
func (s *Scene) origin(a actor) paint.Point {
	const bob = 0.05
	rise := a.lift + a.upright*legLength + math.Abs(a.swing)*bob
	return a.ground.Add(0, -rise*s.cell)
}

// drawChild draws all but a sitter's arms.
func (s *Scene) drawChild(picture *paint.Picture, a actor) {
	c, origin := s.children[a.person], s.origin(a)
	if a.standing() {
		s.drawLimbs(picture, a)
		picture.PutPiece(a.seat+1, c.standing, paint.At(origin).Scale(a.facing, 1))
	} else {
		picture.PutPiece(a.seat+1, c.sitting, paint.At(origin))
	}
	picture.Label(c.number, origin.Add(0, -numberHeight*s.cell), numberSize*s.cell, paint.Ink)
}

func (s *Scene) drawLimbs(picture *paint.Picture, a actor) {
	const shadowWidth, shadowDepth = 0.4, 0.12
	// In radians.
	const legSwing, armSpread, armSwing, flutter = 0.85, 0.45, 0.35, 0.15
	picture.Shadow(a.ground, shadowWidth*s.cell, shadowDepth*s.cell, paint.Shade)
	origin := s.origin(a)
	// The outer hand carries the handkerchief, where it hides nobody.
	outer := -1.0
	if a.ground.X > s.centre.X+s.cell/4 {
		outer = 1
	}
	for _, side := range [...]float64{-1, 1} {
		hip := paint.At(origin).Scale(a.facing, 1).Move(side*hipBeside*s.cell*(1-math.Abs(a.swing)), -hipHeight*s.cell)
		picture.PutPiece(a.seat+1, s.leg, hip.Turn(side*a.swing*legSwing))

		shoulder := origin.Add(side*shoulderBeside*s.cell, -shoulderHeight*s.cell)
		carrying := a.carries && side == outer
		angle := side*armSpread + a.swing*armSwing
		if carrying {
			// This arm swings only inwards, to keep the cloth on the stage.
			angle = side * (armSpread - math.Abs(a.swing)*armSwing)
		}
		sin, cos := math.Sincos(angle)
		hand := shoulder.Add(sin*armLength*s.cell, cos*armLength*s.cell)
		if carrying {
			picture.Put(s.heldCloth, paint.At(hand).Turn(a.swing*flutter))
		}
		s.drawArm(picture, a, shoulder, hand)
	}
}

func (s *Scene) drawArm(picture *paint.Picture, a actor, shoulder, hand paint.Point) {
	picture.PutPiece(a.seat+1, s.children[a.person].arm, reaching(shoulder, hand, s.cell))
}

// reaching turns an arm's sprite towards a hand, and stretches it that far.
func reaching(shoulder, hand paint.Point, cell float64) paint.Affine {
	x, y := hand.X-shoulder.X, hand.Y-shoulder.Y
	natural, length := armLength*cell, max(shoulder.Distance(hand), 1)
	return paint.Affine{A: x / natural, B: y / natural, C: -y / length, D: x / length, X: shoulder.X, Y: shoulder.Y}
}

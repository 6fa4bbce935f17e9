// Package scene draws the sandglasses that are turned by hand. They stand in a
// row, so that their last balls line up, and under them a ribbon for each glass
// runs round the table as far as that glass reaches.
package scene

import (
	"slices"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// The most that the scene can draw.
const MostGlasses, LargestSize = 6, 6

// Glass is what never changes about one. Places count from 1.
type Glass struct {
	Size int
	// Reach lists the places that a tap on it turns, from its own.
	Reach []int
}

// Tap is a move, by the balls that it leaves on top of each glass.
type Tap struct {
	// Place is 0 for no tap.
	Place int
	// Turned is before the balls drop, and Dropped after.
	Turned, Dropped []int
	Wins            bool
}

// Instant is all that can change.
type Instant struct {
	// Sand has the balls on top, and Won says that they ran out together.
	Sand []int
	Won  bool
	// Tap is being made from that position, and has gone from 0 to 1 as far as T.
	Tap Tap
	T   float64
	// Vanished, from 0 to 1, shrinks the balls for a cut to another position.
	Vanished float64
	// Preview is the tap that is pointed at.
	Preview Tap
	stage.Signs
}

// Scene is laid out for one row of glasses.
type Scene struct {
	layout
	dark bool
	art  Art
	sprites
}

// sprites are at the size of the glasses on the table.
type sprites struct {
	bodies, ribbons        []*paint.Sprite // by place
	ball, lastBall, socket *paint.Sprite
	// star is in a glass, and spark flies out of it.
	star, spark      *paint.Sprite
	bubble, sunburst *paint.Sprite
}

// New lays the glasses out on a stage of that size.
func New(glasses []Glass, size paint.Point, dark bool) *Scene {
	s := &Scene{layout: arrange(glasses, size), dark: dark, art: NewArt()}
	s.sprites = sprites{
		ball:     s.art.sheet.Sprite(s.unit, nil, "ball"),
		lastBall: s.art.sheet.Sprite(s.unit, nil, "last-ball"),
		socket:   s.art.sheet.Sprite(s.unit, nil, "socket"),
		star:     s.art.sheet.Sprite(s.unit*s.largest.starScale(), nil, "star"),
		spark:    s.art.sheet.Sprite(s.unit*sparkScale, nil, "star"),
		bubble:   s.newBubble(),
		sunburst: s.newSunburst(),
	}
	for i := range glasses {
		s.bodies = append(s.bodies, s.newBody(i))
		s.ribbons = append(s.ribbons, s.newRibbon(i))
	}
	return s
}

// Letter names the glass at a place.
func Letter(place int) string { return string(rune('A' + place - 1)) }

// colourOf is the colour of the glass with that index. None is the sand's.
func colourOf(i int) paint.Color {
	return [MostGlasses]paint.Color{0xff9d8bff, 0x8ccfffff, 0xbfe677ff, 0xc5b8ffff, 0xffc98aff, 0xf9b4e1ff}[i]
}

// Draw adds all that moves.
func (s *Scene) Draw(picture *paint.Picture, now Instant) {
	beat := beatOf(now)
	if now.Tap.Wins {
		picture.Soon = s.sunburst
	}
	s.drawLight(picture, beat)
	s.drawRibbons(picture, now, beat)
	// Turning glasses come last, since they swing in front of their neighbours.
	for _, turning := range [...]bool{false, true} {
		for i := range s.glasses {
			if s.turns(now.Tap, i) == turning {
				s.drawGlass(picture, s.poseOf(i, now, beat))
			}
		}
	}
	s.drawBurst(picture, beat)
	if now.Preview.Place != 0 {
		s.drawBubbles(picture, now.Preview)
	}
}

func (s *Scene) turns(tap Tap, i int) bool {
	return tap.Place != 0 && slices.Contains(s.glasses[tap.Place-1].Reach, i+1)
}

// poseOf is the glass with that index at an instant.
func (s *Scene) poseOf(i int, now Instant, beat beat) pose {
	// In units of the art, and radians.
	const shakeReach, cheerLift, readyLift, readyLean = 5, 16, 5, 0.12
	p := pose{index: i, top: now.Sand[i], scale: 1, ballScale: 1 - now.Vanished}
	p.neck = s.neck(i).Add(now.Wobble(i+1)*shakeReach*s.unit, -now.Bounce(i, len(s.glasses))*cheerLift*s.unit)
	switch {
	case s.turns(now.Tap, i) && beat.turn < 1:
		p.turn = beat.turn
		p.scale = paint.Lerp(1, s.turningScale(i), min(1, paint.Arc(beat.turn)*1.6))
	case now.Tap.Place != 0 && beat.turn == 1:
		p.top = now.Tap.Turned[i]
		p.fall = beat.fall
		if p.top == 1 {
			p.halo = beat.halo(i, len(s.glasses))
			p.star = beat.star
		}
	case now.Won:
		p.star = beat.star
	case s.turns(now.Preview, i):
		p.lean = readyLean
		p.neck.Y -= readyLift * s.unit
	}
	return p
}

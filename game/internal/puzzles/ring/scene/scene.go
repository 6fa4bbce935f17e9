// Package scene draws the yard: children round a track, from plain values.
package scene

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/stage"
)

// Art is the scene's drawings.
type Art struct{ yard, scenery, numerals paint.Sheet }

// ReadArt reads them.
func ReadArt() Art { return Art{yard: yard(), scenery: stage.Scenery(), numerals: paint.Digits()} }

var yard = paint.Art("ring")

// Scene is laid out for one number of seats, on one size of stage.
type Scene struct {
	layout
	dark bool
	art  Art

	children                 []child // by person
	leg, heart               *paint.Sprite
	heldCloth, lyingCloth    *paint.Sprite
	halo, pointer, spotlight *paint.Sprite

	// These are by seat, and the same in every frame.
	grounds, plates []paint.Point
	gaps            []gap

	prices [][]string // by the number of seats to walk
	// badges is worked out when it is first asked for.
	badges []paint.Point

	// Each frame poses its children in cast. By gap, holds is how far the hands
	// have joined, from 0 to 1.
	cast  []actor
	holds []float64
}

// New lays that many seats out on a stage of that size in CSS pixels.
func New(art Art, people int, size paint.Point, dark bool) *Scene {
	s := &Scene{layout: arrange(people, size), dark: dark, art: art, holds: make([]float64, people)}
	for person := range people + 1 {
		s.children = append(s.children, s.newChild(person))
	}
	for i := range people {
		s.grounds = append(s.grounds, s.seat(i))
		s.plates = append(s.plates, s.plate(i))
		s.gaps = append(s.gaps, s.gap(i))
		s.prices = append(s.prices, priceLines(people, i))
	}
	unit := s.cell / artUnits
	s.leg = s.art.yard.Sprite(unit, nil, "leg")
	s.heart = s.art.yard.Sprite(unit*s.heartScale(), nil, "heart")
	s.heldCloth = s.art.yard.Sprite(unit, nil, "handkerchief-held")
	s.lyingCloth = s.art.yard.Sprite(unit, nil, "handkerchief-lying")
	s.halo = s.art.yard.Sprite(unit, nil, "halo")
	s.pointer = s.art.yard.Sprite(unit, nil, "pointer")
	s.spotlight = s.art.yard.Sprite(unit*s.priceNumeral()/(priceSize*s.cell), nil, "spotlight")
	return s
}

// Badges gives the middle of each seat's badge.
func (s *Scene) Badges() []paint.Point {
	if s.badges == nil {
		s.badges = s.placeBadges(s.gaps)
	}
	return s.badges
}

// Draw adds all that can move.
func (s *Scene) Draw(picture *paint.Picture, frame Frame) {
	const shakeWidth = 0.08
	s.cast = s.cast[:0]
	if frame.Drop == nil {
		s.castRegrouping(frame)
	} else {
		s.castDrop(picture, frame)
	}
	for i := range s.cast {
		a := &s.cast[i]
		a.ground.X += frame.Wobble(a.seat+1) * shakeWidth * s.cell
		if !a.standing() {
			a.lift += s.cheer(frame, a.seat)
		}
	}
	// Those nearer the bottom stand in front.
	slices.SortStableFunc(s.cast, func(a, b actor) int { return cmp.Compare(a.ground.Y, b.ground.Y) })

	s.drawRibbons(picture)
	s.drawChoices(picture, frame)
	for seat := range s.people {
		picture.Label(strconv.Itoa(seat+1), s.plates[seat], s.plateNumeral(), paint.Cream)
	}
	s.drawSittersArms(picture, frame)
	for _, a := range s.cast {
		s.drawChild(picture, a)
	}
	s.drawHearts(picture, frame)
}

// cheer is how far the celebration lifts the child on a seat, in cells.
func (s *Scene) cheer(frame Frame, seat int) float64 {
	const height = 0.25
	return frame.Bounce(seat, s.people) * height
}

// drawChoices shows the drops that can be made. Those of the old position fade
// as a move begins, and those of the new one appear as it ends.
func (s *Scene) drawChoices(picture *paint.Picture, frame Frame) {
	const faded = 0.08
	seating, opacity := frame.After, paint.Phase(frame.T, 1-faded, 1)
	if frame.T < faded {
		seating, opacity = frame.Before, 1-frame.T/faded
	}
	if seating.Invites && !frame.Pictured {
		s.drawInvitation(picture, opacity)
	}
	pointed := 0
	if frame.T == 1 {
		pointed = frame.Pointed
	}
	for _, d := range seating.Choices {
		if d.Seat+1 == pointed {
			s.drawWay(picture, d, d.distance(), 1)
		}
	}
	if !seating.Invites && opacity > 0 {
		s.drawPrices(picture, seating.Choices, pointed, opacity)
	}
}

// hold is how far two hands are joined, given whether they were and will be,
// and how far old holds have let go and new ones have joined.
func hold(was, willBe bool, letGo, joining float64) float64 {
	switch {
	case was && willBe:
		return 1
	case was:
		return 1 - paint.Ease(letGo)
	case willBe:
		return paint.Ease(joining)
	}
	return 0
}

func (s *Scene) sitter(person, seat int) actor {
	return actor{person: person, seat: seat, ground: s.grounds[seat]}
}

func (s *Scene) onTrack(person, seat int, place float64) actor {
	const ahead = 0.01
	at := s.feet(place)
	return actor{person: person, seat: seat, ground: at, upright: 1, facing: math.Copysign(1, s.feet(place+ahead).X-at.X)}
}

// placed is where a person is at rest.
func (s *Scene) placed(person int, seating Seating) actor {
	if seat := slices.Index(seating.Children, person); seat >= 0 {
		return s.sitter(person, seat)
	}
	runner := s.onTrack(person, seating.RunnerSeat, float64(seating.RunnerSeat))
	runner.carries = true
	return runner
}

// castRegrouping walks everyone straight to their new place. At rest, that is
// their own.
func (s *Scene) castRegrouping(frame Frame) {
	// Hands let go before walkStart, and join again after walkEnd.
	const walkStart, walkEnd = 0.12, 0.88
	const strides, quicknessToStand = 2, 3
	before, after := frame.Before, frame.After
	walk := paint.Phase(frame.T, walkStart, walkEnd)
	for person := range s.people + 1 {
		from, to := s.placed(person, before), s.placed(person, after)
		a := to
		if walk < 0.5 {
			a = from
		}
		if from.ground != to.ground && walk > 0 && walk < 1 {
			a.facing = math.Copysign(1, to.ground.X-from.ground.X)
			a.upright = max(paint.Lerp(from.upright, to.upright, walk), min(1, paint.Arc(walk)*quicknessToStand))
			a.ground = from.ground.Toward(to.ground, paint.Ease(walk))
			a.swing = math.Sin(walk * strides * 2 * math.Pi)
		}
		s.cast = append(s.cast, a)
	}
	letGo, joining := paint.Phase(frame.T, 0, walkStart), paint.Phase(frame.T, walkEnd, 1)
	for seat := range s.holds {
		was, willBe := before.Joined[seat], after.Joined[seat]
		s.holds[seat] = hold(was, willBe, letGo, joining)
		if before.Children[seat] != after.Children[seat] {
			// The gap may be held before and after, but by other children.
			s.holds[seat] = hold(was, false, letGo, joining) + hold(false, willBe, letGo, joining)
		}
	}
}

package sandglass

import (
	"math"
	"slices"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/stage"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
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

type scene struct {
	layout
	dark  bool
	art   paint.Sheet
	spots []paint.Rect
	looks []look // by capacity, from 1
	// ribbon is the track in short steps, from the first place.
	ribbon         []paint.Point
	arrowhead, mat *paint.Sprite
}

func newScene(start solver.Position, size paint.Point, dark bool) *scene {
	l := arrange(len(tableOf(start).Order()), size)
	art := paint.ReadSheet(assets.Art("sandglass"))
	return &scene{
		layout: l, dark: dark, art: art, spots: l.Spots(), looks: newLooks(l, art), ribbon: newRibbon(l),
		arrowhead: art.Sprite(l.arrowUnit(), nil, "arrowhead"),
		mat:       art.Sprite(l.box().Y/matArtHeight, nil, "mat"),
	}
}

// instant is all that moves, at one time.
type instant struct {
	glasses []glass
	countOff
	clockFace
}

func (s *scene) Draw(picture *paint.Picture, frame play.Frame) {
	before, after := tableOf(frame.Before.Position), tableOf(frame.After.Position)
	var now instant
	if frame.Move == tick {
		now = s.inMinute(frame, before, after)
	} else {
		now = s.inRearranging(frame, before, after)
	}
	if frame.NoForecast {
		now.countOff = countOff{}
	}
	s.drawRibbon(picture, now.countOff)
	s.drawMats(picture, frame, after)
	s.drawClock(picture, now.clockFace)

	// Marks come after the glasses, so that a turning glass hides none.
	s.drawGlasses(picture, now.glasses, false)
	s.drawTurnMarks(picture, now.countOff)
	s.drawGlasses(picture, now.glasses, true)
}

func (s *scene) drawGlasses(picture *paint.Picture, glasses []glass, carried bool) {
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

// inRearranging is a swap, a short cut between any two positions, or rest.
func (s *scene) inRearranging(frame play.Frame, before, after sandglass.Table) instant {
	now := instant{countOff: countOffOf(after), clockFace: clockFaceOf(after)}
	if was := countOffOf(before); was != now.countOff {
		now.countOff = was.givingWayTo(now.countOff, frame.T)
	}
	travel := paint.Ease(paint.Phase(frame.T, 0, swapLanding))
	laterOrder, sand, laterSand := after.Order(), before.Sand(), after.Sand()
	for from, capacity := range before.Order() {
		to := slices.Index(laterOrder, capacity)
		g := glass{
			capacity: capacity,
			at:       s.onTheWay(from, to, travel, frame.Dropped),
			sand:     paint.Lerp(float64(sand[from]), float64(laterSand[to]), travel),
			lift:     frame.Bounce(to, s.glasses) * cheerLift,
			carried:  from != to && travel < 1,
		}
		g.at.X += frame.Wobble(to+1) * shakeReach * s.cell
		if frame.Held.Piece == to+1 {
			g.at = s.onStage(frame.Held.At)
			g.carried = true
		}
		if frame.Held.Piece == to+1 || frame.Selected == to+1 {
			g.lift = pickedLift
			g.tilt = pickedTilt
		}
		g.marked = now.countOff.marks(capacity) && !g.carried
		if after.Finished() {
			g.sparkle = travel
		}
		now.glasses = append(now.glasses, g)
	}
	return now
}

// onTheWay is where a glass is between two places' indices.
func (s *scene) onTheWay(from, to int, travel float64, dropped stage.Grip) paint.Point {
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

// inMinute is a minute passing.
func (s *scene) inMinute(frame play.Frame, before, after sandglass.Table) instant {
	m, turning := minuteBetween(before, after), before.Turning()
	emptied := fallEnd
	if after.Finished() {
		emptied = finalFallEnd
	}
	fall := paint.Phase(frame.T, 0, emptied)
	now := instant{
		countOff:  countOffOf(before).givingWayTo(countOffOf(after), paint.Phase(frame.T, arrowFrom, 1)),
		clockFace: clockFaceOf(before).passing(fall, paint.Ease(paint.Phase(frame.T, arrowFrom, arrowTo)), after),
	}
	for i, capacity := range before.Order() {
		g := glass{
			capacity: capacity,
			at:       s.places[i].Add(frame.Wobble(i+1)*shakeReach*s.cell, 0),
			sand:     paint.Lerp(float64(m.start[i]), float64(m.fallen[i]), fall),
			streams:  m.start[i] > 0 && fall > 0 && fall < 1,
			marked:   now.countOff.marks(capacity),
		}
		if m.turned[i] {
			start := turnStart(slices.Index(turning, i+1), len(turning))
			g.turn = paint.Ease(paint.Phase(frame.T, start, start+turnLength))
		}
		if m.ranOut(i) {
			g.sparkle = paint.Phase(frame.T, emptied-sparkleLength, emptied)
		}
		if !after.Finished() {
			g.sparkle *= 1 - paint.Phase(frame.T, lastTurn, lastTurn+sparkleLength)
		}
		now.glasses = append(now.glasses, g)
	}
	return now
}

const matArtHeight = 100

// drawMats lights the places that a press or a drop would act on.
func (s *scene) drawMats(picture *paint.Picture, frame play.Frame, t sandglass.Table) {
	const faint = 0.45
	for i, at := range s.places {
		place, opacity := i+1, 0.0
		switch {
		case frame.Held.Piece == place:
			opacity = faint
		case frame.Held.Piece != 0:
			if stage.SpotNear(s.spots, frame.Held.At) == place {
				opacity = 1
			}
		case frame.Selected == place, frame.Selected != 0 && frame.Pointed == place:
			opacity = 1
		case frame.Pointed == place && (arranging(t) || place == t.Marker() && !runIsOver(t)):
			opacity = faint
		}
		picture.Tinted(s.mat, paint.At(at), paint.White.Fade(opacity))
	}
}

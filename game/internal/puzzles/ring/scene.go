package ring

import (
	"math"
	"slices"
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

// The runner is back at the seat at this time, and then sits down.
const lapEnd = 0.88

type scene struct {
	layout
	dark              bool
	art               paint.Sheet
	children          []child
	leg, handkerchief *paint.Sprite
	// cast is each frame's children, kept to save an allocation.
	cast []actor
}

// Seconds implements play.Pacer.
func (Puzzle) Seconds(before solver.Position, move string) float64 {
	_, distance, _ := before.Play(move)
	return 0.9 + 1.5*float64(distance)/float64(len(before.(ring.Ring).Seats()))
}

// Scene implements play.Puzzle.
func (Puzzle) Scene(start solver.Position, size paint.Point, dark bool) play.Scene {
	s := &scene{layout: arrange(len(start.(ring.Ring).Seats()), size), dark: dark, art: paint.ReadSheet(assets.Art("ring"))}
	unit := s.cell / 100
	for person := range s.people + 1 {
		s.children = append(s.children, newChild(s.art, unit, person, s.people))
	}
	s.leg, s.handkerchief = s.art.Sprite(unit, nil, "leg"), s.art.Sprite(unit, nil, "handkerchief")
	return s
}

// Draw implements play.Scene.
func (s *scene) Draw(picture *paint.Picture, frame play.Frame) {
	ink := paint.Pick(s.dark, 0x2f5c26ff, 0xd5e8c8ff)
	for i := range s.people {
		at := s.seats.At(s.laps(float64(i)), -s.cell*0.8-3)
		picture.Label(strconv.Itoa(i+1), at, max(s.cell*0.2, 8), ink)
	}

	s.cast = s.cast[:0]
	run := frame.T
	if frame.Move == "" {
		s.castRegrouping(frame)
	} else {
		run = stride(paint.Phase(frame.T, 0, lapEnd))
		s.castDrop(picture, frame, run)
	}
	distance := paint.Lerp(float64(frame.Before.Spent), float64(frame.After.Spent), run)
	counter, radius := strconv.Itoa(int(distance+1e-6)), s.counterRadius()
	picture.Label(counter, s.seats.Centre.Add(0, radius*0.2), radius*min(0.62, 1.9/float64(len(counter))), paint.Ink)

	// Those nearer the bottom stand in front.
	for i := 1; i < len(s.cast); i++ {
		for j := i; j > 0 && s.cast[j].ground.Y < s.cast[j-1].ground.Y; j-- {
			s.cast[j], s.cast[j-1] = s.cast[j-1], s.cast[j]
		}
	}
	for _, a := range s.cast {
		s.drawChild(picture, a)
	}
}

// stride is a run that gathers pace and slows down, but is mostly even.
func stride(t float64) float64 { return paint.Lerp(t, paint.Ease(t), 0.45) }

// placed is where a person is in a position at rest.
func (s *scene) placed(person int, r ring.Ring, seats []int) actor {
	if seat := slices.Index(seats, person); seat >= 0 {
		return actor{person: person, ground: s.seat(seat)}
	}
	runner := s.onTrack(person, float64(r.At()-1))
	runner.carries = true
	return runner
}

func (s *scene) onTrack(person int, place float64) actor {
	at := s.track(place, 0)
	return actor{person: person, ground: at, upright: 1, facing: math.Copysign(1, s.track(place+0.01, 0).X-at.X)}
}

// castRegrouping walks everyone straight to their new place. At rest, that is
// their own.
func (s *scene) castRegrouping(frame play.Frame) {
	before, after := frame.Before.Position.(ring.Ring), frame.After.Position.(ring.Ring)
	seatsBefore, seatsAfter := before.Seats(), after.Seats()
	for person := range s.people + 1 {
		from, a := s.placed(person, before, seatsBefore), s.placed(person, after, seatsAfter)
		if from.ground != a.ground {
			a.facing = math.Copysign(1, a.ground.X-from.ground.X)
			a.upright = max(paint.Lerp(from.upright, a.upright, frame.T), min(1, paint.Arc(frame.T)*3))
			a.ground, a.swing = from.ground.Toward(a.ground, paint.Ease(frame.T)), math.Sin(frame.T*4*math.Pi)
		}
		seat := slices.Index(seatsAfter, person)
		a.ground.X += frame.Wobble(seat+1) * s.cell * 0.08
		a.lift = frame.Bounce(max(seat, 0), s.people) * 0.3
		s.cast = append(s.cast, a)
	}
}

// castDrop shows a move of which the share run has been run.
func (s *scene) castDrop(picture *paint.Picture, frame play.Frame, run float64) {
	before, seat := frame.Before.Position.(ring.Ring), play.MustNumber(frame.Move)-1
	seats, lap := before.Seats(), float64(s.people)
	distance := float64(frame.After.Spent - frame.Before.Spent)
	start, toDrop := float64(before.At()-1), distance-lap
	// pastDrop is in laps: below 0 on the way to the seat, 1 when back at it.
	pastDrop, sitting := (run*distance-toDrop)/lap, paint.Ease(paint.Phase(frame.T, lapEnd, 1))
	s.drawTrail(picture, start, run*distance, 1-sitting)

	for i, person := range seats {
		if i != seat {
			s.cast = append(s.cast, actor{person: person, ground: s.seat(i).Add(frame.Wobble(i+1)*s.cell*0.08, 0)})
		}
	}

	runner := s.onTrack(before.Runner(), start+run*distance)
	runner.swing = math.Sin(run*distance/lap*14*math.Pi) * min(1, paint.Arc(run)*6)
	runner.ground, runner.upright = runner.ground.Toward(s.seat(seat), sitting), 1-sitting
	runner.lift, runner.carries = paint.Arc(sitting)*0.2, pastDrop <= 0

	// The chaser starts late, and so ends the lap as the runner sits down.
	rising := paint.Ease(paint.Phase(pastDrop, 0.1, 0.24))
	chase := paint.Phase(pastDrop, 0.24, 1)*0.88 + paint.Phase(frame.T, lapEnd, 1)*0.12
	chaser := s.onTrack(seats[seat], float64(seat)+chase*lap)
	chaser.swing = math.Sin(chase*14*math.Pi) * min(1, paint.Arc(chase)*6)
	chaser.ground, chaser.upright = s.seat(seat).Toward(chaser.ground, rising), rising
	chaser.lift, chaser.carries = paint.Arc(rising)*0.25, rising == 1
	s.cast = append(s.cast, runner, chaser)

	if !runner.carries && !chaser.carries {
		fall := paint.Phase(pastDrop, 0, 0.1)
		at := s.track(float64(seat), 0).Add(math.Sin(fall*2*math.Pi)*s.cell*0.08, -(1-fall)*s.cell*0.45)
		picture.Put(s.handkerchief, paint.At(at).Scale(1.2, paint.Lerp(1.2, 0.9, fall)).Turn(fall*2))
	}
}

// drawTrail leaves a dot for each part of the way and a large one for each
// seat passed. It spirals outwards so that a second lap stays visible.
func (s *scene) drawTrail(picture *paint.Picture, start, run, opacity float64) {
	perSeat := max(2, 48/s.people)
	for i := 0; float64(i) <= run*float64(perSeat); i++ {
		along, radius := float64(i)/float64(perSeat), 0.04
		if i%perSeat == 0 {
			radius = 0.085
		}
		picture.Dot(s.track(start+along, (s.laps(along)-0.75)*0.2), radius*s.cell, paint.Pick(s.dark, paint.Berry, paint.Honey).Fade(opacity))
	}
}

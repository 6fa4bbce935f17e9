package scene

import (
	"math"
	"sort"

	"hopdropflip/game/internal/paint"
)

// Times in a drop's animation, from 0 to 1.
const (
	// The runner is back at the seat at lapEnd, and is sitting on it at seated.
	// What is left is for joining hands.
	lapEnd, seated = 0.82, 0.92
)

// How far the runner is into the lap after the drop, from 0 to 1.
const (
	// The handkerchief has landed, and the sitter has let go of all hands.
	clothLanded = 0.1
	// The sitter is on the track and has picked it up.
	chaseStart = 0.24
)

const stridesPerLap = 7

func (d Drop) distance() float64 { return float64(d.People + d.Walk) }

func (d Drop) laps() float64 { return d.distance() / float64(d.People) }

// run is the share of the distance that has been run at a time. The runner
// gathers pace and slows down, but is mostly even.
func (d Drop) run(t float64) float64 {
	const easing = 0.45
	t = paint.Phase(t, 0, lapEnd)
	return paint.Lerp(t, paint.Ease(t), easing)
}

// pastDrop is in laps: below 0 on the way to the seat, and 1 when back at it.
func (d Drop) pastDrop(t float64) float64 {
	return (d.run(t)*d.distance() - float64(d.Walk)) / float64(d.People)
}

// timeAt is the inverse of pastDrop.
func (d Drop) timeAt(pastDrop float64) float64 {
	const instants = 1000
	first := sort.Search(instants, func(i int) bool { return d.pastDrop(float64(i)/instants) >= pastDrop })
	return float64(first) / instants
}

// legSwing is the stride of someone who has run a share of that many laps. It
// dies away at both ends.
func legSwing(share, laps float64) float64 {
	const quickness = 6
	return math.Sin(share*laps*stridesPerLap*2*math.Pi) * min(1, paint.Arc(share)*quickness)
}

// Seconds is how long the drop takes at normal speed.
func (d Drop) Seconds() float64 {
	const toStartAndSit, perLap = 1.0, 1.5
	return toStartAndSit + perLap*d.laps()
}

// Moments are the times, from 0 to 1, at which things happen during a drop.
type Moments struct {
	ClothFalls, SitterRises, RunnerSits, HandsJoin float64
	Footsteps                                      []float64
}

// Moments gives those of the drop.
func (d Drop) Moments() Moments {
	m := Moments{ClothFalls: d.timeAt(0), SitterRises: d.timeAt(clothLanded), RunnerSits: seated, HandsJoin: (seated + 1) / 2}
	for step := range int(d.laps() * stridesPerLap) {
		m.Footsteps = append(m.Footsteps, d.timeAt(1-d.laps()+(float64(step)+0.5)/stridesPerLap))
	}
	return m
}

// castDrop poses everyone for an instant of a move, and draws what lies on the track.
func (s *Scene) castDrop(picture *paint.Picture, frame Frame) {
	const hop = 0.2
	d, before := *frame.Drop, frame.Before
	run, pastDrop := d.run(frame.T), d.pastDrop(frame.T)
	sitting := paint.Ease(paint.Phase(frame.T, lapEnd, seated))
	s.drawWay(picture, d, run*d.distance(), 1-sitting)

	letGo, joining := paint.Phase(pastDrop, 0, clothLanded), paint.Phase(frame.T, seated, 1)
	for seat, person := range before.Children {
		s.holds[seat] = hold(before.Joined[seat], frame.After.Joined[seat], letGo, joining)
		if seat != d.Seat {
			s.cast = append(s.cast, s.sitter(person, seat))
		}
	}

	runner := s.onTrack(before.Runner, d.Seat, float64(d.Start)+run*d.distance())
	runner.swing = legSwing(run, d.laps())
	runner.ground = runner.ground.Toward(s.seat(d.Seat), sitting)
	runner.upright = 1 - sitting
	runner.lift = paint.Arc(sitting) * hop
	runner.carries = pastDrop <= 0

	// The chaser starts late, and so ends the lap as the runner sits down.
	rising := paint.Ease(paint.Phase(pastDrop, clothLanded, chaseStart))
	chase := paint.Phase(frame.T, d.timeAt(chaseStart), 1)
	chaser := s.onTrack(before.Children[d.Seat], d.Seat, float64(d.Seat)+chase*float64(s.people))
	chaser.swing = legSwing(chase, 1)
	chaser.ground = s.seat(d.Seat).Toward(chaser.ground, rising)
	chaser.upright = rising
	// This hop is lower, so that one at the top stays on the stage.
	chaser.lift = paint.Arc(rising) * hop / 2
	chaser.carries = rising == 1
	s.cast = append(s.cast, runner, chaser)

	if !runner.carries && !chaser.carries {
		s.drawFallingCloth(picture, d.Seat, paint.Phase(pastDrop, 0, clothLanded))
	}
}

// drawFallingCloth lets the handkerchief flutter down behind a seat as fall goes to 1.
func (s *Scene) drawFallingCloth(picture *paint.Picture, seat int, fall float64) {
	const height, drift, tilt = 0.3, 0.08, 0.5
	sway := math.Sin(fall * 2 * math.Pi)
	at := s.track(float64(seat), 0).Add(sway*drift*s.cell, -(1-fall)*height*s.cell)
	picture.Put(s.lyingCloth, paint.At(at).Turn(sway*tilt))
}

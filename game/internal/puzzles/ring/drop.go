package ring

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/sound"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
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

// drop is a move: walk seats from the place start to the seat, and then a lap.
// Both are indexed from 0.
type drop struct {
	people, start, seat, walk int
}

func newDrop(before ring.Ring, seat int) drop {
	people, start := len(before.Seats()), before.At()-1
	return drop{people: people, start: start, seat: seat, walk: (seat - start + people) % people}
}

func dropOf(before solver.Position, move string) drop {
	return newDrop(before.(ring.Ring), play.MustNumber(move)-1)
}

func (d drop) distance() float64 { return float64(d.people + d.walk) }

func (d drop) laps() float64 { return d.distance() / float64(d.people) }

// run is the share of the distance that has been run at a time. The runner
// gathers pace and slows down, but is mostly even.
func (d drop) run(t float64) float64 {
	const easing = 0.45
	t = paint.Phase(t, 0, lapEnd)
	return paint.Lerp(t, paint.Ease(t), easing)
}

// pastDrop is in laps: below 0 on the way to the seat, and 1 when back at it.
func (d drop) pastDrop(t float64) float64 {
	return (d.run(t)*d.distance() - float64(d.walk)) / float64(d.people)
}

// timeAt is the inverse of pastDrop.
func (d drop) timeAt(pastDrop float64) float64 {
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

func (mode) Seconds(before solver.Position, move string) float64 {
	const toStartAndSit, perLap = 1.0, 1.5
	return toStartAndSit + perLap*dropOf(before, move).laps()
}

func (mode) Cues(before solver.Position, move string) []play.Cue {
	d := dropOf(before, move)
	cues := []play.Cue{
		{At: d.timeAt(0), Sound: sound.Sound{{Wave: sound.Sine, FromHz: 880, ToHz: 440, Seconds: 0.18, Volume: 0.06}}},
		{At: d.timeAt(clothLanded), Sound: sound.Sound{{Wave: sound.Triangle, FromHz: 330, ToHz: 620, Seconds: 0.12, Volume: 0.08}}},
		{At: seated, Sound: sound.Sound{{Wave: sound.Sine, FromHz: 190, ToHz: 90, Seconds: 0.14, Volume: 0.14}}},
	}
	footHz := [...]float64{230, 270}
	steps := int(d.laps() * stridesPerLap)
	for step := range steps {
		hz := footHz[step%len(footHz)]
		at := d.timeAt(1 - d.laps() + (float64(step)+0.5)/stridesPerLap)
		cues = append(cues, play.Cue{At: at, Sound: sound.Sound{{Wave: sound.Triangle, FromHz: hz, ToHz: hz * 0.6, Seconds: 0.05, Volume: 0.05}}})
	}
	after, _, _ := before.Play(move)
	seats := after.(ring.Ring).Seats()
	// A win has a sound of its own.
	if !after.Solved() && (joined(seats, d.seat) || joined(seats, d.seat+d.people-1)) {
		cues = append(cues, play.Cue{At: (seated + 1) / 2, Sound: sound.Sound{
			{Wave: sound.Sine, FromHz: 784, ToHz: 784, Seconds: 0.2, Volume: 0.08},
			{Wave: sound.Sine, FromHz: 1175, ToHz: 1175, Delay: 0.08, Seconds: 0.28, Volume: 0.07},
		}})
	}
	slices.SortStableFunc(cues, func(a, b play.Cue) int { return cmp.Compare(a.At, b.At) })
	return cues
}

// castDrop poses everyone for an instant of a move, and draws what lies on the track.
func (s *scene) castDrop(picture *paint.Picture, frame play.Frame) {
	const hop = 0.2
	before, after := frame.Before.Position.(ring.Ring), frame.After.Position.(ring.Ring)
	d, seats, seatsAfter := dropOf(before, frame.Move), before.Seats(), after.Seats()
	run, pastDrop := d.run(frame.T), d.pastDrop(frame.T)
	sitting := paint.Ease(paint.Phase(frame.T, lapEnd, seated))
	s.drawWay(picture, d, run*d.distance(), 1-sitting)

	letGo, joining := paint.Phase(pastDrop, 0, clothLanded), paint.Phase(frame.T, seated, 1)
	for seat, person := range seats {
		s.holds[seat] = hold(joined(seats, seat), joined(seatsAfter, seat), letGo, joining)
		if seat != d.seat {
			s.cast = append(s.cast, s.sitter(person, seat))
		}
	}

	runner := s.onTrack(before.Runner(), d.seat, float64(d.start)+run*d.distance())
	runner.swing = legSwing(run, d.laps())
	runner.ground = runner.ground.Toward(s.seat(d.seat), sitting)
	runner.upright = 1 - sitting
	runner.lift = paint.Arc(sitting) * hop
	runner.carries = pastDrop <= 0

	// The chaser starts late, and so ends the lap as the runner sits down.
	rising := paint.Ease(paint.Phase(pastDrop, clothLanded, chaseStart))
	chase := paint.Phase(frame.T, d.timeAt(chaseStart), 1)
	chaser := s.onTrack(seats[d.seat], d.seat, float64(d.seat)+chase*float64(s.people))
	chaser.swing = legSwing(chase, 1)
	chaser.ground = s.seat(d.seat).Toward(chaser.ground, rising)
	chaser.upright = rising
	// This hop is lower, so that one at the top stays on the stage.
	chaser.lift = paint.Arc(rising) * hop / 2
	chaser.carries = rising == 1
	s.cast = append(s.cast, runner, chaser)

	if !runner.carries && !chaser.carries {
		s.drawFallingCloth(picture, d.seat, paint.Phase(pastDrop, 0, clothLanded))
	}
}

// drawFallingCloth lets the handkerchief flutter down behind a seat as fall goes to 1.
func (s *scene) drawFallingCloth(picture *paint.Picture, seat int, fall float64) {
	const height, drift, tilt = 0.3, 0.08, 0.5
	sway := math.Sin(fall * 2 * math.Pi)
	at := s.track(float64(seat), 0).Add(sway*drift*s.cell, -(1-fall)*height*s.cell)
	picture.Put(s.lyingCloth, paint.At(at).Turn(sway*tilt))
}

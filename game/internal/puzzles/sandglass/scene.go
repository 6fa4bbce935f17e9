package sandglass

import (
	"math"
	"slices"
	"strconv"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// In a minute, sand falls until this time, and then the glasses turn.
const fallEnd = 0.42

type scene struct {
	layout
	dark  bool
	art   paint.Sheet
	face  paint.Oval
	looks []look // by capacity, from 1
	hand  *paint.Sprite
}

// Seconds implements play.Pacer.
func (Puzzle) Seconds(_ solver.Position, move string) float64 {
	if move == tick {
		return 1.05
	}
	return 0.8
}

// Scene implements play.Puzzle.
func (Puzzle) Scene(start solver.Position, size paint.Point, dark bool) play.Scene {
	s := &scene{layout: arrange(len(tableOf(start).Order()), size), dark: dark, art: paint.ReadSheet(assets.Art("sandglass"))}
	s.face = s.dial()
	for capacity := 1; capacity <= s.glasses; capacity++ {
		s.looks = append(s.looks, s.newLook(capacity))
	}
	s.hand = s.art.Sprite(s.cell/260, nil, "hand")
	return s
}

// Draw implements play.Scene.
func (s *scene) Draw(picture *paint.Picture, frame play.Frame) {
	before, after := tableOf(frame.Before.Position), tableOf(frame.After.Position)
	if frame.Move == tick {
		s.drawMinute(picture, frame, before, after)
		return
	}
	s.drawDial(picture, after, float64(after.Marker()-1), after.Minute())
	order, later, sand, sandLater := before.Order(), after.Order(), before.Sand(), after.Sand()
	// Glasses that travel are drawn last, above the others.
	for _, travelling := range [...]bool{false, true} {
		for from, capacity := range order {
			to := slices.Index(later, capacity)
			if (to != from) != travelling {
				continue
			}
			t := paint.Ease(frame.T)
			g := glass{capacity: capacity, foot: s.foot(from).Toward(s.foot(to), t), sand: paint.Lerp(float64(sand[from]), float64(sandLater[to]), t)}
			g.foot.X += frame.Wobble(to+1) * s.cell * 0.06
			g.lift = frame.Bounce(to, s.glasses) * 0.2
			if travelling {
				// The two of a swap pass each other at different heights.
				g.lift = paint.Arc(frame.T) * (0.3 + math.Copysign(0.15, float64(to-from)))
			} else if frame.Selected == to+1 {
				g.lift, g.tilt = 0.1, -0.12
			}
			s.drawGlass(picture, g)
		}
	}
}

func (s *scene) drawMinute(picture *paint.Picture, frame play.Frame, before, after sandglass.Table) {
	m := minuteBetween(before, after)
	fall, turn := paint.Phase(frame.T, 0, fallEnd), paint.Phase(frame.T, fallEnd, 0.96)
	if after.Finished() {
		fall, turn = frame.T, 0
	}
	shown, elapsed := before, before.Minute()
	if fall == 1 {
		elapsed++
	}
	if turn == 1 {
		shown = after
	}
	s.drawDial(picture, shown, float64(before.Marker()-1)+paint.Ease(paint.Phase(turn, 0.6, 1)), elapsed)
	for i, capacity := range before.Order() {
		g := glass{capacity: capacity, foot: s.foot(i).Add(frame.Wobble(i+1)*s.cell*0.06, 0)}
		g.sand, g.streams = paint.Lerp(float64(m.start[i]), float64(m.fallen[i]), fall), m.start[i] > 0 && fall < 1
		if m.turned[i] {
			g.turn, g.lift = paint.Ease(paint.Phase(turn, 0.1, 0.9)), min(1, paint.Arc(turn)*1.6)*0.13
		}
		s.drawGlass(picture, g)
	}
}

// drawDial shows the minute, the marker, and an arc along the places that t
// turns next.
func (s *scene) drawDial(picture *paint.Picture, t sandglass.Table, marker float64, minute int) {
	small := min(s.face.RX, s.face.RY)
	band := min(s.cell*0.26, small*0.42)
	rim := func(place float64) paint.Point { return s.face.At(s.laps(place), -band*0.62) }
	if turning := t.Turning(); len(turning) > 0 {
		from, steps := float64(turning[0]-1), 72/s.glasses
		for i := 0; i <= (len(turning)-1)*steps; i++ {
			at := rim(from + float64(i)/float64(steps))
			picture.Dot(at, band/2, paint.Honey)
			if i > 0 {
				picture.Segment(rim(from+float64(i-1)/float64(steps)), at, band, paint.Honey)
			}
		}
		for _, place := range turning {
			picture.Shadow(s.foot(place-1), s.cell*0.56, s.cell*0.24, 0xffe27aff)
		}
		tip := s.face.At(s.laps(marker), -band*0.08)
		picture.Put(s.hand, paint.At(tip).Turn(tip.Heading(s.places.At(s.laps(marker), 0))))
	}
	for i := range s.glasses {
		picture.Label(strconv.Itoa(i+1), rim(float64(i)), max(band*0.52, 7), paint.Ink)
	}
	text := strconv.Itoa(minute)
	picture.Label(text, s.face.Centre, (small-band*1.15)*min(1.05, 2/float64(len(text))), paint.Berry)
}

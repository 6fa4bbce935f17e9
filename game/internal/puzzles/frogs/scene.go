package frogs

import (
	"math"
	"strconv"
	"strings"

	"hopdropflip/assets"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
)

// A hop leaves the stone and lands again at these times.
const (
	takeOff   = 0.16
	touchDown = 0.74
)

type poses struct{ sitting, leaping *paint.Sprite }

type scene struct {
	layout
	dark             bool
	art              paint.Sheet
	spotted, striped poses
	ripple           *paint.Sprite
}

// Seconds implements play.Pacer.
func (Puzzle) Seconds(before solver.Position, move string) float64 {
	if hopOf(before, move).jumps() {
		return 0.95
	}
	return 0.75
}

// Scene implements play.Puzzle.
func (Puzzle) Scene(start solver.Position, size paint.Point, dark bool) play.Scene {
	s := &scene{layout: arrange(len(start.String()), size), dark: dark, art: paint.ReadSheet(assets.Art("frogs"))}
	unit := s.cell / 100
	family := func(marking string, palette paint.Palette) poses {
		return poses{s.art.Sprite(unit, palette, "frog-sit", marking+"-sit"), s.art.Sprite(unit, palette, "frog-leap", marking+"-leap")}
	}
	// One family is light with dark spots, the other dark with light stripes.
	s.spotted = family("spots", paint.Palette{"skin": 0x9bd64cff, "deep": 0x4b9130ff, "belly": 0xf6f8c8ff, "mark": 0x2f7030ff})
	s.striped = family("stripes", paint.Palette{"skin": 0xde532eff, "deep": 0xa5361fff, "belly": 0xffd9a3ff, "mark": 0xfff0ccff})
	s.ripple = s.art.Sprite(unit, nil, "ripple")
	return s
}

// Draw implements play.Scene.
func (s *scene) Draw(picture *paint.Picture, frame play.Frame) {
	for i, at := range s.stones {
		picture.Label(strconv.Itoa(i+1), at.Add(0, s.cell*0.2), max(s.cell*0.13, 8), paint.Ink)
	}
	before := frame.Before.Position.String()
	if frame.Move == "" {
		s.drawRegrouping(picture, frame, before, frame.After.Position.String())
		return
	}
	h := hopOf(frame.Before.Position, frame.Move)
	s.drawRipple(picture, h.to-1, paint.Phase(frame.T, touchDown, 1))
	for i := range before {
		if before[i] != '_' && i != h.from-1 {
			s.drawSitting(picture, before[i], i, frame.Wobble(i+1), 0)
		}
	}
	s.drawHop(picture, h, frame.T)
}

// drawRegrouping sends each frog to the stone that the same-numbered member of
// its family has afterwards. At rest, that is its own.
func (s *scene) drawRegrouping(picture *paint.Picture, frame play.Frame, before, after string) {
	var nextSpotted, nextStriped int
	for from := range before {
		family, next := before[from], &nextSpotted
		if family == '_' {
			continue
		} else if family == 'R' {
			next = &nextStriped
		}
		to := *next + strings.IndexByte(after[*next:], family)
		*next = to + 1
		if to == from {
			s.drawSitting(picture, family, from, frame.Wobble(from+1), frame.Bounce(from, len(before)))
		} else {
			s.drawHop(picture, hop{from + 1, to + 1, family}, frame.T)
		}
	}
}

// look gives a family's sprites, and 1 or -1 for facing right or left at a stone.
func (s *scene) look(family byte, index int) (poses, float64) {
	if family == 'R' {
		return s.striped, -s.way(index)
	}
	return s.spotted, s.way(index)
}

func (s *scene) drawShadow(picture *paint.Picture, at paint.Point, height float64) {
	width := s.cell * 0.46 / (1 + height/s.cell)
	picture.Shadow(at.Add(0, -s.cell*0.01), width, width*0.24, paint.Shade)
}

func (s *scene) drawSitting(picture *paint.Picture, family byte, index int, wobble, bounce float64) {
	sprites, facing := s.look(family, index)
	at, height := s.stones[index], bounce*s.cell*0.4
	s.drawShadow(picture, at, height)
	picture.Put(sprites.sitting, paint.At(at.Add(wobble*s.cell*0.07, -height-s.cell*0.02)).Scale(facing, 1))
}

func (s *scene) drawSquashed(picture *paint.Picture, family byte, index int, squash float64) {
	sprites, facing := s.look(family, index)
	s.drawShadow(picture, s.stones[index], 0)
	picture.Put(sprites.sitting, paint.At(s.stones[index].Add(0, -s.cell*0.02)).Scale(facing*(1+squash*0.14), 1-squash*0.24))
}

func (s *scene) drawHop(picture *paint.Picture, h hop, t float64) {
	switch {
	case t < takeOff:
		s.drawSquashed(picture, h.family, h.from-1, paint.Ease(t/takeOff))
		return
	case t >= touchDown:
		s.drawSquashed(picture, h.family, h.to-1, paint.Arc(paint.Phase(t, touchDown, 0.94)))
		return
	}
	flight, peak := paint.Phase(t, takeOff, touchDown), 0.45
	from, to := s.stones[h.from-1], s.stones[h.to-1]
	ground := from.Toward(to, flight)
	if h.jumps() {
		// Round a bend, too, the way leads over the frog in between.
		over, middle := s.stones[(h.from+h.to)/2-1], from.Toward(to, 0.5)
		ground, peak = ground.Add((over.X-middle.X)*paint.Arc(flight), (over.Y-middle.Y)*paint.Arc(flight)), 0.98
	}
	sprites, facing := s.look(h.family, h.from-1)
	if flight > 0.5 {
		_, facing = s.look(h.family, h.to-1)
	}
	height := paint.Arc(flight) * peak * s.cell
	s.drawShadow(picture, ground, height)
	stretch := 1 + 0.1*math.Abs(flight*2-1)
	place := paint.At(ground.Add(0, -height-s.cell*0.3)).Scale(facing, 1).Turn((flight-0.42)*1.3*peak).Scale(stretch, 1/stretch)
	picture.Put(sprites.leaping, place.Move(0, s.cell*0.3))
}

func (s *scene) drawRipple(picture *paint.Picture, index int, t float64) {
	grown := paint.Lerp(0.72, 1.2, t)
	picture.Tinted(s.ripple, paint.At(s.stones[index].Add(0, s.cell*0.18)).Scale(grown, grown), paint.White.Fade(paint.Arc(t)*0.8))
}

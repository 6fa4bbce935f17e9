package hanoi

import (
	"strings"

	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
)

type scene struct {
	size paint.Point
	dark bool
	// colors has one for each disc, so a scene fits only its own setup.
	colors []paint.Color
}

// Scene implements play.Puzzle.
func (Puzzle) Scene(start solver.Position, size paint.Point, dark bool) play.Scene {
	s, discs := &scene{size: size, dark: dark}, len(start.String())
	for disc := range discs {
		s.colors = append(s.colors, paint.Rainbow(disc+1, discs))
	}
	return s
}

func (s *scene) column() float64    { return s.size.X / float64(len(pegs)) }
func (s *scene) thickness() float64 { return s.size.Y / float64(len(s.colors)+2) }

// Spots implements play.Scene.
func (s *scene) Spots() (spots []paint.Rect) {
	for i := range len(pegs) {
		spots = append(spots, paint.Rect{X: float64(i) * s.column(), W: s.column(), H: s.size.Y})
	}
	return spots
}

// Backdrop implements play.Scene.
func (s *scene) Backdrop(pen paint.Pen) {
	pen.Dusk(s.dark).Wash(0, s.size.Y+1, paint.Cream, paint.Honey)
}

func (s *scene) place(p solver.Position, disc int) paint.Point {
	peg := p.String()[disc : disc+1]
	below := strings.Count(p.String()[disc+1:], peg)
	return paint.Pt(s.Spots()[strings.Index(pegs, peg)].Centre().X, s.size.Y-float64(below+1)*s.thickness())
}

// Draw implements play.Scene.
func (s *scene) Draw(picture *paint.Picture, frame play.Frame) {
	for disc := range frame.After.Position.String() {
		at := s.place(frame.Before.Position, disc).Toward(s.place(frame.After.Position, disc), paint.Ease(frame.T))
		reach := s.column() / 2 * float64(disc+1) / float64(len(s.colors)+1)
		picture.Segment(at.Add(-reach, 0), at.Add(reach, 0), s.thickness(), s.colors[disc])
	}
}

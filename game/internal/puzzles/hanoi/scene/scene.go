// Package scene draws discs on pegs. A disc's id is its index, smallest first.
package scene

import "hopdropflip/game/internal/paint"

// Scene is laid out for one number of pegs and discs.
type Scene struct {
	pegs, discs int
	size        paint.Point
	dark        bool
}

// New lays them out on a stage of that size.
func New(pegs, discs int, size paint.Point, dark bool) Scene { return Scene{pegs, discs, size, dark} }

func (s Scene) column() float64    { return s.size.X / float64(s.pegs) }
func (s Scene) thickness() float64 { return s.size.Y / float64(s.discs+2) }

// Spots has a column for each peg.
func (s Scene) Spots() (spots []paint.Rect) {
	for i := range s.pegs {
		spots = append(spots, paint.Rect{X: float64(i) * s.column(), W: s.column(), H: s.size.Y})
	}
	return spots
}

// Backdrop paints the sky.
func (s Scene) Backdrop(pen paint.Pen) {
	pen.Dusk(s.dark).Wash(0, s.size.Y+1, paint.Cream, paint.Honey)
}

func (s Scene) place(pegs []int, disc int) paint.Point {
	level := 0
	for _, peg := range pegs[disc:] {
		if peg == pegs[disc] {
			level++
		}
	}
	return paint.Pt((float64(pegs[disc])-0.5)*s.column(), s.size.Y-float64(level)*s.thickness())
}

// Draw shows the discs at time t of their way from some pegs to others.
func (s Scene) Draw(picture *paint.Picture, before, after []int, t float64) {
	for disc := range s.discs {
		at := s.place(before, disc).Toward(s.place(after, disc), paint.Ease(t))
		reach := s.column() / 2 * float64(disc+1) / float64(s.discs+1)
		picture.Segment(at.Add(-reach, 0), at.Add(reach, 0), s.thickness(), paint.Rainbow(disc+1, s.discs))
	}
}

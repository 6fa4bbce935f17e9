package paint

import "math"

// Bounds is a box round all that the stamp draws.
func (s Stamp) Bounds() Rect {
	width := s.Size * float64(len(s.Text))
	box := Rect{-width / 2, -s.Size * 0.6, width, s.Size * 1.2}
	if s.Sprite != nil {
		box = s.Sprite.Box
	}
	m := s.Place
	centre := m.Apply(Point{box.X + box.W/2, box.Y + box.H/2})
	w, h := math.Abs(m.A)*box.W+math.Abs(m.C)*box.H, math.Abs(m.B)*box.W+math.Abs(m.D)*box.H
	return Rect{centre.X - w/2, centre.Y - h/2, w, h}
}

func (r Rect) union(other Rect) Rect {
	if r.W == 0 {
		return other
	}
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.X+r.W, other.X+other.W) - x, max(r.Y+r.H, other.Y+other.H) - y}
}

// Difference is a box outside which two pictures look the same. It has no
// width if they are the same everywhere.
//
// It walks both lists together. Stamps that it pairs up are equal and in the
// same order, so only the others can change a pixel.
func Difference(old, now []Stamp) Rect {
	// Looking no further ahead than this may only make the box larger.
	const reach = 32
	var box Rect
	for _, stamp := range now {
		found := -1
		for i := 0; i < min(reach, len(old)) && found < 0; i++ {
			if old[i] == stamp {
				found = i
			}
		}
		if found < 0 {
			box = box.union(stamp.Bounds())
			continue
		}
		for _, gone := range old[:found] {
			box = box.union(gone.Bounds())
		}
		old = old[found+1:]
	}
	for _, gone := range old {
		box = box.union(gone.Bounds())
	}
	return box
}

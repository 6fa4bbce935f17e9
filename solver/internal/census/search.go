// Package census finds the orders of sandglasses that finish after minute 2.
package census

import "slices"

// MaxGlasses is the largest size that a Search takes.
const MaxGlasses = 14

// Search is the prepared search for one size.
type Search struct{ n int }

// NewSearch prepares the search for 1 to MaxGlasses glasses.
func NewSearch(n int) *Search { return &Search{n} }

// Slices gives the number of independent parts of the search.
func (s *Search) Slices() int {
	if s == nil || s.n < 3 {
		return 0
	}
	return s.n * s.n
}

// Run calls found for each order in one slice, with its finishing minute.
func (s *Search) Run(slice int, found func(order Order, minute int)) {
	order := []int{slice/s.n + 1, slice%s.n + 1}
	if order[0] != order[1] && order[0] != s.n {
		s.extend(slices.Grow(order, s.n), found)
	}
}

func (s *Search) extend(order []int, found func(Order, int)) {
	n := s.n
	if len(order) < n {
		for c := 1; c <= n; c++ {
			if !slices.Contains(order, c) {
				s.extend(append(order, c), found)
			}
		}
		return
	}
	var sand, before [MaxGlasses]int
	copy(sand[:], order)
	for minute := 0; minute%(2*n) != 0 || sand != before; minute++ {
		if minute%(2*n) == 0 {
			before = sand
		}
		finished := true
		for i, top := range sand[:n] {
			finished = finished && top == 1
			sand[i] = max(0, top-1)
		}
		if finished {
			if minute > 1 {
				found(Pack(order), minute+1)
			}
			return
		}
		for i := range order[minute%n] {
			place := (minute + i) % n
			sand[place] = order[place] - sand[place]
		}
	}
}

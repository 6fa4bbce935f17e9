// Package search values positions by a breadth-first search back from the wins,
// for any rules under which each move costs 1. Rules that can number their
// positions use a Search. Explore numbers them for those that cannot.
package search

import (
	"math"
	"math/big"
)

// Space is a set of positions of type S, which should be small.
type Space[S any] interface {
	// Size counts the positions, and Number gives each its own from 0.
	Size() int
	Number(S) int
	// AppendPrevious appends each position from which a move leads to this one.
	AppendPrevious(list []S, to S) []S
}

// Distances holds, by a position's number, one more than its fewest moves to a
// win, or 0 if it is lost.
type Distances []uint16

// Of gives the fewest moves to a win, if there is one.
func (d Distances) Of(number int) (moves int, winnable bool) {
	return max(0, int(d[number])-1), d[number] != 0
}

// Search can be run in slices. It takes two bytes for each position of the
// space, and holds only those of two distances at a time.
type Search[S any] struct {
	space     Space[S]
	distances Distances
	// The positions of layer, from index at, have yet to be stepped back from.
	// Further gathers those that this meets, whose entry in distances is mark.
	layer, further []S
	at             int
	mark           uint16
	visited        int
}

// Begin prepares the search.
func Begin[S any](space Space[S], wins []S) *Search[S] {
	s := &Search[S]{space: space, distances: make(Distances, space.Size()), mark: 1}
	s.meet(wins)
	return s
}

func (s *Search[S]) meet(positions []S) {
	for _, position := range positions {
		if distance := &s.distances[s.space.Number(position)]; *distance == 0 {
			*distance = s.mark
			s.further = append(s.further, position)
		}
	}
}

// Advance steps back from at most that many positions, and reports whether the
// search is over.
func (s *Search[S]) Advance(positions int) (done bool) {
	var previous []S
	for range positions {
		if s.at == len(s.layer) {
			if len(s.further) == 0 {
				return true
			}
			s.nextLayer()
		}
		previous = s.space.AppendPrevious(previous[:0], s.layer[s.at])
		s.meet(previous)
		s.at++
		s.visited++
	}
	return false
}

func (s *Search[S]) nextLayer() {
	if s.mark == math.MaxUint16 {
		panic("search: a distance does not fit two bytes")
	}
	s.layer, s.further = s.further, s.layer[:0]
	s.at = 0
	s.mark++
}

// Visited counts the positions that it has stepped back from. It never visits a lost one.
func (s *Search[S]) Visited() int { return s.visited }

// Finish runs what is left of the search.
func (s *Search[S]) Finish() Distances {
	s.Advance(math.MaxInt)
	return s.distances
}

// Ways counts the shortest lines from a position that is so many moves from a
// win. AppendBest appends the position after each best move.
func Ways[S comparable](from S, moves int, appendBest func(list []S, from S) []S) *big.Int {
	layer, nearer := newWays[S](), newWays[S]()
	layer.add(from, big.NewInt(1))
	var best []S
	for range moves {
		nearer.empty()
		for i, position := range layer.positions {
			best = appendBest(best[:0], position)
			for _, next := range best {
				nearer.add(next, layer.counts[i])
			}
		}
		layer, nearer = nearer, layer
	}
	total := new(big.Int)
	for i := range layer.positions {
		total.Add(total, layer.counts[i])
	}
	return total
}

// ways holds the number of lines to each position at one distance. Emptied, it
// keeps its big numbers for the next.
type ways[S comparable] struct {
	positions []S
	counts    []*big.Int
	index     map[S]int
}

func newWays[S comparable]() *ways[S] { return &ways[S]{index: map[S]int{}} }

func (w *ways[S]) empty() {
	w.positions = w.positions[:0]
	clear(w.index)
}

func (w *ways[S]) add(position S, lines *big.Int) {
	if i, known := w.index[position]; known {
		w.counts[i].Add(w.counts[i], lines)
		return
	}
	i := len(w.positions)
	w.index[position] = i
	w.positions = append(w.positions, position)
	if i == len(w.counts) {
		w.counts = append(w.counts, new(big.Int))
	}
	w.counts[i].Set(lines)
}

// Package backtrack is the way a computer would find the best routes if it knew
// only the rules: depth first, turning back at the best distance so far. The
// lesson shows and counts it; no answer of the page depends on it.
package backtrack

import (
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

// Outcome is what the search makes of a position.
type Outcome int

// The outcomes.
const (
	// Deeper goes on from the position.
	Deeper Outcome = iota
	// Cut turns back, because the position cannot end within the limit.
	Cut
	// Solved is a route within the limit, whose distance is the limit from now on.
	Solved
)

// Visit is one position that the search has looked at.
type Visit struct {
	// Drops counts the moves that led to it, of which Move is the last.
	Drops    int
	Move     string
	Distance int
	Outcome  Outcome
}

// Search tries the seats in order. It cuts only what is over the limit, so it
// finds every best route.
type Search struct {
	// Limit is the best distance so far, and Routes counts those that have it.
	Limit, Routes int
	Visited       int

	bounded bool
	path    []fork
}

// fork is a position on the way to the one in hand.
type fork struct {
	position solver.Position
	distance int
	moves    []string
	tried    int
}

// New stands before the ordered start. If bounded, the search also cuts where
// the distance and AtLeast together are over the limit.
//
// Without a limit the first branch might never end, so it begins with a safe
// guess: the obvious plan and one lap to spare.
func New(people int, bounded bool) (*Search, error) {
	start, err := ring.New(people)
	if err != nil {
		return nil, err
	}
	plan, err := ring.PairByPair(people)
	if err != nil {
		return nil, err
	}
	search := &Search{Limit: people, bounded: bounded, path: []fork{{position: start, moves: start.Moves()}}}
	var position solver.Position = start
	for _, move := range plan {
		var cost int
		if position, cost, err = position.Play(move); err != nil {
			return nil, err
		}
		search.Limit += cost
	}
	return search, nil
}

// Next visits one more position, if there is one.
func (s *Search) Next() (visit Visit, ok bool) {
	for len(s.path) > 0 && s.last().tried == len(s.last().moves) {
		s.path = s.path[:len(s.path)-1]
	}
	if len(s.path) == 0 {
		return Visit{}, false
	}
	from := s.last()
	move := from.moves[from.tried]
	from.tried++
	position, cost, _ := from.position.Play(move) // it is one of Moves
	visit = Visit{Drops: len(s.path), Move: move, Distance: from.distance + cost}
	s.Visited++

	switch {
	case visit.Distance > s.Limit, s.bounded && visit.Distance+AtLeast(position.(ring.Ring)) > s.Limit:
		visit.Outcome = Cut
	case position.Solved():
		visit.Outcome = Solved
		if visit.Distance < s.Limit {
			s.Limit = visit.Distance
			s.Routes = 0
		}
		s.Routes++
	default:
		s.path = append(s.path, fork{position: position, distance: visit.Distance, moves: position.Moves()})
	}
	return visit, true
}

func (s *Search) last() *fork { return &s.path[len(s.path)-1] }

// progress guesses the share that is done, as if all branches were alike.
func (s *Search) progress() (done float64) {
	share := 1.0
	for _, fork := range s.path {
		share /= float64(len(fork.moves))
		done += share * float64(max(fork.tried-1, 0))
	}
	return done
}

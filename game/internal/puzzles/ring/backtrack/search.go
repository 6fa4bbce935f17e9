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
	// choices is by the seat that the runner has left.
	choices map[int][]choice
}

// choice is a legal move and its price.
type choice struct {
	move string
	cost int
}

// fork is a position on the way to the one in hand.
type fork struct {
	position ring.Ring
	distance int
	choices  []choice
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
	search := &Search{Limit: people, bounded: bounded, choices: map[int][]choice{},
		path: []fork{{position: start, choices: choicesOf(start)}}}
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
	for len(s.path) > 0 && s.last().tried == len(s.last().choices) {
		s.path = s.path[:len(s.path)-1]
	}
	if len(s.path) == 0 {
		return Visit{}, false
	}
	from := s.last()
	chosen := from.choices[from.tried]
	from.tried++
	visit = Visit{Drops: len(s.path), Move: chosen.move, Distance: from.distance + chosen.cost}
	s.Visited++
	// Most visits end here, and are spared the making of a position.
	if visit.Distance > s.Limit {
		visit.Outcome = Cut
		return visit, true
	}

	next, _, _ := from.position.Play(chosen.move) // it is one of Moves
	switch position := next.(ring.Ring); {
	case s.bounded && visit.Distance+AtLeast(position) > s.Limit:
		visit.Outcome = Cut
	case position.Solved():
		visit.Outcome = Solved
		if visit.Distance < s.Limit {
			s.Limit = visit.Distance
			s.Routes = 0
		}
		s.Routes++
	default:
		s.path = append(s.path, fork{position: position, distance: visit.Distance, choices: s.choicesAt(position)})
	}
	return visit, true
}

// choicesAt asks the solver once for each seat: after the first drop, the moves
// and their prices depend only on where the runner stands.
func (s *Search) choicesAt(position ring.Ring) []choice {
	if s.choices[position.At()] == nil {
		s.choices[position.At()] = choicesOf(position)
	}
	return s.choices[position.At()]
}

func choicesOf(position ring.Ring) (choices []choice) {
	for _, move := range position.Moves() {
		_, cost, _ := position.Play(move) // it is one of Moves
		choices = append(choices, choice{move, cost})
	}
	return choices
}

func (s *Search) last() *fork { return &s.path[len(s.path)-1] }

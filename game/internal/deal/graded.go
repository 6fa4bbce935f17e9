package deal

import (
	"maps"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// A small size has few candidates, so most draws repeat one.
const drawsPerTry = 10

// Wish is what to deal.
type Wish struct {
	Puzzle *play.Puzzle
	// Mode must have Deals.
	Mode  *play.Mode
	Grade play.Grade
	// Query has the rules, and may name a size.
	Query play.Query
}

// Sized reports whether it names one.
func (w Wish) Sized() bool { return w.Query.Names(w.Mode.Deals.Sizes) }

// OfAnySize is the wish without that.
func (w Wish) OfAnySize() Wish {
	w.Query = maps.Clone(w.Query)
	for _, name := range w.Mode.Deals.Sizes {
		delete(w.Query, name)
	}
	return w
}

// Graded searches for a start, and of another size if it finds none of the size
// that is named. Staleness is 0 for a setup that is new to the player, and the less the better.
func Graded(wish Wish, seed uint64, staleness func(play.Setup) int) Search {
	s := &gradedSearch{seed: seed, staleness: staleness}
	s.begin(wish)
	return s
}

type gradedSearch struct {
	dealer
	wish      Wish
	seed      uint64
	staleness func(play.Setup) int
	resized   bool

	// freshest is the best so far, or nil.
	freshest *play.Setup
	err      error
}

func (s *gradedSearch) begin(wish Wish) {
	s.wish = wish
	s.dealer, s.err = newDealer(wish, s.seed)
}

func (s *gradedSearch) Step() (over bool) {
	spent := len(s.seen) >= s.deck.Tries || s.draws >= drawsPerTry*s.deck.Tries
	switch {
	case s.luck != nil:
		s.consider()
	case s.err != nil, s.freshest != nil && (spent || s.staleness(*s.freshest) == 0):
		return true
	case spent && s.wish.Sized():
		s.resized = true
		s.begin(s.wish.OfAnySize())
	case spent:
		s.err = words.Say("deal.none." + string(s.grade))
	default:
		if candidate := s.draw(); candidate != "" {
			s.take(candidate)
		}
	}
	return false
}

func (s *gradedSearch) consider() {
	chance, known := s.measure()
	if known && gradeOf(chance) == s.grade && (s.freshest == nil || s.staleness(s.inHand) < s.staleness(*s.freshest)) {
		s.freshest = new(s.inHand)
	}
}

func (s *gradedSearch) Result() (Deal, error) {
	if s.err != nil {
		return Deal{}, s.err
	}
	return Deal{Setup: *s.freshest, Resized: s.resized, Repeat: s.staleness(*s.freshest) > 0}, nil
}

package play

import (
	"hopdropflip/game/internal/calendar"
	"hopdropflip/solver"
)

// Grade is how hard a deal is. It is a word of links and of storage.
type Grade string

// The grades. Package deal tells them apart.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
)

// Grades lists them from easy to hard.
func Grades() []Grade { return []Grade{Easy, Medium, Hard} }

// Deals is what a mode supplies so that package deal can find its graded starts.
// Any change to the deals of a tab's first such mode changes the days' puzzles.
type Deals struct {
	// Sizes names the link parameters of which any one fixes a deal's size.
	Sizes []string
	// Deck gives candidates for a grade under a link's rules. They have the
	// size that the link names or, if it names none, sizes that suit the grade
	// and a phone. The query may be empty, or a whole setup's.
	Deck func(q Query, grade Grade) (Deck, error)
	// PlainPlan is the cost of playing a start by rote, if that wins at all.
	// It is never the best in a hard deal.
	PlainPlan func(start solver.Position) (cost int, wins bool)
	// Week, in a tab's first mode that has Deals, gives it a day's puzzle. It has
	// the longest odds of each day from Monday on: 20 is a luck of 1 in 20. A day's
	// are longer than the day before's, and it needs some 100 starts in between.
	Week [calendar.DaysInWeek]int
}

// Deck is a source of candidates. They may be solved, lost or of another grade.
type Deck struct {
	// Draw returns the link parameters of one, which select the mode, or "" to
	// pass. It spells a start in only one way, and is much quicker than solving it.
	Draw func(*Dice) string
	// Suits, if set, turns down a start that can be won but is dull or too long.
	Suits func(start solver.Position) bool
	// Tries is how many different ones to solve before giving up. The page stays
	// alive between two of them, but not during one.
	Tries int
}

// Dice are the only chance that a Deck may use. They are SplitMix64, written out
// so that neither a platform nor a release of Go can change a day's puzzle.
type Dice struct{ state uint64 }

// NewDice roll the same numbers for the same seed.
func NewDice(seed uint64) *Dice { return &Dice{seed} }

// Roll returns a number from 0 to n-1.
func (d *Dice) Roll(n int) int {
	d.state += 0x9e3779b97f4a7c15
	mixed := (d.state ^ d.state>>30) * 0xbf58476d1ce4e5b9
	mixed = (mixed ^ mixed>>27) * 0x94d049bb133111eb
	return int((mixed ^ mixed>>31) % uint64(n))
}

// Between returns a number from low to high.
func (d *Dice) Between(low, high int) int { return low + d.Roll(high-low+1) }

// Pick returns one of the choices.
func Pick[T any](dice *Dice, choices []T) T { return choices[dice.Roll(len(choices))] }

// Names reports whether the query has any of those parameters.
func (q Query) Names(parameters []string) bool {
	for _, name := range parameters {
		if q[name] != "" {
			return true
		}
	}
	return false
}

// Dealer is the mode that deals for one of the puzzle's: that one if it can, or
// else the first that can, or nil.
func (p *Puzzle) Dealer(mode *Mode) *Mode {
	for _, dealer := range append([]*Mode{mode}, p.Modes...) {
		if dealer.Deals != nil {
			return dealer
		}
	}
	return nil
}

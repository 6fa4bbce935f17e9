// Package deal finds graded starts and the day's puzzle among a mode's
// candidates. A search goes in short steps, so that it need not hold the page up.
// It counts those and never time, so every device finds the same.
package deal

import (
	"math/big"

	"hopdropflip/game/internal/play"
	"hopdropflip/solver/luck"
)

// Search looks for one start.
type Search interface {
	// Step solves one candidate or counts some of its luck, and reports whether the search is over.
	Step() (over bool)
	// Result is for when it is.
	Result() (Deal, error)
}

// Deal is what was found.
type Deal struct {
	Setup play.Setup
	// Resized says that none was found of the size that was named.
	Resized bool
	// Repeat says that none was found which is new to the player.
	Repeat bool
}

// The grades' borders, as odds: 20 is a luck of 1 in 20.
const (
	shortestOdds = 3
	easyOdds     = 20
	mediumOdds   = 200
)

func oneIn(odds int) *big.Rat { return big.NewRat(1, int64(odds)) }

// gradeOf is "" for a start that is too likely to be played well by chance.
func gradeOf(chance *big.Rat) play.Grade {
	switch {
	case chance.Cmp(oneIn(shortestOdds)) > 0:
		return ""
	case chance.Cmp(oneIn(easyOdds)) >= 0:
		return play.Easy
	case chance.Cmp(oneIn(mediumOdds)) >= 0:
		return play.Medium
	}
	return play.Hard
}

// dealer goes through a mode's deck for a grade.
type dealer struct {
	puzzle *play.Puzzle
	grade  play.Grade
	deck   play.Deck
	dice   *play.Dice
	seen   map[string]bool
	draws  int

	// luck counts that of the setup in hand, or is nil.
	luck   *luck.Counter
	inHand play.Setup
}

func newDealer(wish Wish, seed uint64) (dealer, error) {
	deck, err := wish.Mode.Deals.Deck(wish.Query, wish.Grade)
	return dealer{puzzle: wish.Puzzle, grade: wish.Grade, deck: deck, dice: play.NewDice(seed), seen: map[string]bool{}}, err
}

// draw gives the next candidate, or "" for a pass or one that it has given before.
func (d *dealer) draw() string {
	d.draws++
	candidate := d.deck.Draw(d.dice)
	if candidate == "" || d.seen[candidate] {
		return ""
	}
	d.seen[candidate] = true
	return candidate
}

// take begins to count a candidate's luck, unless a cheaper test shows it unfit to deal.
func (d *dealer) take(candidate string) {
	setup, err := d.puzzle.Open(play.ReadQuery(candidate))
	if err != nil || d.puzzle.LevelOf(setup.Query) >= 0 || setup.Start.Solved() {
		return
	}
	best := play.Judge(setup.Start)
	if !best.Solvable || d.deck.Suits != nil && !d.deck.Suits(setup.Start) {
		return
	}
	if d.grade == play.Hard {
		if cost, wins := setup.Mode.Deals.PlainPlan(setup.Start); wins && cost == best.Cost {
			return
		}
	}
	d.inHand = setup
	d.luck = luck.NewCounter(setup.Start)
}

// measure counts on, and gives the luck of the setup in hand once that is known.
func (d *dealer) measure() (chance *big.Rat, known bool) {
	const positionsInStep = 200
	chance, err := d.luck.Step(positionsInStep)
	if chance != nil || err != nil {
		d.luck = nil
	}
	return chance, chance != nil
}

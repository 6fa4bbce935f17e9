package play

import (
	"sort"

	"hopdropflip/solver"
)

// Judge is the solver's verdict. Every setup that Open accepts is within the
// solver's limits, so an error is a fault of the program.
func Judge(p solver.Position) solver.Verdict {
	verdict, err := p.Verdict()
	if err != nil {
		panic("play: the page allows a position that the solver refuses: " + err.Error())
	}
	return verdict
}

// Par is the verdict on the start.
func (g *Game) Par() solver.Verdict { return g.verdictAt(0) }

// Verdict is the verdict on the player's position.
func (g *Game) Verdict() solver.Verdict { return g.verdictAt(g.At()) }

// Lost reports whether the goal is out of reach from where the player stands.
func (g *Game) Lost() bool { return !g.Verdict().Solvable }

// LastWinnable counts the moves up to the last position, at or before the
// player's, that can be won. It is -1 if the start cannot be.
func (g *Game) LastWinnable() int {
	// All that follows a lost position is lost, so the line can be bisected.
	return sort.Search(g.At()+1, func(i int) bool { return !g.verdictAt(i).Solvable }) - 1
}

// Value is what a move costs beyond the best one.
type Value struct {
	Extra int
	Loses bool
}

func valueOf(before solver.Verdict, cost int, after solver.Verdict) Value {
	if !after.Solvable {
		return Value{Loses: true}
	}
	return Value{Extra: cost + after.Cost - before.Cost}
}

// Values returns a function that gives the true value of each move from the
// player's position, or false for one that is not legal.
func (g *Game) Values() func(move string) (Value, bool) {
	position, verdict := g.Now().Position, g.Verdict()
	return func(move string) (Value, bool) {
		next, cost, err := position.Play(move)
		if err != nil {
			return Value{}, false
		}
		return valueOf(verdict, cost, Judge(next)), true
	}
}

// Slip is a move of the timeline, counted from 1, that was not a best one.
type Slip struct {
	Number int
	Value
}

// Review lists the timeline's slips, up to the one that lost the game.
func (g *Game) Review() []Slip {
	var slips []Slip
	for i, before := 1, g.Par(); i <= g.Len() && before.Solvable; i++ {
		after := g.verdictAt(i)
		if value := valueOf(before, g.Step(i).Spent-g.Step(i-1).Spent, after); value != (Value{}) {
			slips = append(slips, Slip{i, value})
		}
		before = after
	}
	return slips
}

// verdictAt remembers its answers, as the page asks again after every action.
func (g *Game) verdictAt(i int) solver.Verdict {
	step := &g.line.steps[i]
	if step.verdict == nil {
		verdict := Judge(step.Position)
		step.verdict = &verdict
	}
	return *step.verdict
}

// Package luck measures how hard a position is to play well by chance.
package luck

import (
	"math"
	"math/big"
	"strings"

	"hopdropflip/solver"
)

// Of gives the chance that a player who picks each move evenly among the legal
// ones plays a best game from p. It is exact: 1 if p is solved, and 0 if it is
// lost. It fails only where a Verdict does.
//
// It visits once each position that lies on a best game, and takes two that
// have the same String and the same Moves for the same.
func Of(p solver.Position) (*big.Rat, error) { return NewCounter(p).Step(math.MaxInt) }

// Counter is [Of] in steps, for a program that must not pause for long.
type Counter struct {
	start solver.Position
	known map[string]*big.Rat
	// allowed is how many more positions this step may value.
	allowed int
}

// NewCounter does no work yet.
func NewCounter(p solver.Position) *Counter { return &Counter{start: p, known: map[string]*big.Rat{}} }

// Step goes on until it has valued so many more positions. The chance is nil until it has valued all.
func (c *Counter) Step(positions int) (chance *big.Rat, err error) {
	c.allowed = positions
	return c.of(c.start)
}

func (c *Counter) of(p solver.Position) (*big.Rat, error) {
	if p.Solved() {
		return big.NewRat(1, 1), nil
	}
	moves := p.Moves()
	key := p.String() + "\n" + strings.Join(moves, " ")
	if chance, met := c.known[key]; met || c.allowed <= 0 {
		return chance, nil
	}
	best, err := afterBestMoves(p, moves)
	if err != nil {
		return nil, err
	}
	chance := new(big.Rat)
	for _, next := range best {
		rest, err := c.of(next)
		if rest == nil {
			return nil, err
		}
		chance.Add(chance, rest)
	}
	if len(best) > 0 {
		chance.Mul(chance, big.NewRat(1, int64(len(moves))))
	}
	c.known[key] = chance
	c.allowed--
	return chance, nil
}

// bestMover is a position that can list its best moves much faster than one
// Verdict a move would.
type bestMover interface {
	BestMoves() []string
}

// afterBestMoves lists the position that each best move leads to.
func afterBestMoves(p solver.Position, moves []string) (best []solver.Position, err error) {
	verdict, err := p.Verdict()
	if err != nil || !verdict.Solvable {
		return nil, err
	}
	if mover, ok := p.(bestMover); ok {
		moves = mover.BestMoves()
	}
	for _, move := range moves {
		next, cost, err := p.Play(move)
		if err != nil {
			return nil, err
		}
		rest, err := next.Verdict()
		if err != nil {
			return nil, err
		}
		if rest.Solvable && cost+rest.Cost == verdict.Cost {
			best = append(best, next)
		}
	}
	return best, nil
}

// Package luck measures how hard a position is to play well by chance.
package luck

import (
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
func Of(p solver.Position) (*big.Rat, error) { return chances{}.of(p) }

// chances has those of the positions met so far.
type chances map[string]*big.Rat

func (known chances) of(p solver.Position) (*big.Rat, error) {
	if p.Solved() {
		return big.NewRat(1, 1), nil
	}
	moves := p.Moves()
	key := p.String() + "\n" + strings.Join(moves, " ")
	if chance, met := known[key]; met {
		return chance, nil
	}
	best, err := afterBestMoves(p, moves)
	if err != nil {
		return nil, err
	}
	chance := new(big.Rat)
	for _, next := range best {
		rest, err := known.of(next)
		if err != nil {
			return nil, err
		}
		chance.Add(chance, rest)
	}
	if len(best) > 0 {
		chance.Mul(chance, big.NewRat(1, int64(len(moves))))
	}
	known[key] = chance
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

// Package tower has the rules. A real puzzle's are a package under solver/.
package tower

import (
	"strconv"
	"strings"

	"hopdropflip/solver"
)

// PegCount is also the peg on which the tower must end.
const PegCount = 3

// Tower is a position.
type Tower struct {
	// pegs has the peg of each disc, smallest first.
	pegs   string
	inLine bool
}

// New stands that many discs on peg 1.
func New(discs int) Tower { return Tower{pegs: strings.Repeat("1", discs)} }

// InLine lets a disc go only to the next peg.
func (t Tower) InLine() Tower { return Tower{t.pegs, true} }

// Move is directed: "3-2" is from peg 3 to peg 2.
func Move(from, to int) string { return strconv.Itoa(from) + "-" + strconv.Itoa(to) }

// Pegs gives the peg of each disc, smallest first.
func (t Tower) Pegs() (pegs []int) {
	for _, peg := range t.pegs {
		pegs = append(pegs, int(peg-'0'))
	}
	return pegs
}

func (t Tower) String() string { return t.pegs }

// Solved implements solver.Position.
func (t Tower) Solved() bool { return strings.Trim(t.pegs, "3") == "" }

// Moves implements solver.Position.
func (t Tower) Moves() (moves []string) {
	for from := range PegCount {
		for to := range PegCount {
			if _, _, err := t.Play(Move(from+1, to+1)); err == nil {
				moves = append(moves, Move(from+1, to+1))
			}
		}
	}
	return moves
}

// Play implements solver.Position.
func (t Tower) Play(move string) (solver.Position, int, error) {
	isPeg := func(text string) bool { return len(text) == 1 && strings.Contains("123", text) }
	from, to, _ := strings.Cut(move, "-")
	if !isPeg(from) || !isPeg(to) || from == to {
		return nil, 0, solver.Refuse("two-pegs", "a move names two pegs")
	}
	if t.inLine && from != "2" && to != "2" {
		return nil, 0, solver.Refuse("next-peg", "a disc goes only to the next peg")
	}
	disc, under := strings.Index(t.pegs, from), strings.Index(t.pegs, to)
	if disc < 0 || under >= 0 && under < disc {
		return nil, 0, solver.Refuse("disc-stays", "peg {0} has no disc that fits on peg {1}", from, to)
	}
	return Tower{t.pegs[:disc] + to + t.pegs[disc+1:], t.inLine}, 1, nil
}

// Verdict implements solver.Position.
func (t Tower) Verdict() (solver.Verdict, error) {
	verdict := solver.Verdict{Solvable: true, Cost: t.movesLeft()}
	for _, move := range t.Moves() {
		if next, _, _ := t.Play(move); next.(Tower).movesLeft() < verdict.Cost {
			verdict.Move = move
			break
		}
	}
	return verdict, nil
}

// movesLeft works down from the largest disc. Each of its moves has all the
// smaller ones gather on the third peg first, and move over as a tower after.
func (t Tower) movesLeft() (moves int) {
	pegs, target := t.Pegs(), PegCount
	for disc := len(pegs) - 1; disc >= 0; disc-- {
		peg := pegs[disc]
		if peg == target {
			continue
		}
		if t.inLine && peg != 2 {
			moves += 2 * t.towerMoves(disc)
			continue
		}
		moves += t.towerMoves(disc)
		target = 1 + 2 + 3 - peg - target
	}
	return moves
}

// towerMoves counts one move of a disc, and those that bring the smaller ones after it.
func (t Tower) towerMoves(smaller int) int {
	moves, growth := 1, 2
	if t.inLine {
		growth = 3
	}
	for range smaller {
		moves *= growth
	}
	return moves
}

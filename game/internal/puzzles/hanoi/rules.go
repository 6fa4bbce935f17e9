package hanoi

import (
	"strconv"
	"strings"

	"hopdropflip/solver"
)

const pegs = "123"

// tower is a position: the peg of each disc, smallest first. In a real puzzle
// this file would be a package under solver/.
type tower string

func (t tower) String() string { return string(t) }

func (t tower) Solved() bool { return strings.Trim(string(t), "3") == "" }

// top is the index of the smallest disc on a peg, or -1.
func (t tower) top(peg byte) int { return strings.IndexByte(string(t), peg) }

func (t tower) Moves() (moves []string) {
	for _, from := range pegs {
		for _, to := range pegs {
			move := string(from) + "-" + string(to)
			if _, _, err := t.Play(move); err == nil {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

// Play takes a directed move: "3-2" is from peg 3 to peg 2.
func (t tower) Play(move string) (solver.Position, int, error) {
	from, to, _ := strings.Cut(move, "-")
	if len(move) != len("1-2") || !strings.Contains(pegs, from) || !strings.Contains(pegs, to) || len(from) != 1 || from == to {
		return nil, 0, solver.Refuse("two-pegs", "a move names two pegs")
	}
	disc, under := t.top(from[0]), t.top(to[0])
	if disc < 0 || under >= 0 && under < disc {
		return nil, 0, solver.Refuse("disc-stays", "peg {0} has no disc that fits on peg {1}", from, to)
	}
	return t[:disc] + tower(to) + t[disc+1:], 1, nil
}

// Verdict works down from the largest disc. One that is out of place moves
// once, after all the smaller ones have gathered on the spare peg.
func (t tower) Verdict() (solver.Verdict, error) {
	verdict, target := solver.Verdict{Solvable: true}, 3
	for disc := len(t) - 1; disc >= 0; disc-- {
		if peg := int(t[disc] - '0'); peg != target {
			verdict.Cost += 1 << disc
			verdict.Move = strconv.Itoa(peg) + "-" + strconv.Itoa(target)
			target = 1 + 2 + 3 - peg - target
		}
	}
	return verdict, nil
}

package frogs

import (
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// What a stone holds, as a position's text has it.
const (
	green = 'L'
	red   = 'R'
	free  = '_'
)

// forward is 1 for a frog that goes to higher stones, and -1 for the others.
func forward(frog byte) int {
	if frog == red {
		return -1
	}
	return 1
}

// hop is a frog's way from one stone to another. Stones count from 1.
type hop struct {
	from, to int
	family   byte
}

// hopFrom gives the move of the frog on a stone, if there is one that can move.
func hopFrom(p solver.Position, stone int) (hop, bool) {
	to, ok := p.(frogs.Row).Landing(stone)
	if !ok {
		return hop{}, false
	}
	return hop{stone, to, p.String()[stone-1]}, true
}

// hopOf takes a legal move.
func hopOf(p solver.Position, move string) hop {
	h, _ := hopFrom(p, play.MustNumber(move))
	return h
}

func (h hop) jumps() bool { return h.to-h.from == 2 || h.from-h.to == 2 }

// over is the stone that a jump passes.
func (h hop) over() int { return (h.from + h.to) / 2 }

// isHome reports whether the frog on a stone has only its own family between
// it and its end of the row.
func isHome(row string, stone int) bool {
	if row[stone-1] == red {
		return strings.Trim(row[:stone], "R") == ""
	}
	return strings.Trim(row[stone-1:], "L") == ""
}

// isStuck reports whether the row is unsolved and no frog can move.
func isStuck(p solver.Position) bool {
	for stone := 1; stone <= len(p.String()); stone++ {
		if _, ok := hopFrom(p, stone); ok {
			return false
		}
	}
	return !p.Solved()
}

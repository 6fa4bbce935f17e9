package beyond

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

// hop is a legal move.
type hop struct {
	from, to int
	family   byte
	// over lists the stones that it clears, in ascending order.
	over []int
}

func hopBetween(b board.Board, from, to int) hop {
	return hop{from, to, b.Stones()[from-1], b.Between(from, to)}
}

func hopOf(p solver.Position, move string) hop {
	from, to, _ := strings.Cut(move, "-")
	return hopBetween(boardOf(p), play.MustNumber(from), play.MustNumber(to))
}

func spell(from, to int) string { return strconv.Itoa(from) + "-" + strconv.Itoa(to) }

// goesBack reports whether a green frog goes left or up, or a red one right or down.
func (h hop) goesBack() bool { return (h.to-h.from)*rows.Forward(h.family) < 0 }

// kind is "step", "jump" or "long": the end of its messages' keys.
func (h hop) kind() string { return [...]string{"step", "jump", "long"}[min(len(h.over), 2)] }

// isRow reports whether the stones are one unbroken line.
func isRow(b board.Board) bool { return b.String() == b.Stones() }

// isStuck reports whether the position is unsolved and no frog can move.
func isStuck(p solver.Position) bool { return !p.Solved() && len(p.Moves()) == 0 }

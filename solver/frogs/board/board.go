// Package board solves the frogs under chosen rules: longer jumps, going back,
// any goal, and stones in two dimensions, alone or together.
//
// A board is lines joined by "/", with x for water: "LLx/L_R/xRR". An L frog goes
// right or down and an R frog left or up. It steps onto the next stone, or jumps
// frogs that sit side by side, and must land on a free stone. Water can be neither
// landed on nor jumped. Stones are numbered in reading order. A move names two of
// them, as in "3-4", and costs 1.
//
// A board may have 64 stones in at most 64 lines and columns, while the ways to
// arrange its frogs, times its free stones, are at most 20,000,000. No question
// about such a board fails.
package board

import (
	"math/bits"
	"slices"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// The characters of a board's text.
const (
	GoesRight = 'L'
	GoesLeft  = 'R'
	Free      = '_'
	Water     = 'x'
	LineEnd   = '/'
)

// Rules say how frogs move. The zero Rules are the classic ones.
type Rules struct {
	// Reach is the most frogs that one jump may clear. Below 1, it is 1.
	Reach int
	// Back lets every frog go every way.
	Back bool
	// Jump says whom a frog may jump. It holds for each frog under a jump.
	Jump frogs.Jump
}

// Place is where a stone lies. Both count from 0, from the top left.
type Place struct{ Line, Column int }

// Board is a position of the puzzle. Get one from Read or ReadRow; the zero
// Board is not usable.
type Board struct {
	table   *Table // shared by all boards played from one start
	seating seating
}

// String gives the lines, such as "LLx/L_R/xRR".
func (b Board) String() string { return b.table.pond.spell(b.seating) }

// Goal gives the position that counts as solved.
func (b Board) Goal() Board { return Board{b.table, b.table.goal} }

// Solved reports whether the frogs sit as the goal has them.
func (b Board) Solved() bool { return b.seating == b.table.goal }

// Rules gives the board's, with a Reach of at least 1.
func (b Board) Rules() Rules { return b.table.pond.rules }

// Places lists those of the stones, in their order, in a new slice.
func (b Board) Places() []Place { return slices.Clone(b.table.pond.places) }

// Stones gives what is on each stone, in their order: the text without its water
// and line ends.
func (b Board) Stones() string { return stonesOf(b.String()) }

func (b Board) has(stone int) bool { return stone >= 1 && stone <= len(b.table.pond.places) }

// Landings lists the stones to which the frog on a stone can move, in ascending order.
func (b Board) Landings(stone int) (landings []int) {
	for _, h := range b.table.pond.hops(b.seating) {
		if h.from+1 == stone {
			landings = append(landings, h.to+1)
		}
	}
	return landings
}

// Between lists the stones that lie between two others, in ascending order. There
// are none unless the two are in one straight run of stones.
func (b Board) Between(from, to int) (stones []int) {
	if !b.has(from) || !b.has(to) {
		return nil
	}
	for rest := b.table.pond.between[from-1][to-1]; rest != 0; rest &= rest - 1 {
		stones = append(stones, bits.TrailingZeros64(rest)+1)
	}
	return stones
}

// Moves lists the legal moves, by the stone left and then by the stone reached.
// Play may go on after the goal.
func (b Board) Moves() (moves []string) {
	for _, h := range b.table.pond.hops(b.seating) {
		moves = append(moves, h.String())
	}
	return moves
}

// Previous lists the positions from which a move leads to this one.
func (b Board) Previous() (boards []Board) {
	for _, s := range b.table.pond.appendNeighbours(nil, b.seating, true) {
		boards = append(boards, Board{b.table, s})
	}
	return boards
}

// ReadMove gives the canonical spelling of an item of [solver.SplitMoves]: two
// stones joined by a dash, or the stone of a frog that has only one move. For
// two stones, it leaves it to Play to say whether the move is legal.
func (b Board) ReadMove(item string) (string, error) {
	if from, to, ok := text.Pair(item); ok {
		return text.JoinPair(from, to), nil
	}
	stone, ok := text.Number(item)
	if !ok {
		return "", solver.Refuse(NeedHop, `"{0}" is not a frog's move: write the stone that it leaves and the one that it lands on, as in 3-4`, text.Excerpt(item))
	}
	if err := b.checkFrog(stone); err != nil {
		return "", err
	}
	switch landings := b.Landings(stone); len(landings) {
	case 0:
		return "", input.Refuse(solver.FrogBlocked, stone)
	case 1:
		return text.JoinPair(stone, landings[0]), nil
	default:
		return "", solver.Refuse(SeveralLandings, "the frog on stone {0} has several moves: write where it lands too, as in {1}",
			strconv.Itoa(stone), text.JoinPair(stone, landings[0]))
	}
}

// Play makes a move, in any spelling that ReadMove takes. The next position is a Board.
func (b Board) Play(move string) (next solver.Position, cost int, err error) {
	move, err = b.ReadMove(move)
	if err != nil {
		return nil, 0, err
	}
	from, to, _ := text.Pair(move)
	if err := b.check(from, to); err != nil {
		return nil, 0, err
	}
	return Board{b.table, b.seating.after(from-1, to-1)}, 1, nil
}

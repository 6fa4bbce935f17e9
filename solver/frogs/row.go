// Package frogs solves the stubborn frogs: two families on a row of stones
// that must change ends, from LLL_RRR to RRR_LLL, in the fewest moves.
//
// An L frog goes only right and an R frog only left. It steps onto the next
// stone, or jumps one frog of either family, and must land on a free stone. A
// move is the number of the stone that the frog leaves, and costs 1. Under
// [JumpOther], a frog may jump only the other family.
//
// Rows with one gap are solved by rule and rows with more by search. New and
// Read refuse a row that is too large for its method, so no later question
// about a Row fails for its size.
package frogs

import (
	"strconv"
	"strings"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

const (
	goesRight = 'L'
	goesLeft  = 'R'
	free      = '_'
)

// Row is a position of the puzzle. Get one from New or Read; the zero Row has
// no stones and counts as solved.
type Row struct {
	stones string
	jump   Jump
	table  *table // shared by all rows played from one start; nil past maxSearchStones
}

// New gives the usual start: left frogs that go right, then the gaps, then
// right frogs that go left. One family may be empty.
//
// With one gap, a family may have 1,000,000 frogs while left*right is at most
// 100,000,000. Two gaps take 30 frogs in all and three take 18. Any other row
// may have 64 stones while its frogs can be arranged on them in at most
// 4,000,000 ways.
func New(left, right, gaps int) (Row, error) {
	if err := checkSize(left, right, gaps); err != nil {
		return Row{}, err
	}
	return start(strings.Repeat("L", left)+strings.Repeat("_", gaps)+strings.Repeat("R", right), JumpAny), nil
}

// Read reads any row within the limits of New, as people type and paste it:
// "LLL_RRR", "l l l 0 r r r", "[L,L,L,.,R,R,R]". A space is never a stone.
func Read(typed string) (Row, error) {
	var stones []byte
	var gapMark rune
	for _, r := range text.Fold(typed) {
		switch {
		case text.IsSeparator(r):
		case r == 'L' || r == 'l':
			stones = append(stones, goesRight)
		case r == 'R' || r == 'r':
			stones = append(stones, goesLeft)
		case r != '_' && r != '.' && r != '0':
			return Row{}, input.RefuseText(solver.BadStone, string(r))
		case gapMark != 0 && r != gapMark:
			return Row{}, input.RefuseText(solver.MixedGaps, string(gapMark), string(r))
		default:
			gapMark = r
			stones = append(stones, free)
		}
	}
	if len(stones) == 0 {
		return Row{}, input.Refuse(solver.Empty)
	}
	row := string(stones)
	if err := checkSize(strings.Count(row, "L"), strings.Count(row, "R"), strings.Count(row, "_")); err != nil {
		return Row{}, err
	}
	return start(row, JumpAny), nil
}

func start(stones string, jump Jump) Row {
	if len(stones) > maxSearchStones {
		return Row{stones: stones, jump: jump}
	}
	return Row{stones, jump, newTable(stones, jump)}
}

// String gives the stones from left to right, such as "LL_LRRR".
func (r Row) String() string { return r.stones }

// Solved reports whether the families have changed ends.
func (r Row) Solved() bool {
	return strings.Trim(strings.TrimRight(strings.TrimLeft(r.stones, "R"), "L"), "_") == ""
}

// Landing gives the stone on which the frog on the given stone would land. It
// reports false if there is no such frog or it cannot move.
func (r Row) Landing(stone int) (to int, ok bool) {
	to, ok = r.nearestFree(stone)
	if !ok || r.jump == JumpOther && r.stones[stone+r.way(stone)-1] == r.stones[stone-1] {
		return 0, false
	}
	return to, true
}

// nearestFree gives the first free one of the two stones ahead of a frog.
func (r Row) nearestFree(stone int) (to int, ok bool) {
	if stone < 1 || stone > len(r.stones) || r.stones[stone-1] == free {
		return 0, false
	}
	way := r.way(stone)
	for _, to := range [...]int{stone + way, stone + 2*way} {
		if to >= 1 && to <= len(r.stones) && r.stones[to-1] == free {
			return to, true
		}
	}
	return 0, false
}

// way gives the direction of the frog on a stone.
func (r Row) way(stone int) int {
	if r.stones[stone-1] == goesRight {
		return 1
	}
	return -1
}

// Moves lists the stones whose frogs can move, from left to right.
func (r Row) Moves() []string {
	var moves []string
	for _, stone := range r.movers() {
		moves = append(moves, strconv.Itoa(stone))
	}
	return moves
}

func (r Row) movers() []int {
	var stones []int
	last := strings.LastIndexByte(r.stones, free) + 3
	for stone := strings.IndexByte(r.stones, free) - 1; stone <= last; stone++ {
		if _, ok := r.Landing(stone); ok {
			stones = append(stones, stone)
		}
	}
	return stones
}

// ReadMove gives the canonical spelling of an item of [solver.SplitMoves]: the
// number of a stone. It leaves it to Play to say whether the move is legal.
func (r Row) ReadMove(item string) (string, error) {
	return input.PieceMove(item, len(r.stones), solver.NoSuchStone)
}

// Play moves the frog on the named stone. The next position is a Row.
func (r Row) Play(move string) (next solver.Position, cost int, err error) {
	stone, err := input.Piece(move, len(r.stones), solver.NoSuchStone)
	if err != nil {
		return nil, 0, err
	}
	if _, ok := r.Landing(stone); ok {
		return r.after(stone), 1, nil
	}
	reason := solver.FrogBlocked
	if r.stones[stone-1] == free {
		reason = solver.EmptyStone
	} else if ahead := stone + r.way(stone); ahead < 1 || ahead > len(r.stones) {
		reason = solver.FrogAtEnd
	} else if _, hasRoom := r.nearestFree(stone); hasRoom {
		reason = solver.OwnFamily
	}
	return nil, 0, input.Refuse(reason, stone)
}

// after plays a legal move.
func (r Row) after(stone int) Row {
	to, _ := r.Landing(stone)
	stones := []byte(r.stones)
	stones[stone-1], stones[to-1] = free, stones[stone-1]
	return Row{string(stones), r.jump, r.table}
}

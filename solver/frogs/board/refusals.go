package board

import (
	"math/bits"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
)

// The reasons for refusal that only these rules have.
const (
	// BadCell: a character that has no place on a board. Args: text.
	BadCell solver.Reason = "bad-cell"
	// Ragged: a line is not as long as the first. Args: the line, its length,
	// the first's.
	Ragged solver.Reason = "ragged"
	// SeveralLines: lines where a row should stand. Args: how many.
	SeveralLines solver.Reason = "several-lines"
	// BoardTooLarge: too many stones, lines or columns. Args: most.
	BoardTooLarge solver.Reason = "board-too-large"
	// TooManyArrangements: too many ways to seat the frogs. Args: most, free stones.
	TooManyArrangements solver.Reason = "too-many-arrangements"
	// UnequalFamilies: they cannot change stones. Args: frogs going right, frogs going left.
	UnequalFamilies solver.Reason = "unequal-families"
	// GoalShape: the goal's stones do not lie as the start's do. Args: the start.
	GoalShape solver.Reason = "goal-shape"
	// GoalPieces: the goal has other pieces. Args: its L, R and free stones, then the start's.
	GoalPieces solver.Reason = "goal-pieces"

	// NeedHop: an item that is no move. Args: text.
	NeedHop solver.Reason = "need-hop"
	// SeveralLandings: a stone alone does not name the move. Args: the stone, one of its moves.
	SeveralLandings solver.Reason = "several-landings"
	// StoneTaken: a frog sits on the landing. Args: that stone.
	StoneTaken solver.Reason = "stone-taken"
	// NotInLine: no straight run of stones joins the two. Args: both stones.
	NotInLine solver.Reason = "not-in-line"
	// WrongWay: the frog would go back. Args: its stone.
	WrongWay solver.Reason = "wrong-way"
	// OverFreeStone: a stone under the jump holds no frog. Args: that stone.
	OverFreeStone solver.Reason = "over-free-stone"
	// TooFar: the jump is past the reach. Args: the frogs under it, the reach.
	TooFar solver.Reason = "too-far"
)

func refuse(reason solver.Reason, english string, numbers ...int) error {
	var args []string
	for _, n := range numbers {
		args = append(args, strconv.Itoa(n))
	}
	return solver.Refuse(reason, english, args...)
}

func (b Board) checkFrog(stone int) error {
	switch {
	case !b.has(stone):
		return input.Refuse(solver.NoSuchStone, stone, len(b.table.pond.places))
	case b.seating.free&bit(stone-1) != 0:
		return input.Refuse(solver.EmptyStone, stone)
	}
	return nil
}

// check names the first rule that a move breaks.
func (b Board) check(from, to int) error {
	if err := b.checkFrog(from); err != nil {
		return err
	}
	p, s := b.table.pond, b.seating
	if !b.has(to) {
		return input.Refuse(solver.NoSuchStone, to, len(p.places))
	}
	under, goesRight := p.between[from-1][to-1], s.rightward&bit(from-1) != 0
	switch {
	case s.free&bit(to-1) == 0:
		return refuse(StoneTaken, "stone {0} is not free", to)
	case p.inLine[from-1]&bit(to-1) == 0:
		return refuse(NotInLine, "no straight run of stones joins stones {0} and {1}", from, to)
	case !p.rules.Back && goesRight != (to > from):
		return refuse(WrongWay, "the frog on stone {0} may not go back under these rules", from)
	case under&s.free != 0:
		return refuse(OverFreeStone, "stone {0} is free, and only frogs can be jumped", bits.TrailingZeros64(under&s.free)+1)
	case bits.OnesCount64(under) > p.rules.Reach:
		return refuse(TooFar, "that jump clears {0} frogs, and these rules allow {1}", bits.OnesCount64(under), p.rules.Reach)
	case under&p.barriers(s, from-1) != 0:
		return input.Refuse(solver.OwnFamily, from)
	}
	return nil
}

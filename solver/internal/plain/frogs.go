// Package plain solves the puzzles by exhaustive search, straight from the
// rules. It shares no code with the real solvers: the tests hold them to it and
// the benchmarks use it as their baseline.
package plain

import (
	"slices"
	"strings"
)

// Value is what a search learns about a position.
type Value struct {
	Cost int   // the least still to spend
	Ways int64 // how many solutions have that cost; 0 for a lost position
	Move int   // the lowest stone or seat that begins one; 0 if there is none
}

// offer takes note of a move, at its cost, to a position of value next.
func (v *Value) offer(move, cost int, next Value) {
	switch total := cost + next.Cost; {
	case next.Ways == 0:
	case v.Ways == 0 || total < v.Cost:
		*v = Value{total, next.Ways, move}
	case total == v.Cost:
		v.Ways += next.Ways
		v.Move = min(v.Move, move)
	}
}

// Frogs remembers the value of every row it has met.
type Frogs map[string]Value

// Value tries every move from a row such as "LL_RR".
func (known Frogs) Value(row string) Value { return known.Under(Hop, row) }

// A Rule gives the row after the frog on a stone has moved, if it can.
type Rule func(row string, stone int) (next string, ok bool)

// Under is Value for any rule. One Frogs serves one rule.
func (known Frogs) Under(hop Rule, row string) Value {
	v, ok := known[row]
	if ok {
		return v
	}
	count := func(stone string) string { return strings.Repeat(stone, strings.Count(row, stone)) }
	if row == count("R")+count("_")+count("L") {
		v.Ways = 1
	}
	for stone := 1; stone <= len(row); stone++ {
		if next, ok := hop(row, stone); ok {
			v.offer(stone, 1, known.Under(hop, next))
		}
	}
	known[row] = v
	return v
}

// HopOther is the Rule by which a frog jumps only the other family.
func HopOther(row string, stone int) (next string, ok bool) {
	if strings.HasPrefix(row[stone-1:], "LL") || strings.HasSuffix(row[:stone], "RR") {
		return "", false
	}
	return Hop(row, stone)
}

// Hop is the Rule by which a frog jumps either family.
func Hop(row string, stone int) (next string, ok bool) {
	before, after := row[:stone-1], row[stone:]
	switch frog := row[stone-1]; {
	case frog == 'L' && strings.HasPrefix(after, "_"):
		return before + "_L" + after[1:], true
	case frog == 'L' && len(after) > 1 && after[1] == '_':
		return before + "_" + after[:1] + "L" + after[2:], true
	case frog == 'R' && strings.HasSuffix(before, "_"):
		return before[:stone-2] + "R_" + after, true
	case frog == 'R' && len(before) > 1 && before[stone-3] == '_':
		return before[:stone-3] + "R" + before[stone-2:] + "_" + after, true
	}
	return "", false
}

// Rows lists every arrangement of the given frogs and gaps.
func Rows(left, right, gaps int) []string {
	if left+right+gaps == 0 {
		return []string{""}
	}
	starting := func(stone string, rests []string) []string {
		for i := range rests {
			rests[i] = stone + rests[i]
		}
		return rests
	}
	var rows []string
	if left > 0 {
		rows = starting("L", Rows(left-1, right, gaps))
	}
	if right > 0 {
		rows = slices.Concat(rows, starting("R", Rows(left, right-1, gaps)))
	}
	if gaps > 0 {
		rows = slices.Concat(rows, starting("_", Rows(left, right, gaps-1)))
	}
	return rows
}

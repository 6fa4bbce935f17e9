package sandglass

import (
	"slices"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
	"hopdropflip/solver/internal/text"
)

// nextMinute is the move that runs the clock.
const nextMinute = "t"

func isNextMinute(item string) bool { return item == nextMinute || item == "T" }

// A swap exchanges the glasses at two indices, the smaller first.
type swap struct{ a, b int }

// readSwap takes any two places, in either order. Play checks them.
func readSwap(item string) (s swap, ok bool) {
	first, second, ok := text.Pair(item)
	return swap{min(first, second) - 1, max(first, second) - 1}, ok
}

// before reports whether s comes first in Moves order.
func (s swap) before(other swap) bool { return s.a < other.a || s.a == other.a && s.b < other.b }

func (s swap) String() string { return text.JoinPair(s.a+1, s.b+1) }

// ReadMove gives the canonical spelling of an item of [solver.SplitMoves]: "t",
// or a swap such as "2-7" with the smaller place first. It leaves it to Play to
// say whether the move is legal.
func (t Table) ReadMove(item string) (string, error) {
	if isNextMinute(item) {
		return nextMinute, nil
	}
	if s, ok := readSwap(item); ok {
		return s.String(), nil
	}
	return "", input.Unreadable(item, solver.NeedSwap)
}

// Moves lists the swaps "1-2", "1-3", ... while the clock has not started, and
// then "t". After a finish there are none.
func (t Table) Moves() []string {
	if t.over() {
		return nil
	}
	var moves []string
	if t.minute == 0 {
		for a := range t.order {
			for b := a + 1; b < len(t.order); b++ {
				moves = append(moves, swap{a, b}.String())
			}
		}
	}
	return append(moves, nextMinute)
}

// Play makes a swap or lets a minute pass. The next position is a Table.
func (t Table) Play(move string) (next solver.Position, cost int, err error) {
	n := len(t.order)
	s, isSwap := readSwap(move)
	switch {
	case !isSwap && !isNextMinute(move):
		return nil, 0, input.RefuseText(solver.NeedSwap, move)
	case t.over():
		return nil, 0, input.Refuse(solver.RunFinished, t.minute)
	case !isSwap:
		return t.afterMinute(), 0, nil
	case t.minute > 0:
		return nil, 0, input.Refuse(solver.ClockStarted)
	case s.a < 0 || s.a >= n:
		return nil, 0, input.Refuse(solver.NoSuchPlace, s.a+1, n)
	case s.b >= n:
		return nil, 0, input.Refuse(solver.NoSuchPlace, s.b+1, n)
	case s.a == s.b:
		return nil, 0, input.Refuse(solver.SamePlace, s.a+1)
	}
	return t.after(s), 1, nil
}

func (t Table) afterMinute() Table {
	t.sand = slices.Clone(t.sand)
	t.finished = tick(t.order, t.sand, t.minute%len(t.order))
	t.minute++
	return t
}

func (t Table) after(s swap) Table {
	t.order = slices.Clone(t.order)
	t.order[s.a], t.order[s.b] = t.order[s.b], t.order[s.a]
	t.sand = t.order
	return t
}

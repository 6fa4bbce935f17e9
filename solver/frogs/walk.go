package frogs

import "strings"

// A run is count moves, from stone, stone+stride and so on.
type run struct{ stone, stride, count int }

// A walk plays a row with one gap by the rule in docs/optimality.md, which
// wins whenever the row can be won. A whole run of jumps takes constant time,
// so a walk to the end is linear in the row although the moves are quadratic.
type walk struct {
	frogs []byte // the row without its gap, so that a step changes only gap
	gap   int    // how many frogs are left of the gap
	// The frogs outside low..high-1 have no one left to pass.
	low, high int
	// The last run of jumps left RLRL... on trainFrom..trainTo-1. It is not
	// written into frogs, because the next run reverses all but its ends.
	trainFrom, trainTo int
	// In LL_RR either family may open, and only trying both tells which wins.
	rightOpens bool
	jump       Jump
}

func newWalk(r Row, rightOpens bool) *walk {
	stones := r.stones
	gap := strings.IndexByte(stones, free)
	w := &walk{frogs: []byte(stones[:gap] + stones[gap+1:]), gap: gap, rightOpens: rightOpens, jump: r.jump}
	w.high = len(w.frogs)
	w.settle()
	return w
}

// winningWalk gives a walk that plays the first solution, or nil if there is none.
func winningWalk(r Row) *walk {
	for _, rightOpens := range [...]bool{false, true} {
		if newWalk(r, rightOpens).wins() {
			return newWalk(r, rightOpens)
		}
	}
	return nil
}

func (w *walk) wins() bool {
	for w.next().count > 0 {
	}
	return w.leftClear() && w.rightClear()
}

// leftClear reports whether every frog left of the gap is an R, and so home.
func (w *walk) leftClear() bool  { return w.low >= w.gap }
func (w *walk) rightClear() bool { return w.high <= w.gap }

// at gives frog i, or 0 beyond the row.
func (w *walk) at(i int) byte {
	switch {
	case i >= w.trainFrom && i < w.trainTo:
		if (i-w.trainFrom)%2 == 0 {
			return goesLeft
		}
		return goesRight
	case i < 0 || i >= len(w.frogs):
		return 0
	}
	return w.frogs[i]
}

// streak counts the frogs of one family from i on, in the given direction.
func (w *walk) streak(family byte, i, way int) int {
	n := 0
	for w.at(i+n*way) == family {
		n++
	}
	return n
}

func (w *walk) settle() {
	w.low += w.streak(goesLeft, w.low, 1)
	w.high -= w.streak(goesRight, w.high-1, -1)
}

// facing reports whether an L and an R face each other across the gap.
func (w *walk) facing() bool { return w.at(w.gap-1) == goesRight && w.at(w.gap) == goesLeft }

// next plays one run. It has no moves when the row is solved or the rule is stuck.
func (w *walk) next() run {
	before, behind := w.at(w.gap-1), w.at(w.gap)
	switch {
	case w.facing():
		if !w.rightOpens && (w.low == w.gap-1 || w.at(w.gap-2) == goesRight) {
			return w.shift(-1, 1)
		}
		w.rightOpens = false
		return w.shift(1, 1)
	case w.rightClear() && before == goesRight:
		if w.jump == JumpOther {
			return w.shift(-1, w.streak(goesRight, w.gap-1, -1))
		}
		if pairs := w.streak(goesRight, w.gap-1, -1) / 2; pairs > 0 {
			return w.shift(-2, pairs)
		}
		return w.shift(-1, 1)
	case w.leftClear() && behind == goesLeft:
		if w.jump == JumpOther {
			return w.shift(1, w.streak(goesLeft, w.gap, 1))
		}
		// An odd streak needs one step. It goes first, as the lower stone number.
		if n := w.streak(goesLeft, w.gap, 1); n%2 == 0 {
			return w.shift(2, n/2)
		}
		return w.shift(1, 1)
	case before == goesLeft && (behind == goesLeft || w.rightClear()) && !w.leftClear():
		return w.sweep(-2)
	case behind == goesRight && (before == goesRight || w.leftClear()):
		return w.sweep(2)
	}
	return run{}
}

// shift moves the gap count times by stride.
func (w *walk) shift(stride, count int) run {
	first := w.gap + 1 + stride
	w.gap += stride * count
	return run{first, stride, count}
}

// sweep jumps the gap over every LR pair that lies in a row on one side of it.
func (w *walk) sweep(stride int) run {
	end := w.gap
	for pair := min(0, stride); w.at(end+pair) == goesRight && w.at(end+pair+1) == goesLeft; {
		end += stride
		if end > w.trainFrom && end < w.trainTo {
			end = w.trainFrom + 1
			if stride > 0 {
				end = w.trainTo - 1
			}
		}
	}
	if end == w.gap {
		return run{}
	}
	if w.trainTo > 0 {
		w.frogs[w.trainFrom] = goesLeft
		w.frogs[w.trainTo-1] = goesRight
	}
	w.trainFrom = min(w.gap, end)
	w.trainTo = max(w.gap, end)
	w.settle()
	return w.shift(stride, (end-w.gap)/stride)
}

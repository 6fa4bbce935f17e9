package frogs

import (
	"slices"
	"strings"

	"hopdropflip/solver/internal/input"
)

// Jam shows why a row is lost. A jam is a few neighbours that can never move
// again and are not home, such as LLRR. Ahead is the most moves that can still
// be played before one stands: 0 if it stands already. The stones are where the
// frogs of that jam sit now, in ascending order.
//
// The stones are nil for a row that can be won, and for one of more than 64
// stones in which no jam stands yet.
func (r Row) Jam() (stones []int, ahead int) {
	origin := input.Ordered(len(r.stones))
	for {
		if from, to := standingJam(r.stones); from < to {
			stones = origin[from:to:to]
			slices.Sort(stones)
			return stones, ahead
		}
		stone := r.stalling()
		if stone == 0 {
			return nil, 0
		}
		to, _ := r.Landing(stone)
		origin[to-1] = origin[stone-1]
		r = r.after(stone)
		ahead++
	}
}

// stalling gives the move that puts off a jam for longest, or 0 if the row is
// not known to be lost.
func (r Row) stalling() int {
	t := r.table
	if t == nil {
		return 0
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	b := pack(r.stones)
	s := t.score(b)
	if s >= 0 {
		return 0
	}
	return stoneOf(lowest(t.moversTo(b, s+1)))
}

// standingJam gives the shortest stretch from..to-1 that is LL, any number of
// RL, then RR. Where only frogs that are home lie beyond it, one L or R will do.
func standingJam(stones string) (from, to int) {
	homeR := len(stones) - len(strings.TrimLeft(stones, "R"))
	homeL := len(strings.TrimRight(stones, "L"))
	for i := 0; i < len(stones); i++ {
		first := i - 1
		if i == homeR {
			first = i
		} else if i == 0 || stones[first] != goesRight {
			continue
		}
		end := i
		for strings.HasPrefix(stones[end:], "LR") {
			end += 2
		}
		if end == i {
			continue
		}
		if end != homeL {
			if stones[end] != goesLeft {
				continue
			}
			end++
		}
		if from == to || end-first < to-from {
			from, to = first, end
		}
	}
	return from, to
}

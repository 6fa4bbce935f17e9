package hand

import (
	"iter"
	"math/bits"
	"slices"
)

// Apart says why a table is lost. It gives the places of a smallest group of
// glasses that never all drop their last ball in one move, whatever is played.
// There are none if the table can be won.
func (t Table) Apart() []int {
	if verdict, _ := t.Verdict(); verdict.Solvable || len(t.ring.sizes) == 0 {
		return nil
	}
	// A group has a bit for each of its glasses.
	all := uint(1)<<len(t.ring.sizes) - 1
	together := make([]bool, all+1)
	for s := range t.graph().Reachable(t.state) {
		for tapped := range t.ring.sizes {
			together[t.ring.onLastBall(t.ring.turn(s, tapped))] = true
		}
	}
	// What holds of a group holds of its parts, which are smaller numbers.
	smallest := all
	for group := all; group > 0; group-- {
		if together[group] {
			for i := range t.ring.sizes {
				together[group&^(1<<i)] = true
			}
		} else if bits.OnesCount(group) <= bits.OnesCount(smallest) {
			smallest = group
		}
	}
	var places []int
	for i := range t.ring.sizes {
		if smallest&(1<<i) != 0 {
			places = append(places, i+1)
		}
	}
	return places
}

func (r ring) onLastBall(s state) (group uint) {
	for i := range r.sizes {
		if s.top(i) == 1 {
			group |= 1 << i
		}
	}
	return group
}

// Backwards works back from the win. It yields every table of these sizes that
// takes one move, then every one that takes two, and so on while there are any.
// Each list is in ascending order of the sand, and each table is a new start.
// The time that a list takes grows with its length, so stop when you have enough.
func (t Table) Backwards() iter.Seq[[]Table] {
	return func(yield func([]Table) bool) {
		seen := map[state]bool{}
		for layer := t.ring.unseenBefore([]state{won}, seen); len(layer) > 0; layer = t.ring.unseenBefore(layer, seen) {
			slices.SortFunc(layer, compare)
			tables := make([]Table, len(layer))
			for i, s := range layer {
				tables[i] = t.ring.startAt(s)
			}
			if !yield(tables) {
				return
			}
		}
	}
}

// compare orders states by the first glass in which they differ.
func compare(a, b state) int {
	i := bits.TrailingZeros64(uint64(a^b)) / digitBits
	return a.top(i) - b.top(i)
}

// unseenBefore lists the states that one move takes into a layer, but for those
// already seen, and marks them as seen.
func (r ring) unseenBefore(layer []state, seen map[state]bool) []state {
	var earlier []state
	for _, s := range layer {
		for _, turned := range r.beforeDrop(s) {
			for tapped := range r.sizes {
				if before := r.turn(turned, tapped); !seen[before] {
					seen[before] = true
					earlier = append(earlier, before)
				}
			}
		}
	}
	return earlier
}

// beforeDrop lists the states that a drop takes to s. An empty glass had one
// ball or none, and a full one cannot have been through a drop.
func (r ring) beforeDrop(s state) []state {
	if s == won {
		return []state{r.lastBalls}
	}
	states := []state{0}
	for i, size := range r.sizes {
		if s.top(i) == size {
			return nil
		}
		for j := range len(states) {
			if s.top(i) == 0 {
				states = append(states, states[j])
			}
			states[j] |= digit(i, s.top(i)+1)
		}
	}
	return slices.DeleteFunc(states, func(before state) bool { return before == r.lastBalls })
}

// Demands looks at each glass alone, as if it could be turned or left at will.
// It gives the places that the next move must turn, and those that it must
// leave, for that sand to be on top after exactly that many moves, at least one.
// A glass that cannot get there either way is in both lists.
func (t Table) Demands(sand []int, moves int) (turn, leave []int) {
	for i, size := range t.ring.sizes[:min(len(t.ring.sizes), len(sand))] {
		top := t.state.top(i)
		if !canGet(size, max(0, top-1), sand[i], moves-1) {
			turn = append(turn, i+1)
		}
		if !canGet(size, max(0, size-top-1), sand[i], moves-1) {
			leave = append(leave, i+1)
		}
	}
	return turn, leave
}

// canGet reports whether one glass can go from some balls on top to others in
// exactly that many moves.
func canGet(size, from, to, moves int) bool {
	possible := map[int]bool{from: true}
	for range moves {
		next := map[int]bool{}
		for top := range possible {
			next[max(0, top-1)] = true
			next[max(0, size-top-1)] = true
		}
		possible = next
	}
	return possible[to]
}

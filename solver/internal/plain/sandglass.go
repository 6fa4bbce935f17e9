package plain

import (
	"iter"
	"slices"
)

// Run follows an order, remembering every state, until it finishes or a state
// comes again. Finish is 0 in the second case.
func Run(order []int) (finish, repeatsFrom, period int) {
	n := len(order)
	top := make([]byte, n)
	for i, capacity := range order {
		top[i] = byte(capacity)
	}
	seen := make([][]byte, 0, 4*n) // the sand after each minute
	for minute := 0; ; minute++ {
		// The marker is the same in every nth minute.
		for earlier := minute % n; earlier < minute; earlier += n {
			if slices.Equal(seen[earlier], top) {
				return 0, earlier, minute - earlier
			}
		}
		seen = append(seen, slices.Clone(top))
		ranOut := 0
		for i := range top {
			if top[i] > 0 {
				top[i]--
				if top[i] == 0 {
					ranOut++
				}
			}
		}
		if ranOut == n {
			return minute + 1, 0, 0
		}
		for k := range order[minute%n] {
			i := (minute + k) % n
			top[i] = byte(order[i]) - top[i]
		}
	}
}

// Orders yields the permutations of 1..n in lexicographic order, in one reused slice.
func Orders(n int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var extend func(order []int) bool
		extend = func(order []int) bool {
			if len(order) == n {
				return yield(order)
			}
			for next := 1; next <= n; next++ {
				if !slices.Contains(order, next) && !extend(append(order, next)) {
					return false
				}
			}
			return true
		}
		extend(make([]int, 0, n))
	}
}

// Lineup is an order of up to 10 glasses that can be a map key.
type Lineup [10]int8

// LineupOf converts an order.
func LineupOf(order []int) (l Lineup) {
	for i, capacity := range order {
		l[i] = int8(capacity)
	}
	return l
}

// Swaps gives the fewest swaps from each order of n glasses to one of the
// goals, by breadth-first search.
func Swaps(n int, goals []Lineup) map[Lineup]int {
	swaps := map[Lineup]int{}
	for _, goal := range goals {
		swaps[goal] = 0
	}
	for queue := slices.Clone(goals); len(queue) > 0; queue = queue[1:] {
		for a := range n {
			for b := range a {
				next := queue[0]
				next[a], next[b] = next[b], next[a]
				if _, ok := swaps[next]; !ok {
					swaps[next] = swaps[queue[0]] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return swaps
}

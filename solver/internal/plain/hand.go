package plain

import (
	"fmt"
	"iter"
	"slices"
)

// Lists yields every list whose item i is from least to most[i], in ascending
// order, each in a new slice.
func Lists(least int, most []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		if len(most) == 0 {
			yield(nil)
			return
		}
		last := len(most) - 1
		for head := range Lists(least, most[:last]) {
			for n := least; n <= most[last]; n++ {
				if !yield(append(slices.Clone(head), n)) {
					return
				}
			}
		}
	}
}

// Tap makes a move of the sandglasses that are turned by hand. It gives the
// sand after it, and the places that dropped their last ball.
func Tap(sizes, sand []int, place int) (after, ranOut []int) {
	for i, top := range sand {
		if behind := (i - (place - 1) + len(sizes)) % len(sizes); behind < sizes[place-1] {
			top = sizes[i] - top
		}
		if top == 1 {
			ranOut = append(ranOut, i+1)
		}
		after = append(after, max(0, top-1))
	}
	return after, ranOut
}

// Hand gives the value of all the sand that can be won in glasses of these
// sizes, keyed by fmt.Sprint. Its kth round finds what takes k moves.
func Hand(sizes []int) map[string]Value {
	values := map[string]Value{}
	for {
		found := map[string]Value{}
		for sand := range Lists(0, sizes) {
			if values[fmt.Sprint(sand)].Ways > 0 {
				continue
			}
			var value Value
			for place := 1; place <= len(sizes); place++ {
				after, ranOut := Tap(sizes, sand, place)
				if len(ranOut) == len(sizes) {
					value.offer(place, 1, Value{Ways: 1})
				} else if rest, winnable := values[fmt.Sprint(after)]; winnable {
					value.offer(place, 1, rest)
				}
			}
			if value.Ways > 0 {
				found[fmt.Sprint(sand)] = value
			}
		}
		if len(found) == 0 {
			return values
		}
		for key, value := range found {
			values[key] = value
		}
	}
}

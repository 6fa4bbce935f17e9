package census

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"hopdropflip/solver/internal/plain"
)

var long = flag.Bool("long", false, "check 14 glasses too, and larger samples")

// All orders of these sizes are too many for plain search, so this takes those
// that begin as the longest run does, where finishes are late and varied.
func TestLargeSearchesAgreeOnASample(t *testing.T) {
	most, free := 13, 8
	if *long {
		most, free = MaxGlasses, 10
	}
	for n := 11; n <= most; n++ {
		s, found := NewSearch(n), map[Order]int{}
		var tally Tally
		for slice := range s.Slices() {
			s.Run(slice, tally.Add)
		}
		longest := tally[len(tally)-1].First
		for slice := range s.Slices() {
			s.Run(slice, func(order Order, minute int) {
				if (order^longest)>>(64-4*(n-free)) == 0 {
					found[order] += minute // an order found twice would show
				}
			})
		}
		order, want := longest.Unpack(n), map[Order]int{}
		rest := slices.Clone(order[n-free:])
		for shuffle := range plain.Orders(free) {
			for i, from := range shuffle {
				order[n-free+i] = rest[from-1]
			}
			if finish, _, _ := plain.Run(order); finish > 2 {
				want[Pack(order)] = finish
			}
		}
		if len(want) == 0 || !maps.Equal(found, want) {
			t.Errorf("%d glasses: found %d orders of the sample, want %d with their minutes", n, len(found), len(want))
		}
	}
}

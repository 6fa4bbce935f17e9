package lesson

import (
	"slices"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func TestPagesListTheSolversRoutes(t *testing.T) {
	for _, seats := range []string{"1,2,3", "1,2,3,4,5,6,7,8", "3,1,4,2,5", "2,5,1,6,3,4"} {
		start, err := ring.Read(seats)
		if err != nil {
			t.Fatal(err)
		}
		want := slices.Collect(solver.Solutions(start))
		list := newRoutes(start)
		var got [][]string
		for page := 0; list.hasPage(page); page++ {
			got = append(got, list.onPage(page)...)
		}
		if !list.complete || !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("%s: listed %v, want %v", seats, got, want)
		}
	}
}

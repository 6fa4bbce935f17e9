package search

import (
	"math/big"
	"slices"
	"testing"
)

// chart is a game written out: the positions after each position. 0 is won.
type chart map[int][]int

func (c chart) AppendNext(list []int, from int) []int { return append(list, c[from]...) }
func (chart) Won(position int) bool                   { return position == 0 }
func (c chart) Size() int                             { return len(c) + 1 }
func (chart) Number(position int) int                 { return position }

func TestDistancesWaysAndReach(t *testing.T) {
	g := Explore(chart{5: {4, 3, 3, 6}, 4: {5, 1}, 3: {1, 2}, 2: {0}, 1: {0, 0}, 6: {7}, 7: {6}}, 5)
	for position, want := range map[int]struct {
		moves int
		ways  int64
	}{0: {0, 1}, 1: {1, 2}, 2: {1, 1}, 3: {2, 3}, 4: {2, 2}, 5: {3, 8}, 6: {0, 0}, 7: {0, 0}} {
		moves, winnable := g.Distance(position)
		if ways := g.Ways(position); moves != want.moves || winnable != (want.ways > 0) || ways.Int64() != want.ways {
			t.Errorf("%d: %d moves (%v) in %v ways, want %+v", position, moves, winnable, ways, want)
		}
	}
	if got := slices.Sorted(g.Reachable(3)); !slices.Equal(got, []int{0, 1, 2, 3}) {
		t.Errorf("3 leads to %v", got)
	}
}

func TestWaysPassSixtyFourBits(t *testing.T) {
	const steps = 100
	ladder := chart{}
	for rung := range steps {
		ladder[rung+1] = []int{rung, rung}
	}
	if got := Explore(ladder, steps).Ways(steps); got.Cmp(new(big.Int).Lsh(big.NewInt(1), steps)) != 0 {
		t.Errorf("got %v ways", got)
	}
}

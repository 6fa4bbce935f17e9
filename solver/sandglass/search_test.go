package sandglass

import (
	"flag"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/plain"
)

var long = flag.Bool("long", false, "compare the census with exhaustive search up to 11 glasses")

func plainCensus(n int) Census {
	c := Census{ByMinute: map[int]int64{}, FirstByMinute: map[int][]int{}}
	for order := range plain.Orders(n) {
		c.Orders++
		finish, _, _ := plain.Run(order)
		if finish == 0 {
			continue
		}
		c.Finishing++
		c.ByMinute[finish]++
		if c.ByMinute[finish] == 1 {
			c.FirstByMinute[finish] = slices.Clone(order)
		}
		c.Longest = max(c.Longest, finish)
	}
	c.LongestOrder = c.FirstByMinute[c.Longest]
	return c
}

func TestCensusAgreesWithExhaustiveSearch(t *testing.T) {
	most := 9
	if *long {
		most = 11
	}
	for n := 1; n <= most; n++ {
		want := plainCensus(n)
		for _, workers := range []int{1, 2} {
			if got := check.Must(Count(t.Context(), n, Options{Workers: workers})); !reflect.DeepEqual(got, want) {
				t.Errorf("%d glasses, %d workers:\n got %v\nwant %v", n, workers, got, want)
			}
		}
	}
}

func TestFateAgreesWithExhaustiveSearch(t *testing.T) {
	agrees := func(table Table) {
		var want Fate
		want.Finish, want.RepeatsFrom, want.Period = plain.Run(table.order)
		if got := table.Fate(); got != want {
			t.Fatalf("%v: fate %+v, want %+v", table, got, want)
		}
	}
	random := rand.New(rand.NewPCG(5, 5))
	for n := 1; n <= maxGlasses; n++ {
		for range 5 {
			agrees(check.Must(Read(check.Shuffled(random, n), Goal{})))
		}
		if n <= 7 {
			for order := range plain.Orders(n) {
				agrees(Table{order: order})
			}
		}
	}
}

func TestEveryOrderAndGoalAgreesWithExhaustiveSearch(t *testing.T) {
	for n := 1; n <= 7; n++ {
		longest := plainCensus(n).Longest
		goals := map[Goal]func(finish int) bool{
			{kind: AnyFinish}:     func(finish int) bool { return finish > 0 },
			{kind: SlowFinish}:    func(finish int) bool { return finish > 2 },
			{kind: LongestFinish}: func(finish int) bool { return finish == longest },
		}
		for minute := 1; minute <= longest+1; minute++ {
			if n < 7 || minute%8 == 2 {
				goals[Goal{ExactFinish, minute}] = func(finish int) bool { return finish == minute }
			}
		}
		for goal, meets := range goals {
			compareSwaps(t, check.Must(New(n, goal)), meets)
		}
	}
}

func compareSwaps(t *testing.T, table Table, meets func(finish int) bool) {
	n := len(table.order)
	var goals []plain.Lineup
	for order := range plain.Orders(n) {
		if finish, _, _ := plain.Run(order); meets(finish) {
			goals = append(goals, plain.LineupOf(order))
		}
	}
	swaps := plain.Swaps(n, goals)
	moves := table.Moves()
	for order := range plain.Orders(n) {
		table.order, table.sand = order, order
		var want solver.Verdict
		want.Cost, want.Solvable = swaps[plain.LineupOf(order)]
		if want.Solvable {
			want.Move = moves[slices.IndexFunc(moves, func(move string) bool {
				next, _ := check.Play(t, table, move)
				return move == "t" || swaps[plain.LineupOf(next.(Table).order)] < want.Cost
			})]
		}
		if got, err := table.Verdict(); err != nil || got != want {
			t.Fatalf("%v, goal %v: verdict %+v, %v; want %+v", table, table.goal, got, err, want)
		}
	}
}

func TestRandomGamesAreConsistent(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for n := 1; n <= 10; n++ {
		for _, goal := range []Goal{{kind: AnyFinish}, {kind: SlowFinish}, {kind: LongestFinish}, {kind: NoFinish}, {ExactFinish, 2}, {ExactFinish, 3}, {ExactFinish, 17}} {
			check.Wander(t, check.Must(Read(check.Shuffled(random, n), goal)), random, 12, 3)
		}
	}
}

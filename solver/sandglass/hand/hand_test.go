package hand

import (
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/plain"
)

var long = flag.Bool("long", false, "compare larger rings with the plain search")

func TestKnownValues(t *testing.T) {
	for start, want := range map[[2]string]string{
		{"1,2", "0,1"}:             "1 2 [1]",
		{"1,2,3", "1,2,3"}:         "2 1 [1 3]",
		{"", "1,2,3"}:              "2 1 [1 3]",
		{"2,2,3", "2,2,3"}:         "3 3 [1 1 1]",
		{"2,2,3,3", "0,1,2,0"}:     "4 1 [3 3 4 4]",
		{"[2 2 3 3]", "０，１，２，０\n"}: "4 1 [3 3 4 4]",
		{"2,3,4,2,3", "1,1,2,0,0"}: "6 24 [1 2 3 5 3 3]",
		{"2,2,2", "2,2,2"}:         "0 0 []",
	} {
		table := check.Must(Read(start[0], start[1]))
		moves, verdict, _ := solver.Solve(table)
		if got := fmt.Sprint(verdict.Cost, table.Count(), moves); got != want {
			t.Errorf("%v: got %s, want %s", table, got, want)
		}
	}
}

// smallRings yields the sizes of every ring up to these numbers of glasses and sizes.
func smallRings(largestByGlasses ...int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for i, largest := range largestByGlasses {
			for sizes := range plain.Lists(1, slices.Repeat([]int{largest}, i+1)) {
				if !yield(sizes) {
					return
				}
			}
		}
	}
}

func TestEverySmallRingAgreesWithAPlainSearch(t *testing.T) {
	rings := smallRings(15, 7, 5, 3, 2)
	if *long {
		rings = smallRings(15, 15, 7, 5, 4, 3)
	}
	for sizes := range rings {
		values := plain.Hand(sizes)
		for sand := range plain.Lists(0, sizes) {
			table, want := check.Must(New(sizes, sand)), values[fmt.Sprint(sand)]
			check.Agrees(t, table, want)
			if got := table.Count(); got.String() != fmt.Sprint(want.Ways) {
				t.Fatalf("%v: %v ways, want %v", table, got, want.Ways)
			}
		}
		moves, listed := 0, 0
		for layer := range check.Must(New(sizes, sizes)).Backwards() {
			moves++
			listed += len(layer)
			if !slices.IsSortedFunc(layer, func(a, b Table) int { return slices.Compare(a.Sand(), b.Sand()) }) {
				t.Fatalf("%v is out of order", layer)
			}
			for _, table := range layer {
				if want := values[fmt.Sprint(table.Sand())].Cost; want != moves {
					t.Fatalf("%v is listed at %d moves, and takes %d", table, moves, want)
				}
			}
		}
		if listed != len(values) {
			t.Fatalf("%v: %d tables are listed, and %d can be won", sizes, listed, len(values))
		}
	}
}

func TestRoutesAreAllTheShortestInOrder(t *testing.T) {
	for sizes := range smallRings(3, 4, 4, 3) {
		for sand := range plain.Lists(0, sizes) {
			table := check.Must(New(sizes, sand))
			cost, count := check.Must(table.Verdict()).Cost, int64(0)
			var previous []int
			for route := range table.Routes() {
				now, ranOut := sand, []int(nil)
				for _, place := range route {
					now, ranOut = plain.Tap(sizes, now, place)
				}
				if len(route) != cost || len(ranOut) != len(sizes) || slices.Compare(previous, route) >= 0 {
					t.Fatalf("%v: %v after %v", table, route, previous)
				}
				previous = slices.Clone(route)
				count++
			}
			if count != table.Count().Int64() {
				t.Fatalf("%v: %d routes of %v", table, count, table.Count())
			}
		}
	}
}

// runOuts lists each set of places that can run out in one move, from here on.
func runOuts(sizes, sand []int) (sets [][]int) {
	seen := map[string]bool{}
	for queue := [][]int{sand}; len(queue) > 0; queue = queue[1:] {
		for place := 1; place <= len(sizes); place++ {
			after, ranOut := plain.Tap(sizes, queue[0], place)
			sets = append(sets, ranOut)
			if !seen[fmt.Sprint(after)] {
				seen[fmt.Sprint(after)] = true
				queue = append(queue, after)
			}
		}
	}
	return sets
}

func TestApartIsASmallestGroupThatNeverRunsOutTogether(t *testing.T) {
	for sizes := range smallRings(4, 5, 4, 3) {
		for sand := range plain.Lists(0, sizes) {
			// After a move, the start's other positions must not count.
			next, _ := check.Play(t, check.Must(New(sizes, sand)), "1")
			table := next.(Table)
			apart := table.Apart()
			if (apart == nil) != check.Must(table.Verdict()).Solvable {
				t.Fatalf("%v: apart %v", table, apart)
			}
			if apart == nil {
				continue
			}
			sets := runOuts(sizes, table.Sand())
			for chosen := range plain.Lists(0, slices.Repeat([]int{1}, len(sizes))) {
				var group []int
				for i, in := range chosen {
					if in == 1 {
						group = append(group, i+1)
					}
				}
				together := slices.ContainsFunc(sets, func(set []int) bool {
					return !slices.ContainsFunc(group, func(place int) bool { return !slices.Contains(set, place) })
				})
				if together && slices.Equal(group, apart) || !together && len(group) < len(apart) {
					t.Fatalf("%v: apart %v, but for %v together is %v", table, apart, group, together)
				}
			}
		}
	}
}

func TestDemandsAreThoseOfEachGlassAlone(t *testing.T) {
	// A tap at place 1 turns the second glass too, and one at place 3 leaves it.
	const turns, leaves = 1, 3
	for size := 1; size <= 6; size++ {
		sizes := []int{2, size, 1}
		for ends := range plain.Lists(0, []int{size, size}) {
			for moves := 1; moves <= 4; moves++ {
				works := map[int]bool{}
				for choices := range plain.Lists(0, slices.Repeat([]int{1}, moves)) {
					sand := []int{0, ends[0], 0}
					for _, choice := range choices {
						sand, _ = plain.Tap(sizes, sand, []int{turns, leaves}[choice])
					}
					works[choices[0]] = works[choices[0]] || sand[1] == ends[1]
				}
				turn, leave := check.Must(New(sizes, []int{0, ends[0], 0})).Demands([]int{0, ends[1], 0}, moves)
				if slices.Contains(turn, 2) == works[1] || slices.Contains(leave, 2) == works[0] {
					t.Fatalf("size %d, %v in %d moves: turn %v, leave %v", size, ends, moves, turn, leave)
				}
			}
		}
	}
}

func TestLargerGamesAreConsistent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		var sizes, sand []int
		for range 5 + random.IntN(3) {
			size := 1 + random.IntN(6)
			sizes = append(sizes, size)
			sand = append(sand, random.IntN(size+1))
		}
		check.Wander(t, check.Must(New(sizes, sand)), random, 12, 3)
	}
}

func TestTheTwoHalvesOfAMove(t *testing.T) {
	table := check.Must(Read("2,2,3,3", "0,1,2,0"))
	next, _ := check.Play(t, table, check.Must(table.ReadMove("D")))
	if got := fmt.Sprint(table.Reach(4), table.Turned(4), next, table.Reach(5)); got != "[4 1 2] [2 1 2 3] 2,2,3,3 sand 1,0,1,2 []" {
		t.Error(got)
	}
}

func TestRefusals(t *testing.T) {
	for start, want := range map[[2]string]string{
		{"2,2", ""}:                          "empty",
		{"2,2", "1,1,1"}:                     "sand-count 2 3",
		{"2,2", "1,3"}:                       "too-much-sand 2 2 3",
		{"2,2", "1,-1"}:                      "bad-number -1",
		{"2,0", "1,0"}:                       "size-range 0 1 15",
		{"2,2,3,3", "0120"}:                  "lone-number 0120",
		{"15,15,15,15,15,15", "0,0,0,0,0,0"}: "too-many-positions 1000000",
		{strings.Repeat("1,", 16), "1"}:      "glasses-range 16 1 15",
	} {
		_, err := Read(start[0], start[1])
		check.Refused(t, err, want)
	}
	table := check.Must(Read("1,2", "0,1"))
	_, _, err := table.Play("3")
	check.Refused(t, err, "no-such-place 3 2")
	_, err = table.ReadMove("C")
	check.Refused(t, err, "no-such-place C 2")
	won, _ := check.Play(t, table, "1")
	_, _, err = won.Play("1")
	check.Refused(t, err, "already-won")
}

func TestTheZeroTableIsLost(t *testing.T) {
	var table Table
	check.Consistent(t, table)
	if table.Count().Sign() != 0 || table.Apart() != nil || len(slices.Collect(table.Backwards())) > 0 {
		t.Error("the zero table has answers")
	}
}

// BenchmarkVerdict searches from starts that lead to nearly as many positions
// as any that the page, or the library, takes.
func BenchmarkVerdict(b *testing.B) {
	for name, start := range map[string][2]string{
		"page":    {"5,5,5,5,5,5", "1,2,3,0,0,4"},
		"library": {"8,4,8,5,7,5,5,4", "4,3,7,1,3,3,2,1"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				check.Must(check.Must(Read(start[0], start[1])).Verdict())
			}
		})
	}
}

package backtrack

import (
	"slices"
	"strconv"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func finish(t testing.TB, people int, bounded bool) *Search {
	search, err := New(people, bounded)
	if err != nil {
		t.Fatal(err)
	}
	for more := true; more; {
		_, more = search.Next()
	}
	return search
}

func TestBothSearchesFindEveryBestRoute(t *testing.T) {
	known := map[int][2]int{3: {12, 2}, 4: {16, 1}, 5: {40, 8}, 6: {48, 4}, 7: {84, 72}, 8: {96, 36}, 9: {144, 1024}}
	for people, want := range known {
		for _, bounded := range []bool{true, false} {
			if !bounded && people > 7 {
				continue
			}
			if search := finish(t, people, bounded); [2]int{search.Limit, search.Routes} != want {
				t.Errorf("%d people, bounded %t: %d routes of %d, want %v", people, bounded, search.Routes, search.Limit, want)
			}
		}
	}
}

// recurse counts the visits with the cut-off alone, without the solver.
func recurse(people, limit int) (visited int) {
	seats := make([]int, people)
	for seat := range seats {
		seats[seat] = seat + 1
	}
	var drop func(runner, seat, distance int)
	drop = func(runner, seat, distance int) {
		visited++
		if distance > limit {
			return
		}
		next := seats[seat]
		seats[seat] = runner
		defer func() { seats[seat] = next }()
		solved := next == 0
		for i, person := range seats {
			solved = solved && (person-seats[(i+1)%people]+people)%people == 1
		}
		if solved {
			limit = distance
			return
		}
		for to := range people {
			if to != seat {
				drop(next, to, distance+people+(to-seat+people)%people)
			}
		}
	}
	drop(0, 0, people)
	return visited
}

func TestCountGivesWhatAPlainRecursionVisits(t *testing.T) {
	for people, firstLimit := range map[int]int{3: 15, 4: 20, 5: 46, 6: 55, 7: 93, 8: 106} {
		want := Visits{CutOff: recurse(people, firstLimit), Bounded: finish(t, people, true).Visited}
		if got, err := Count(people); got != want || got.Bounded >= got.CutOff {
			t.Errorf("%d people: got %+v (error: %v), want %+v", people, got, err, want)
		}
	}
}

func TestTheBoundIsNeverTooHigh(t *testing.T) {
	for people := 3; people <= 6; people++ {
		start, _ := ring.New(people)
		seen := map[string]bool{}
		for queue := []solver.Position{start}; len(queue) > 0; queue = slices.Delete(queue, len(queue)-1, len(queue)) {
			from := queue[len(queue)-1]
			for _, move := range from.Moves() {
				next, _, _ := from.Play(move)
				if key := next.String() + " " + move; !seen[key] {
					seen[key] = true
					queue = slices.Insert(queue, len(queue)-1, next)
					if verdict, _ := next.Verdict(); AtLeast(next.(ring.Ring)) > verdict.Cost {
						t.Fatalf("%s: the bound is over %d", key, verdict.Cost)
					}
				}
			}
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	for people := 3; people <= 8; people++ {
		for _, bounded := range []bool{false, true} {
			b.Run(strconv.Itoa(people)+"/bounded="+strconv.FormatBool(bounded), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(finish(b, people, bounded).Visited), "visits")
				}
			})
		}
	}
}

func BenchmarkCount(b *testing.B) {
	for b.Loop() {
		visits, _ := Count(8)
		b.ReportMetric(float64(visits.CutOff), "visits")
	}
}

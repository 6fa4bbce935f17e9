package lesson

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/assets"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

// leastToSeat searches, nearest first, for the least distance from a start to
// each seating that has child 0 standing, up to a limit.
func leastToSeat(start ring.Ring, limit int) map[string]int {
	least, seen := map[string]int{}, map[string]bool{}
	byDistance := map[int][]ring.Ring{0: {start}}
	for distance := 0; len(byDistance) > 0; distance++ {
		for _, r := range byDistance[distance] {
			key := fmt.Sprint(r.String(), r.At(), r.Started())
			if seen[key] {
				continue
			}
			seen[key] = true
			if _, known := least[r.String()]; !known && r.Runner() == 0 {
				least[r.String()] = distance
			}
			for _, move := range r.Moves() {
				if next, cost, _ := r.Play(move); distance+cost <= limit {
					byDistance[distance+cost] = append(byDistance[distance+cost], next.(ring.Ring))
				}
			}
		}
		delete(byDistance, distance)
	}
	return least
}

func TestWhatTheKeySaysOfEverySwap(t *testing.T) {
	const withChildOne, without = 32, 56
	least := leastToSeat(inOrder(classicPeople), without)
	for first := range classicPeople {
		for second := first + 1; second < classicPeople; second++ {
			seats, want := inOrder(classicPeople).Seats(), without
			seats[first], seats[second] = seats[second], seats[first]
			if first == 0 {
				want = withChildOne
			}
			if got := least[words.List(seats, ",")]; got != want {
				t.Errorf("swapping %d and %d costs %d, want %d", first+1, second+1, got, want)
			}
		}
	}
	for _, language := range assets.Languages() {
		tr := translator(t, language)
		key := tr.Speak(New(&learn.Notes{}).Worksheet(tr)[1].Answer)
		if !strings.HasSuffix(key, tr.Say("ring.sheet.exchange-answer", withChildOne, without)) {
			t.Errorf("the key says %q", key)
		}
	}
}

// The bound adds the pairs up, so it must hold for each pair within any route.
func TestEveryPairOfAnyRouteNeedsThreeDropsAndALapOfWalking(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 9))
	for people := classic.FewestPeople; people <= classic.MostPeople; people++ {
		for wandering := range 12 {
			var route []string
			r := inOrder(people)
			for range wandering {
				route = append(route, r.Moves()[random.IntN(len(r.Moves()))])
				_, _, r = trace(inOrder(people), route)
			}
			rest, _ := classic.BestEnding(r)
			o, pairs := observeRoute(inOrder(people).Seats(), append(route, rest...)), 0
			for seat, child := range o.final {
				if child <= seat+1 {
					continue
				}
				pairs++
				if o.final[child-1] != seat+1 || o.drops[seat]+o.drops[child-1] < 3 || o.walks[seat+1]+o.walks[child] < people {
					t.Fatalf("%d people by %v: children %d and %d in %+v", people, route, seat+1, child, o)
				}
			}
			if pairs < (people-1)/2 {
				t.Fatalf("%d people by %v: only %d pairs", people, route, pairs)
			}
		}
	}
}

func TestWhatTheKeySaysOfEveryMirror(t *testing.T) {
	for people := classic.FewestPeople; people <= classic.MostPeople; people++ {
		most := 0
		for seat := range people {
			a := newAccount(inOrder(people).Seats(), ending(people, seat))
			most = max(most, len(a.seated()))
			if !lessonGame(t, a.final, nil, 0).Solved() || 2*len(a.cycles)+len(a.seated()) != people || people%2 == 1 && len(a.seated()) != 1 {
				t.Errorf("%d people, with child 1 on seat %d: %+v", people, seat+1, a)
			}
		}
		if most != 2-people%2 || play.Judge(inOrder(people)).Cost != (people-most)/2*exchangeCost(people) {
			t.Errorf("%d people: %d stay seated", people, most)
		}
	}
}

func TestChildOneMayWaitOnAnySeatOfTheOtherPairs(t *testing.T) {
	for _, pair := range planMirror().account().cycles[1:] {
		for _, seat := range pair.seats {
			opening := []string{"1", strconv.Itoa(seat + 1)}
			reaches := false
			for route := range solver.Solutions(inOrder(classicPeople)) {
				_, _, end := trace(inOrder(classicPeople), route)
				reaches = reaches || slices.Equal(route[:2], opening) && end.Seats()[planMirror()] == 1
			}
			if !reaches {
				t.Errorf("no best route begins %v", opening)
			}
		}
	}
}

func TestEveryRunnerOfTheObviousPlanButZeroWalksStraightToTheirSeat(t *testing.T) {
	plan, _ := obviousPlan(classicPeople)
	o, tr := observeRoute(inOrder(classicPeople).Seats(), plan), lessonEnglish(t)
	for child := 1; child <= classicPeople+1; child++ {
		want := fmt.Sprintf("No child %d runs", child)
		if seat := slices.Index(o.final, child) + 1; seat > 0 && seat != child {
			want = fmt.Sprintf("Child %d walks %d straight", child, (seat-child+classicPeople)%classicPeople)
		}
		if got := tr.Speak(askWaste(learn.Context{}).Question.Wrong([]int{child})); !strings.HasPrefix(got, want) {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestACutBranchCanStillBeSolvedButNotWithinTheLimit(t *testing.T) {
	for _, people := range []int{smallTreePeople, largeTreePeople} {
		for _, b := range (&tree{people: people}).all() {
			_, distance, end := trace(inOrder(people), b.moves)
			if verdict := play.Judge(end); !verdict.Solvable || b.Outcome == backtrack.Cut && distance+verdict.Cost <= b.limit {
				t.Errorf("%d people, %v: %+v", people, b.moves, verdict)
			}
		}
	}
}

// The method of the step "routes" names the only two ways in which they differ.
func TestBestRoutesDifferOnlyInTheirEndingAndWhereRunnersWait(t *testing.T) {
	for _, first := range slices.Concat(everySeating(5), everySeating(6), [][]int{inOrder(classicPeople).Seats()}) {
		start, seen := lessonGame(t, first, nil, 0).Setup.Start.(ring.Ring), map[string]bool{}
		for route := range solver.Solutions(start) {
			legs, _, end := trace(start, route)
			choices := fmt.Sprint(slices.Index(end.Seats(), 1))
			for _, leg := range legs {
				if end.Seats()[leg.seat-1] != leg.runner {
					choices += fmt.Sprint(";", leg.runner, leg.seat)
				}
			}
			if seen[choices] {
				t.Fatalf("%v: two routes make the choices %s", first, choices)
			}
			seen[choices] = true
		}
	}
}

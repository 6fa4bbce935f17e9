package ring

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver/internal/check"
)

func TestKnownRings(t *testing.T) {
	for people, want := range map[int][2]int64{
		1: {0, 1}, 2: {0, 1}, 3: {12, 2}, 4: {16, 1}, 5: {40, 8}, 6: {48, 4}, 7: {84, 72}, 8: {96, 36}, 9: {144, 1024}, 10: {160, 512},
	} {
		r := check.Must(New(people))
		if got := [2]int64{int64(check.Must(r.Verdict()).Cost), check.Must(r.Count(t.Context())).Int64()}; got != want {
			t.Errorf("%d people: distance and routes %v, want %v", people, got, want)
		}
	}
	for opening, want := range map[string]int{"1": 88, "1,2": 79, "1,8": 81, "1,3,1": 67, "1,2,1,2": 80, "1,5,2,8,3": 78} {
		p, _ := check.Play(t, check.Must(New(8)), strings.Split(opening, ",")...)
		if got := check.Must(p.Verdict()).Cost; got != want {
			t.Errorf("after %s: %d left, want %d", opening, got, want)
		}
	}
}

func TestTheLargestRoutesReplay(t *testing.T) {
	for _, n := range []int{maxPeople - 1, maxPeople} {
		start := check.Must(New(n))
		r, cost := Ring{seats: start.Seats(), at: -1}, int64(-1)
		for seat := range start.Route() {
			if seat-1 == r.at {
				t.Fatalf("%d people: two drops in a row at seat %d", n, seat)
			}
			cost += int64(n + r.distance(r.at, seat-1))
			r.at = seat - 1
			r.runner, r.seats[r.at] = r.seats[r.at], r.runner
		}
		if want := check.Must(start.Verdict()).Cost; !r.Solved() || cost != int64(want) {
			t.Errorf("%d people: cost %d, want a solution at %d", n, cost, want)
		}
	}
}

func TestLargeCount(t *testing.T) {
	want := new(big.Int).Exp(big.NewInt(9998), big.NewInt(4998), nil)
	if check.Must(check.Must(New(10_000)).Count(t.Context())).Cmp(want) != 0 {
		t.Error("10,000 people do not have 9998^4998 routes")
	}
	_, err := check.Must(New(100_001)).Count(t.Context())
	check.Refused(t, err, "too-large-to-count 100001 100000")
	_, err = check.Must(New(1001)).after(0).Count(t.Context())
	check.Refused(t, err, "too-large-to-count 1001 1000")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := check.Must(New(8)).Count(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after a cancel", err)
	}
}

func TestPairByPair(t *testing.T) {
	for n := 3; n <= 30; n++ {
		start := check.Must(New(n))
		end, cost := check.Play(t, start, check.Must(PairByPair(n))...)
		if want := check.Must(start.Verdict()).Cost + (n-3)/2; !end.Solved() || cost != want || n == 8 && cost != 98 {
			t.Errorf("%d people: ends in %v at %d, want a solution at %d", n, end, cost, want)
		}
	}
}

func TestRead(t *testing.T) {
	for _, typed := range []string{"2,3,1", "[2;3;1]", "{ 2, 3, 1, }", "2\u00a03\u00a01", "（２、３、１）", "2\r\n3\r\n1\r\n", `"2"|"3"|"1"`} {
		if r, err := Read(typed); err != nil || r.String() != "2,3,1" {
			t.Errorf("Read(%q) = %v, %v", typed, r, err)
		}
	}
	for typed, want := range map[string]string{
		"{}": "empty", "231": "lone-number 231", "1,3,3,4": "repeated-number 3 2", "1,2,5": "stray-number 5 3 3",
		"0,2,3": "stray-number 0 3 1", "1,two,3": "bad-number two", "1,-2": "bad-number -2", "1.2.3": "bad-number 1.2.3",
		strings.Repeat("1,", maxPeople+1): "people-range 1000001 1 1000000",
	} {
		_, err := Read(typed)
		check.Refused(t, err, want)
	}
}

func TestRefusals(t *testing.T) {
	_, err := New(0)
	check.Refused(t, err, "people-range 0 1 1000000")
	_, err = PairByPair(maxPeople + 1)
	check.Refused(t, err, "people-range 1000001 1 1000000")
	start := check.Must(New(4))
	_, _, err = start.Play("2")
	check.Refused(t, err, "first-drop 2")
	_, err = start.after(0).Explain()
	check.Refused(t, err, "ring-started")
	for move, want := range map[string]string{"1": "seat-just-left 1", "5": "no-such-seat 5 4", "2-1": "no-such-seat 1-2 4"} {
		_, _, err = start.after(0).Play(move)
		check.Refused(t, err, want)
	}
}

func TestPlayGoesOnAfterTheGoalAndChangesNothingBehindIt(t *testing.T) {
	start := check.Must(New(4))
	solved, _ := check.Play(t, start, "1", "3", "1")
	p, cost := check.Play(t, solved, "4")
	r := p.(Ring)
	r.Seats()[0] = 9
	if cost != 7 || r.String() != "3,2,1,0" || r.Runner() != 4 || r.At() != 4 || !slices.Equal(r.Moves(), []string{"1", "2", "3"}) {
		t.Errorf("got %#v at cost %d", r, cost)
	}
	if !solved.Solved() || start.String() != "1,2,3,4" || start.Started() {
		t.Errorf("earlier positions became %v and %v", start, solved)
	}
}

func TestOnePersonIsStuckAfterTheDrop(t *testing.T) {
	r := check.Must(New(1)).after(0)
	if check.Must(r.Verdict()).Solvable || r.Moves() != nil || check.Must(r.Count(t.Context())).Sign() != 0 {
		t.Errorf("%#v is not lost", r)
	}
}

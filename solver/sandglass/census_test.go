package sandglass

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/internal/plain"
)

func TestKnownCensuses(t *testing.T) {
	finishing := []int64{1, 2, 5, 13, 41, 172, 927, 6055, 46356, 408535}
	longest := []int{1, 2, 9, 11, 21, 24, 43, 43, 82, 60}
	for i := range finishing {
		if c := check.Must(Count(t.Context(), i+1, Options{})); c.Finishing != finishing[i] || c.Longest != longest[i] {
			t.Errorf("%d glasses: %d finish, the last at %d", i+1, c.Finishing, c.Longest)
		}
	}
}

func TestSlicesAndWorkersGiveOneResult(t *testing.T) {
	var reports []float64
	want := check.Must(Count(t.Context(), 12, Options{Workers: 2, Progress: func(done float64) { reports = append(reports, done) }}))
	if !slices.IsSorted(reports) || reports[len(reports)-1] != 1 {
		t.Errorf("progress was %v", reports)
	}
	c := check.Must(NewCounter(12))
	for before := -1.0; !c.Step(); before = c.Progress() {
		if now := c.Progress(); now <= before || now >= 1 {
			t.Fatalf("progress went from %v to %v", before, now)
		}
	}
	if !c.Step() || c.Progress() != 1 || !reflect.DeepEqual(c.Result(), want) {
		t.Errorf("in slices: %v, want %v", c.Result(), want)
	}
	for minute, order := range want.FirstByMinute {
		if finish, _, _ := plain.Run(order); finish != minute {
			t.Errorf("%v finishes at %d, not %d", order, finish, minute)
		}
	}
}

func TestCancelStopsACensus(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err := Count(ctx, 14, Options{Progress: func(float64) { reports++; cancel() }})
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}

func BenchmarkCensus(b *testing.B) {
	for _, n := range []int{10, 12} {
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				check.Must(Count(b.Context(), n, Options{Workers: 1}))
			}
		})
	}
}

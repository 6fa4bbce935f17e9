package frogs

import (
	"math"
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver/internal/check"
)

func TestKnownRows(t *testing.T) {
	for stones, want := range map[string][2]int64{
		"L_R": {3, 2}, "LLL_RRR": {15, 2}, "LLLLL_RR": {17, 2}, "L_RRRR": {9, 8}, "LLLR_RR": {14, 1},
		"LL__RR": {10, 76}, "LLL__RRR": {18, 3088}, "LLL___RRR": {21, 73438}, "LLLL__RRRR": {28, 464440},
		"LLLRR_R": {0, 0}, "_RRR": {2, 2},
	} {
		r := check.Must(Read(stones))
		if got := [2]int64{int64(check.Must(r.Verdict()).Cost), r.Count().Int64()}; got != want {
			t.Errorf("%s: moves and ways %v, want %v", stones, got, want)
		}
	}
}

func TestLongRoutesReplay(t *testing.T) {
	for _, size := range [][2]int{{1000, 1000}, {999, 1000}, {1000, 7}, {2, 5001}, {1, 100_000}, {100_000, 1}} {
		m, n := size[0], size[1]
		r := check.Must(New(m, n, 1))
		stones, gap, moves := []byte(r.stones), m, 0
		for stone := range r.Route() {
			way := gap - (stone - 1)
			if way == 0 || max(way, -way) > 2 || (way > 0) != (stones[stone-1] == 'L') {
				t.Fatalf("%v: move %d, from stone %d, is illegal", size, moves+1, stone)
			}
			stones[gap], stones[stone-1], gap = stones[stone-1], '_', stone-1
			moves++
		}
		want := m*n + m + n
		if !(Row{stones: string(stones)}).Solved() || moves != want || check.Must(r.Verdict()).Cost != want {
			t.Errorf("%v: %d moves, want a solution of %d", size, moves, want)
		}
	}
}

func TestRouteStopsAfterAnyMove(t *testing.T) {
	r := check.Must(New(5, 5, 1))
	whole := slices.Collect(r.Route())
	for moves := 1; moves <= 35; moves++ {
		var got []int
		r.Route()(func(stone int) bool {
			got = append(got, stone)
			return len(got) < moves
		})
		if !slices.Equal(got, whole[:moves]) {
			t.Errorf("stopped after %d moves: got %v", moves, got)
		}
	}
}

func TestLoneFrogCountsPastSixtyFourBits(t *testing.T) {
	const hundredthFibonacci = "354224848179261915075"
	if got := check.Must(New(1, 98, 1)).Count().String(); got != hundredthFibonacci {
		t.Errorf("got %s", got)
	}
}

func TestRead(t *testing.T) {
	for _, typed := range []string{
		"LLL_RRR", "L L L 0 R R R", "lll_rrr", "LLL.RRR", "[L,L,L,_,R,R,R,]", "ＬＬＬ＿ＲＲＲ",
		"\ufeff'L' 'L' 'L'\u00a0０\u3000R;R;R\r\n",
	} {
		if r, err := Read(typed); err != nil || r.String() != "LLL_RRR" {
			t.Errorf("Read(%q) = %v, %v", typed, r, err)
		}
	}
	for typed, want := range map[string]string{
		" []":                               "empty",
		"LLL RRR":                           "no-gap",
		"___":                               "no-frogs",
		"LLx_RR":                            "bad-stone x",
		"LL_RR.":                            "mixed-gaps _ .",
		"L-L-0-R":                           "bad-stone -",
		"L" + strings.Repeat("_", 63) + "R": "row-too-large 1 1 63",
	} {
		_, err := Read(typed)
		check.Refused(t, err, want)
	}
}

func TestLimits(t *testing.T) {
	for _, size := range [][3]int{{10_000, 10_000, 1}, {100, 1_000_000, 1}, {15, 15, 2}, {9, 9, 3}, {6, 6, 4}, {1, 1, 62}} {
		if _, err := New(size[0], size[1], size[2]); err != nil {
			t.Errorf("%v: %v", size, err)
		}
	}
	for size, want := range map[[3]int]string{
		{10_000, 10_001, 1}:   "row-too-large 10000 10001 1",
		{1, 1_000_001, 1}:     "row-too-large 1 1000001 1",
		{15, 16, 2}:           "row-too-large 15 16 2",
		{10, 9, 3}:            "row-too-large 10 9 3",
		{7, 7, 4}:             "row-too-large 7 7 4",
		{1, 1, math.MaxInt32}: "row-too-large 1 1 2147483647",
		{-1, 3, 1}:            "no-frogs",
		{3, 3, 0}:             "no-gap",
	} {
		_, err := New(size[0], size[1], size[2])
		check.Refused(t, err, want)
	}
}

func TestSixtyFourStonesFitTheBoard(t *testing.T) {
	check.Consistent(t, check.Must(New(1, 1, 62)))
	if got := check.Must(check.Must(New(1, 1, 62)).Verdict()).Cost; got != 2*63-1 {
		t.Errorf("got %d moves", got)
	}
}

func TestIllegalMoves(t *testing.T) {
	r := check.Must(Read("RLLR_RL"))
	for move, want := range map[string]string{
		"5": "empty-stone 5", "2": "frog-blocked 2", "1": "frog-at-end 1", "7": "frog-at-end 7",
		"0": "no-such-stone 0 7", "8": "no-such-stone 8 7", "t": "no-such-stone t 7", "?": "bad-move ?",
	} {
		_, _, err := r.Play(move)
		check.Refused(t, err, want)
	}
}

func TestJamFollowsTheFrogsBack(t *testing.T) {
	for _, c := range []struct {
		row    string
		stones []int
		ahead  int
	}{
		{"LLL_RRR", nil, 0},
		{"RLRR_L", []int{2, 3, 4}, 0},
		{"_LLRLRR", []int{2, 3, 4, 5, 6, 7}, 0},
		{"L_LLRRR", []int{3, 4, 5, 6}, 0},
		{"LLR_LRR", []int{2, 5, 6, 7}, 1},
	} {
		if stones, ahead := check.Must(Read(c.row)).Jam(); !slices.Equal(stones, c.stones) || ahead != c.ahead {
			t.Errorf("%s: jam %v in %d moves, want %v in %d", c.row, stones, ahead, c.stones, c.ahead)
		}
	}
}

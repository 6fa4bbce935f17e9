package census

import "testing"

func set(members ...int) (bits uint32) {
	for _, member := range members {
		bits |= 1 << member
	}
	return bits
}

func lanes(full, turned, left uint32) fork {
	return fork(full)<<fullLane | fork(turned)<<turnedLane | fork(left)<<leftLane
}

func TestTheWorkedExampleIsTrue(t *testing.T) {
	w := walker{Search: NewSearch(4)}
	w.grow()
	for spot := range 4 {
		w.histories[0][2*spot] = 1
	}
	for step, capacity := range []int{3, 2} {
		w.chosen[step] = inEveryLane(set(capacity))
		w.histories[step+1].extend(&w.histories[step], &w.turns[step][capacity])
	}
	for spot, want := range []struct {
		history int
		fork    fork
	}{
		{0b1_11, lanes(set(1), set(1, 2, 3, 4), set(1, 2, 3, 4))},
		{0b1_01, lanes(set(), set(2, 3, 4), set(2, 3, 4))},
		{0b1_10, lanes(set(1), set(1), set())},
		{0b1_10, lanes(set(1), set(1), set(1))},
	} {
		if history, f := w.histories[2].at(spot), w.fork(2, spot); history != want.history || f != want.fork {
			t.Errorf("spot %d has history %b and fork %x, want %b and %x", spot, history, f, want.history, want.fork)
		}
	}
	w.chosen[2] = inEveryLane(set(1, 4))
	able, covered := w.survey(2, set(1, 4))
	if able != lanes(set(2, 3), set(0, 1, 2, 3), set(0, 1, 3)) || covered != inEveryLane(set(1)) {
		t.Errorf("able is %x and covered is %x", able, covered)
	}
}

package sandglass

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/check"
)

func ticks(n int) []string { return slices.Repeat([]string{"t"}, n) }

func TestKnownSwaps(t *testing.T) {
	for goal, want := range map[string]int{"any": 1, "slow": 3, "longest": 6, "17": 3, "3": -1, "none": -1} {
		v := check.Must(check.Must(New(8, check.Must(ReadGoal(goal)))).Verdict())
		if v.Solvable != (want >= 0) || v.Cost != max(want, 0) {
			t.Errorf("goal %s: %+v, want %d swaps", goal, v, want)
		}
	}
	minute, order, err := check.Must(New(8, Goal{})).Longest()
	if minute != 43 || !slices.Equal(order, []int{7, 8, 3, 5, 6, 2, 4, 1}) || err != nil {
		t.Errorf("the longest run is %v at %d, %v", order, minute, err)
	}
}

func TestAMinute(t *testing.T) {
	start := check.Must(Read("2,3,1", Goal{}))
	p, cost := check.Play(t, start, "t")
	table := p.(Table)
	if cost != 0 || table.Minute() != 1 || table.Marker() != 2 || !slices.Equal(table.Sand(), []int{1, 1, 0}) ||
		!slices.Equal(table.Turning(), []int{2, 3, 1}) || !slices.Equal(table.Moves(), ticks(1)) {
		t.Errorf("got %#v", table)
	}
	if !slices.Equal(start.Sand(), []int{2, 3, 1}) {
		t.Errorf("the start became %#v", start)
	}
}

func TestAFinishNeedNotMeetTheGoal(t *testing.T) {
	p, _ := check.Play(t, check.Must(Read("3,1,2", Goal{})), ticks(2)...)
	table := p.(Table)
	if !table.Finished() || table.Solved() || table.Moves() != nil || table.Turning() != nil || check.Must(table.Verdict()).Solvable {
		t.Errorf("got %#v", table)
	}
	_, _, err := table.Play("t")
	check.Refused(t, err, "run-finished 2")
}

func TestARunThatNeverFinishesGoesOn(t *testing.T) {
	start := check.Must(New(8, Goal{kind: AnyFinish}))
	fate := start.Fate()
	p, _ := check.Play(t, start, ticks(fate.RepeatsFrom)...)
	later, _ := check.Play(t, p, ticks(100*fate.Period)...)
	if !slices.Equal(p.(Table).Sand(), later.(Table).Sand()) || later.(Table).Fate() != fate || check.Must(later.Verdict()).Solvable {
		t.Errorf("%+v does not describe %#v", fate, later)
	}
}

func TestIllegalMoves(t *testing.T) {
	start := check.Must(New(4, Goal{}))
	for move, want := range map[string]string{
		"3": "need-swap 3", "0-2": "no-such-place 0 4", "2-5": "no-such-place 5 4", "2-2": "same-place 2",
	} {
		_, _, err := start.Play(move)
		check.Refused(t, err, want)
	}
	running, _ := check.Play(t, start, "t")
	_, _, err := running.Play("1-2")
	check.Refused(t, err, "clock-started")
}

func TestReadGoal(t *testing.T) {
	for typed, want := range map[string]string{" ANY ": "any", "Slow": "slow", "ｌｏｎｇｅｓｔ": "longest", "none": "none", "０17": "17"} {
		if goal, err := ReadGoal(typed); err != nil || goal.String() != want {
			t.Errorf("ReadGoal(%q) = %v, %v", typed, goal, err)
		}
	}
	for _, typed := range []string{"0", "-1", "fast", ""} {
		_, err := ReadGoal(typed)
		check.Refused(t, err, "bad-goal "+typed)
	}
}

func TestLimits(t *testing.T) {
	_, err := New(65, Goal{})
	check.Refused(t, err, "glasses-range 65 1 64")
	_, err = Read(strings.Repeat("1 ", 65), Goal{})
	check.Refused(t, err, "glasses-range 65 1 64")
	_, err = New(14, Goal{kind: LongestFinish})
	check.Refused(t, err, "too-large-to-solve 14 13")
	large := check.Must(New(64, Goal{}))
	_, err = large.Verdict()
	check.Refused(t, err, "too-large-to-solve 64 13")
	_, _, err = large.Longest()
	check.Refused(t, err, "too-large-to-solve 64 13")
	_, err = NewCounter(15)
	check.Refused(t, err, "glasses-range 15 1 14")
}

func TestAnyFinishNeedsNoSearch(t *testing.T) {
	moves, v, err := solver.Solve(check.Must(New(64, Goal{kind: AnyFinish})))
	if err != nil || v.Cost != 1 || !slices.Equal(moves, []string{"1-64", "t", "t"}) {
		t.Errorf("got %v, %+v, %v", moves, v, err)
	}
}

func TestGoalTellsItsKindAndMinute(t *testing.T) {
	for typed, want := range map[string]Goal{
		"slow": {}, "any": {AnyFinish, 0}, "longest": {LongestFinish, 0}, "none": {NoFinish, 0}, "17": {ExactFinish, 17},
	} {
		if goal := check.Must(ReadGoal(typed)); goal.Kind() != want.kind || goal.Minute() != want.minute {
			t.Errorf("%s has kind %d and minute %d", typed, goal.Kind(), goal.Minute())
		}
	}
}

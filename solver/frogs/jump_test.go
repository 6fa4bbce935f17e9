package frogs

import (
	"strings"
	"testing"

	"hopdropflip/solver/internal/check"
)

func TestKnownValuesUnderTheOtherRule(t *testing.T) {
	for gaps, costs := range map[int][]int{1: {3, 8, 15, 24, 35}, 2: {5, 12, 21, 32, 45}, 3: {7, 16, 27, 40, 55}} {
		for i, want := range costs {
			r := check.Must(New(i+1, i+1, gaps)).WithJump(JumpOther)
			if got := check.Must(r.Verdict()).Cost; got != want {
				t.Errorf("%v takes %d moves, want %d", r, got, want)
			}
		}
	}
	for stones, want := range map[string][2]int64{"LL__RR": {12, 2100}, "RRLL_": {2, 1}, "L_RRRR": {9, 8}, "LLL_RRR": {15, 2}} {
		r := check.Must(Read(stones)).WithJump(JumpOther)
		if got := [2]int64{int64(check.Must(r.Verdict()).Cost), r.Count().Int64()}; got != want {
			t.Errorf("%s: moves and ways %v, want %v", stones, got, want)
		}
	}
	if ways := check.Must(New(5, 5, 3)).WithJump(JumpOther).Count(); ways.BitLen() <= 64 {
		t.Errorf("five a side with three gaps has only %v solutions", ways)
	}
}

func TestBothRulesWinTheSameRows(t *testing.T) {
	for gaps := 1; gaps <= 3; gaps++ {
		everyRow(8, gaps, func(r Row, _ model) {
			if r.Jump() == JumpOther && check.Must(r.Verdict()).Solvable != check.Must(r.WithJump(JumpAny).Verdict()).Solvable {
				t.Fatalf("%v can be won under one rule only", r)
			}
		})
	}
}

func TestTheRuleStaysWithARowOfAnyLength(t *testing.T) {
	r := check.Must(Read("R" + strings.Repeat("L", 100) + "_")).WithJump(JumpOther)
	next, _ := check.Play(t, r, "101")
	if got := check.Must(next.Verdict()).Cost; got != 99 || next.(Row).Jump() != JumpOther {
		t.Errorf("%d moves are left under the rule %v", got, next.(Row).Jump())
	}
}

func TestRefusalsUnderTheOtherRule(t *testing.T) {
	r := check.Must(Read("LLL_RRR")).WithJump(JumpOther)
	for move, want := range map[string]string{"2": "own-family 2", "6": "own-family 6", "1": "frog-blocked 1", "4": "empty-stone 4"} {
		_, _, err := r.Play(move)
		check.Refused(t, err, want)
	}
	_, err := ReadJump("own")
	check.Refused(t, err, "bad-jump own")
	if jump := check.Must(ReadJump(" Other ")); jump != JumpOther {
		t.Errorf("read the rule %v", jump)
	}
}

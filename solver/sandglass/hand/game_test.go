package hand_test

import (
	"errors"
	"strings"
	"testing"

	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

const startOfGames = "2,2,3,3 sand 0,1,2,0"

func TestNoLineOfAGameIsDropped(t *testing.T) {
	for rest, want := range map[string]string{
		"\r1,0,0,2\r0,0,2,0": "3 3",
		"\n1,0,0,2\n0,0,2,0": "3 3",
		"\r\nStep 1: 1, 0, 0, 2 (1 move)\r\nStep 2: 0, 0, 2, 0":         "3 3",
		"\ntap C: 1,0,0,2\ntap C: 0,0,2,0\ntap D: 1,1,1,2\nD 0,0,0,0":   "3 3 4 4",
		"\n0 1 2 0\n1  3  3..1  1 0 0 2\n| 2 | 0 | 0 | 2 | 0 |":         "3 3",
		"\n" + startOfGames + "\n2,2,3,3 sand 1,0,0,2":                  "3",
		"\nPosted 2026-10-12 at 14:03, page 1 of 2\nProblems 3, 4 next": "",
	} {
		start, moves, err := hand.ReadGame(startOfGames + rest)
		if err != nil || start.String() != startOfGames || strings.Join(moves, " ") != want {
			t.Errorf("%q is read as %v and %v: %v", rest, start, moves, err)
		}
	}
}

func TestBallsOnTopAreSand(t *testing.T) {
	if start, _, err := hand.ReadGame("Glasses: 2,3,1\nBalls on top: 1,3,0"); err != nil || start.String() != "2,3,1 sand 1,3,0" {
		t.Errorf("got %v and %v", start, err)
	}
}

func TestTheBooksGameIsNoneByHand(t *testing.T) {
	for typed, want := range map[string]bool{
		"3,1,2\n3,1,2 (sand 1,1,1)\n3,1,2 (sand 0,0,0)": false,
		"[3, 1, 2]\n[3, 1, 2] sand [1, 1, 1]":           false,
		"Problems 1, 2\n3,1,2 sand 1,1,1":               true,
		"2,2,3\n2,2,3 sand 1,1,1":                       true,
	} {
		if hand.IsIn(typed) != want {
			t.Errorf("%q: want %v", typed, want)
		}
	}
}

func TestAWrongLineIsNamedAsTyped(t *testing.T) {
	for _, wrong := range []string{"tap C: 2,2,2,0", "then 0,0,2", "9 9 9 9", "0020", "now 0-0-2-0", "A=0 B=0 C=2 D=0", "Next: 2,2,3,3 sand 1,1,1,1"} {
		_, _, err := hand.ReadGame(startOfGames + "\ntap C: 1,0,0,2\n" + wrong)
		if fault, ok := errors.AsType[*solver.LineError](err); !ok || fault.Line != 3 || !strings.Contains(err.Error(), wrong) {
			t.Errorf("%q is refused with %v", wrong, err)
		}
	}
}

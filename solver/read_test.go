package solver_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/check"
	"hopdropflip/solver/ring"
	"hopdropflip/solver/sandglass"
)

func TestReadMoves(t *testing.T) {
	for typed, want := range map[string]string{
		"":                    "",
		" , ":                 "",
		"3,5,6,":              "3 5 6",
		`["3", "5", "6"]`:     "3 5 6",
		"\ufeff3\r\n5\t06\n":  "3 5 6",
		"３，５、６":               "3 5 6",
		"{ 3;\u00a05 |6 }":    "3 5 6",
		"7-2, T, t":           "2-7 t t",
		"2 - 7 1–3 ４－５ ｔ":     "2-7 1-3 4-5 t",
		"“1−2”,\u200b‘t’":     "1-2 t",
		"0, 2-2, 999999999-1": "0 2-2 1-999999999",
	} {
		if moves, err := solver.ReadMoves(typed); err != nil || strings.Join(moves, " ") != want {
			t.Errorf("ReadMoves(%q) = %q, %v; want %s", typed, moves, err, want)
		}
	}
}

func TestReadMovesKeepsWhatCameBeforeABadMove(t *testing.T) {
	for bad, quoted := range map[string]string{
		"x": "x", "-3": "-3", "1-": "1-", "1-2-3": "1-2-3", "2.5": "2.5", "tt": "tt",
		"12345678901":           "12345678901",
		"\x1b]0":                "\ufffd",
		strings.Repeat("가", 99): strings.Repeat("가", 20) + "…",
	} {
		moves, err := solver.ReadMoves("3,t," + bad + ",4")
		check.Refused(t, err, "bad-move "+quoted)
		if !slices.Equal(moves, []string{"3", "t"}) {
			t.Errorf("%q: kept %q", bad, moves)
		}
	}
}

func TestSplitMovesLeavesItemsAsWritten(t *testing.T) {
	for typed, want := range map[string]string{
		"":                      "",
		"3-2, 03 ;T":            "3-2 03 T",
		"[“３ – ２”,\u200bup]":    "3-2 up",
		"a1>b2 1 - - 2 , - 3 -": "a1>b2 1--2 -3-",
	} {
		if got := strings.Join(slices.Collect(solver.SplitMoves(typed)), " "); got != want {
			t.Errorf("SplitMoves(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestEachPuzzleReadsItsOwnMoves(t *testing.T) {
	puzzles := []interface{ ReadMove(string) (string, error) }{
		check.Must(frogs.New(3, 3, 1)), check.Must(ring.New(8)), check.Must(sandglass.New(4, sandglass.Goal{})),
	}
	for item, wants := range map[string][3]string{
		"03":   {"3", "3", "need-swap 3"},
		"99":   {"99", "99", "need-swap 99"},
		"T":    {"no-such-stone t 7", "no-such-seat t 8", "t"},
		"9-02": {"no-such-stone 2-9 7", "no-such-seat 2-9 8", "2-9"},
		"1-":   {"bad-move 1-", "bad-move 1-", "bad-move 1-"},
		"x":    {"bad-move x", "bad-move x", "bad-move x"},
	} {
		for i, want := range wants {
			move, err := puzzles[i].ReadMove(item)
			if err != nil {
				check.Refused(t, err, want)
			} else if move != want {
				t.Errorf("%v reads %q as %q, want %q", puzzles[i], item, move, want)
			}
		}
	}
}

func TestAPuzzleBringsItsOwnRefusal(t *testing.T) {
	err := solver.Refuse("disc-too-large", "disc {1} cannot bear disc {0}", "3", "{0}")
	if got := err.Error(); got != "disc {0} cannot bear disc 3" {
		t.Errorf("got %q", got)
	}
	check.Refused(t, err, "disc-too-large 3 {0}")
}

func TestReadNumber(t *testing.T) {
	for typed, want := range map[string]int{
		"0": 0, " 12\n": 12, "+8": 8, "００８": 8, "1,000,000": 1e6, "4\u202f000": 4000, "1_000": 1000, "999999999": 999999999,
	} {
		if n, err := solver.ReadNumber(typed); n != want || err != nil {
			t.Errorf("ReadNumber(%q) = %d, %v; want %d", typed, n, err, want)
		}
	}
	for _, typed := range []string{"-1", "1.000", "8.5", "1,5", "0,500", "1 2", "1e3", "0x10", "eight"} {
		_, err := solver.ReadNumber(typed)
		check.Refused(t, err, "bad-number "+typed)
	}
	_, err := solver.ReadNumber(" ")
	check.Refused(t, err, "empty")
	_, err = solver.ReadNumber("1000000000")
	check.Refused(t, err, "huge-number 1000000000")
}

func TestErrorSurvivesMissingArgsAndUnknownReasons(t *testing.T) {
	if got := (&solver.Error{Reason: solver.EmptyStone}).Error(); got != "stone  is empty" {
		t.Errorf("got %q", got)
	}
	if got := (&solver.Error{Reason: "new"}).Error(); got != "new" {
		t.Errorf("got %q", got)
	}
}

// refusedWell asserts that an error can be translated and shown.
func refusedWell(t *testing.T, err error) {
	var refusal *solver.Error
	if !errors.As(err, &refusal) {
		t.Fatalf("%v is not a solver.Error", err)
	}
	message := refusal.Error()
	if len(message) > 300 || !utf8.ValidString(message) || strings.ContainsAny(message, "\x1b\r\n") {
		t.Fatalf("%q is not fit to show", message)
	}
}

func FuzzReadMoves(f *testing.F) {
	f.Add("3, 7 - 2;T ４")
	f.Add("1,2,\xff")
	f.Fuzz(func(t *testing.T, typed string) {
		moves, err := solver.ReadMoves(typed)
		if err != nil {
			refusedWell(t, err)
		}
		if again, err := solver.ReadMoves(strings.Join(moves, ",")); err != nil || !slices.Equal(again, moves) {
			t.Fatalf("%q read back as %q, %v", moves, again, err)
		}
	})
}

func FuzzReadNumberAndGoal(f *testing.F) {
	f.Add("1,000")
	f.Add(" Longest")
	f.Fuzz(func(t *testing.T, typed string) {
		if n, err := solver.ReadNumber(typed); err != nil {
			refusedWell(t, err)
		} else if n < 0 || check.Must(solver.ReadNumber(strconv.Itoa(n))) != n {
			t.Fatalf("%q gave %d", typed, n)
		}
		if goal, err := sandglass.ReadGoal(typed); err != nil {
			refusedWell(t, err)
		} else if check.Must(sandglass.ReadGoal(goal.String())) != goal {
			t.Fatalf("%q gave %v", typed, goal)
		}
	})
}

// FuzzGame gives a position and moves to every puzzle.
func FuzzGame(f *testing.F) {
	f.Add("L L L 0 R R R", "3,5,6")
	f.Add("lrl..rlr", "3 6 9")
	f.Add("{ 7, 8, 3, 5, 6, 2, 4, 1 }", "1-7,t,2-3")
	f.Add("［２；３；１］", "1,3,3,x")
	readers := []func(string) (solver.Position, error){
		func(s string) (solver.Position, error) { return frogs.Read(s) },
		func(s string) (solver.Position, error) { return ring.Read(s) },
		func(s string) (solver.Position, error) { return sandglass.Read(s, sandglass.Goal{}) },
	}
	f.Fuzz(func(t *testing.T, position, moves string) {
		for _, read := range readers {
			p, err := read(position)
			if err != nil {
				refusedWell(t, err)
				continue
			}
			if again := check.Must(read(p.String())); again.String() != p.String() {
				t.Fatalf("%v read back as %v", p, again)
			}
			for move := range strings.SplitSeq(moves, ",") {
				if next, _, err := p.Play(move); err == nil {
					p = next
				} else if refusedWell(t, err); slices.Contains(p.Moves(), move) {
					t.Fatalf("%v: the listed move %s is refused: %v", p, move, err)
				}
			}
			if len(p.String()) <= 17 {
				check.Consistent(t, p)
			}
		}
	})
}

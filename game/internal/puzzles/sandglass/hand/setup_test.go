package hand

import (
	"fmt"
	"slices"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass/hand"
)

func setupOf(t *testing.T, query play.Query) play.Setup {
	t.Helper()
	setup, err := open(query)
	if err != nil {
		t.Fatalf("%v: %v", query, err)
	}
	return setup
}

func startOf(t *testing.T, query string) hand.Table {
	t.Helper()
	return tableOf(setupOf(t, play.ReadQuery(query)).Start)
}

func TestLevelsClimbFromOneTapToFour(t *testing.T) {
	const teaching = 5
	var taps []int
	for i, level := range Levels() {
		start := startOf(t, level.Query)
		taps = append(taps, play.Judge(start).Cost)
		if start.Count().Int64() != 1 {
			t.Errorf("%s has %v best lines", level.Name, start.Count())
		}
		if i < teaching && (level.Tip == nil || len(start.Sizes()) > 4) || i >= teaching && fallsToOneGlass(start) {
			t.Errorf("%s does not suit its place", level.Name)
		}
	}
	if want := []int{1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4}; !slices.Equal(taps, want) {
		t.Errorf("the levels take %v taps", taps)
	}
}

func TestTappingOneGlassIsTriedForLongEnough(t *testing.T) {
	for start := range smallTables {
		wins := false
		for i := range start.Sizes() {
			for now, taps := start, 0; taps < 24 && !wins; taps++ {
				now = Tapped(now, i+1)
				wins = now.Solved()
			}
		}
		if wins != fallsToOneGlass(start) {
			t.Fatalf("%v: one glass wins: %v", start, wins)
		}
	}
}

func TestAnotherNumberOfGlassesNeedsThought(t *testing.T) {
	for _, level := range Levels() {
		setup := setupOf(t, play.ReadQuery(level.Query))
		for glasses := fewestGlasses; glasses <= 6; glasses++ {
			query, _ := adjust(setup, "glasses", fmt.Sprint(glasses))
			dealt := setupOf(t, query)
			start, best := tableOf(dealt.Start), play.Judge(dealt.Start)
			dull := fallsToOneGlass(start) || best.Cost != max(fewestTaps, play.Judge(setup.Start).Cost)
			if len(start.Sizes()) != glasses || !best.Solvable || glasses > 3 && dull {
				t.Errorf("%s with %d glasses deals %v: %+v", level.Name, glasses, start, best)
			}
		}
	}
}

func TestTypedTablesAndGames(t *testing.T) {
	const twins = "order=2,2,3,3&sand=0,1,2,0 []"
	en := glasstest.English(t)
	for typed, want := range map[string]string{
		"2,2,3,3 sand 0,1,2,0":                        twins,
		" 2 2 3 3 sand 0 1 2 0\n":                     twins,
		"2,2,3,3 --sand 0,1,2,0":                      twins,
		"order=2,2,3,3&sand=0,1,2,0":                  twins,
		"Sizes: [2, 2, 3, 3]\r\nOn top: [0, 1, 2, 0]": twins,
		"２，２，３，３ 모래 ０，１，２，０":                          twins,
		"Homework 4\n2,2,3,3 sand 0,1,2,0":            twins,
		"Homework 4\n2; 2; 3; 3 sand 0; 1; 2; 0":      twins,
		"1, 2 sand 0, 1\r\n１，２ sand ０，０":              "order=1,2&sand=0,1 [1]",
		"1,2 sand 0,1\n1,2 sand 0,0":                  "order=1,2&sand=0,1 [1]",
		"0  1,2 sand 0,1  0\n1  2  1,2 sand 0,0  1":   "order=1,2&sand=0,1 [2]",
		"1,2 sand 0,1\n1,2 sand 1,1":                  "Line 2 does not follow from line 1: no legal move leads to “1,2 sand 1,1”.",
		"2,2,3 sand 0,1":                              "There are 3 glasses and 2 amounts of sand. Give one amount for each glass.",
		"2,2 sand 0,3":                                "The glass at place 2 holds 2, so it cannot have 3 on top.",
		"2,7 sand 0,1":                                "By hand, this page takes 2 to 6 glasses of 1 to 6 balls each.",
		"2,0 sand 0,0":                                "By hand, this page takes 2 to 6 glasses of 1 to 6 balls each.",
		"2,2,2,2,2,2,2 sand 0,0,0,0,0,0,0":            "By hand, this page takes 2 to 6 glasses of 1 to 6 balls each.",
	} {
		setup, err := open(play.Query{"sand": typed})
		got := fmt.Sprint(setup.Query, " ", setup.Pasted.Moves)
		if err != nil {
			got = en.Speak(words.Explain(err))
		}
		if got != want || !hand.IsIn(typed) {
			t.Errorf("%q: got %s, want %s", typed, got, want)
		}
	}
	for _, other := range []string{"2,3,1", "3,3,4,4", "1  t  2,3,1 (sand 1,0,0)  0  0", "2,3,1 goal=any", "Sand: 2,3,1", "모래시계 2,3,1"} {
		if hand.IsIn(other) {
			t.Errorf("%q is taken for this game", other)
		}
	}
}

package lesson

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	mode "hopdropflip/game/internal/puzzles/sandglass/hand"
)

func contextOf(t *testing.T, query string) learn.Context {
	puzzle := play.Puzzle{Modes: []*play.Mode{mode.Mode()}}
	setup := puzzle.MustOpen(query)
	return learn.Context{Game: play.NewGame(setup), Start: setup.Start, Tr: glasstest.English(t)}
}

func TestTheStepsTakeOneTwoAndThreeTapsInOneWay(t *testing.T) {
	for i, query := range []string{oneTap, twoTaps, threeTaps} {
		if start := startOf(query); play.Judge(start).Cost != i+1 || start.Count().Int64() != 1 || !slices.Equal(start.Sizes(), startOf(oneTap).Sizes()) {
			t.Errorf("%v: %+v in %v ways", start, play.Judge(start), start.Count())
		}
	}
	if play.Judge(startOf(lostStart)).Solvable {
		t.Error("the worksheet's lost start can be won")
	}
}

func TestWhatALastTapNeeds(t *testing.T) {
	c := contextOf(t, twoTaps)
	question := askNeeds(c).Question
	if got := fmt.Sprint(question.Want, " ", c.Tr.Speak(question.Wrong([]int{1, 2, 2, 2}))); !strings.HasPrefix(got, "[1 2 1 2] That tap does not turn C") {
		t.Error(got)
	}
}

func textOf(node markup.Node) (text string) {
	for _, child := range node.Children {
		text += textOf(child)
	}
	return node.Text + " " + text
}

func TestTheProofListsThePositionsAndFramesTheBestLine(t *testing.T) {
	l := New(nil).(*lesson)
	for query, wants := range map[string][]string{
		"order=2,2,3,3&sand=0,1,2,0": {
			"List 1 has 4 positions", "List 2 has 16", "List 3 has 40", "List 4 has 64",
			"Framed: 1, 1, 1, 2. From there, tap D.", "Framed: the start, 0, 1, 2, 0. Tap C.", "nothing beats 4 taps",
		},
		"order=2,2,2&sand=2,2,2":         {"List 1 has 1 position,", "No other position can be won.", "cannot be won"},
		"order=2,3,4,2,3&sand=1,1,2,0,0": {"List 6 has", "more.", "nothing beats 6 taps"},
	} {
		c := contextOf(t, query)
		got := textOf(markup.El("div").With(l.showProof(c)...)) + c.Tr.Speak(l.tellProof(c).Text)
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %q: %s", query, want, got)
			}
		}
	}
}

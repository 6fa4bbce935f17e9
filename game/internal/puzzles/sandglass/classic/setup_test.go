package classic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/words"
)

// adjusted checks that a change leaves a start worth playing, and returns it
// with what was said.
func adjusted(t *testing.T, from play.Setup, field, value string) (play.Setup, string) {
	t.Helper()
	query, news := adjust(from, field, value)
	setup, err := open(query)
	if err != nil {
		t.Fatalf("%s, %s=%s: %v", from.Query, field, value, err)
	}
	if verdict := play.Judge(setup.Start); !verdict.Solvable || verdict.Cost == 0 {
		t.Fatalf("%s, %s=%s gives %s, with %+v", from.Query, field, value, setup.Query, verdict)
	}
	return setup, news.Key
}

func TestAdjustLeavesSomethingToDoAndSaysWhatItChanged(t *testing.T) {
	for glasses := FewestGlasses; glasses <= UsualGlasses; glasses++ {
		for _, goal := range []string{"any", "slow", "longest", "1", "2", "3", "6", "7", "17", "999"} {
			setup, news := adjusted(t, mustOpen(t, "glasses=5&goal="+goal), "glasses", strconv.Itoa(glasses))
			if asked := fmt.Sprintf("glasses=%d&goal=%s", glasses, goal); (setup.Query == asked) != (news == "") {
				t.Errorf("%s became %s, with the news %q", asked, setup.Query, news)
			}
		}
	}
	for _, order := range slices.Concat(glasstest.Orders(3), glasstest.Orders(4)) {
		from := mustOpen(t, "order="+words.List(order, ","))
		for _, goal := range []string{"any", "slow", "longest", "minute"} {
			if setup, news := adjusted(t, from, "goal", goal); (setup.Start.String() == from.Start.String()) != (news == "") {
				t.Errorf("%s for %s became %s, with the news %q", from.Query, goal, setup.Query, news)
			}
		}
	}
}

func TestAnImpossibleMinuteMovesToTheNearest(t *testing.T) {
	from := mustOpen(t, "glasses=8&goal=17")
	query, news := adjust(from, "glasses", "4")
	const want = "No order of 4 glasses finishes at minute 17, so the goal is now minute 11."
	if got := glasstest.English(t).Speak(news); got != want || query["goal"] != "11" {
		t.Errorf("%v: %q", query, got)
	}
	if setup, _ := adjusted(t, mustOpen(t, "glasses=4&goal=11"), "minute", "3"); setup.Query != "glasses=4&goal=2" {
		t.Errorf("minute 3 gives %s", setup.Query)
	}
	if typed := readTyped(from, "2 1 3"); typed["goal"] != "9" {
		t.Errorf("a typed order of 3 gives %v", typed)
	}
}

func TestALinkKeepsAStartThatAlreadyWins(t *testing.T) {
	if start := mustOpen(t, "glasses=3").Start; start.String() != "1,2,3" {
		t.Errorf("the start is %v", start)
	}
}

func TestEverySizeIsRefusedWithThePagesOwnLimits(t *testing.T) {
	for _, glasses := range []int{1, 2, 11, 13, 14, 64, 65, 500} {
		var order []int
		for capacity := range glasses {
			order = append(order, capacity+1)
		}
		for _, goal := range []string{"slow", "longest"} {
			_, err := open(play.Query{"order": words.List(order, ","), "goal": goal})
			want := fmt.Sprintf("3 to 10 glasses, not %d.", glasses)
			if got := glasstest.English(t).Speak(words.Explain(err)); !strings.HasSuffix(got, want) {
				t.Errorf("%d glasses for %s: %q", glasses, goal, got)
			}
		}
	}
}

func mustOpen(t *testing.T, query string) play.Setup {
	t.Helper()
	setup, err := open(play.ReadQuery(query))
	if err != nil {
		t.Fatalf("%s: %v", query, err)
	}
	return setup
}

func gameAt(t *testing.T, query string) *play.Game { return glasstest.GameAt(t, Mode(), query) }

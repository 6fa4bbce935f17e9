package classic

import (
	"slices"
	"strings"
	"testing"

	"hopdropflip/game/internal/puzzles/sandglass/glasstest"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
)

func TestTheLadderClimbsThroughSmallSizesAndShortRuns(t *testing.T) {
	const longestEasyRun = 12
	var easySizes []int
	for i, level := range Levels() {
		start := TableOf(gameAt(t, level.Query).Setup.Start)
		glasses := len(start.Order())
		if level.Explore != (glasses == UsualGlasses) || start.Meets(start.Fate().Finish) {
			t.Errorf("level %d is %+v", i+1, level)
		}
		if finish := runs.BestOrder(start).Fate().Finish; !level.Explore && finish <= longestEasyRun {
			easySizes = append(easySizes, glasses)
		}
	}
	if !slices.Equal(easySizes, []int{3, 3, 4, 5, 6, 4}) {
		t.Errorf("the levels with short runs have %v glasses", easySizes)
	}
}

func TestTheLevelsToExploreTellTheCensus(t *testing.T) {
	wants := map[string]string{
		"trick": "of the 40,320 orders, 5760 finish", "classic": "6055 of the 40,320", "exact": "only 3 of the 40,320", "longest": "one order in 40,320 lasts 43 minutes",
	}
	for _, level := range Levels() {
		if want, explores := wants[level.Name]; explores {
			if got := glasstest.English(t).Speak(level.Tip()); !strings.Contains(got, want) {
				t.Errorf("%s: got %q, want %q", level.Name, got, want)
			}
		}
	}
}

package sandglass

import (
	"slices"
	"testing"

	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
)

func TestTheLadderClimbsThroughSmallSizesAndShortRuns(t *testing.T) {
	const longestEasyRun = 12
	var easySizes []int
	for i, level := range levels() {
		start := classic.TableOf(Puzzle().MustOpen(level.Query).Start)
		glasses := len(start.Order())
		if level.Hard != (glasses == classic.UsualGlasses) || level.Name == "classic" && i >= 8 || start.Meets(start.Fate().Finish) {
			t.Errorf("level %d is %+v", i+1, level)
		}
		if finish := runs.BestOrder(start).Fate().Finish; !level.Hard && finish <= longestEasyRun {
			easySizes = append(easySizes, glasses)
		}
	}
	if !slices.Equal(easySizes, []int{3, 3, 4, 5, 6, 4}) {
		t.Errorf("the levels with short runs have %v glasses", easySizes)
	}
}

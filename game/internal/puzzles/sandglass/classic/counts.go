package classic

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
)

// countsOf counts the minutes run, and the glasses turned over.
func countsOf(steps []play.Step) map[string]int {
	minutes, turns := 0, 0
	for i := 1; i < len(steps); i++ {
		if steps[i].Move != runs.Tick {
			continue
		}
		minutes++
		if !TableOf(steps[i].Position).Finished() {
			turns += len(TableOf(steps[i-1].Position).Turning())
		}
	}
	return map[string]int{"minutes": minutes, "turns": turns}
}

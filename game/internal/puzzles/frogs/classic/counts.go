package classic

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
)

// The names of the counts, which are keys in storage.
const (
	stepsCount = "steps"
	jumpsCount = "jumps"
)

func counts(steps []play.Step) map[string]int {
	made := map[string]int{stepsCount: 0, jumpsCount: 0}
	for i := 1; i < len(steps); i++ {
		if rows.HopOf(steps[i-1].Position, steps[i].Move).Jumps() {
			made[jumpsCount]++
		} else {
			made[stepsCount]++
		}
	}
	return made
}

package classic

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/solver/ring"
)

// counts splits the distance, which is a lap for each drop, plus the walk.
func counts(steps []play.Step) map[string]int {
	counts := map[string]int{"drops": 0, "walk": 0}
	for i := 1; i < len(steps); i++ {
		counts["drops"]++
		counts["walk"] += steps[i].Spent - steps[i-1].Spent - len(steps[i].Position.(ring.Ring).Seats())
	}
	return counts
}

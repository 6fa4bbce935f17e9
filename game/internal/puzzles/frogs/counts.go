package frogs

import "hopdropflip/game/internal/play"

// The names of the counts, which are keys in storage.
const (
	stepsCount = "steps"
	jumpsCount = "jumps"
)

func (mode) Counts(steps []play.Step) map[string]int {
	counts := map[string]int{stepsCount: 0, jumpsCount: 0}
	for i := 1; i < len(steps); i++ {
		if hopOf(steps[i-1].Position, steps[i].Move).jumps() {
			counts[jumpsCount]++
		} else {
			counts[stepsCount]++
		}
	}
	return counts
}

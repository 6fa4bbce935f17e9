package sandglass

import "hopdropflip/game/internal/play"

// Counts implements play.Counter: the minutes run, and the glasses turned over.
func (mode) Counts(steps []play.Step) map[string]int {
	minutes, turns := 0, 0
	for i := 1; i < len(steps); i++ {
		if steps[i].Move != tick {
			continue
		}
		minutes++
		if !tableOf(steps[i].Position).Finished() {
			turns += len(tableOf(steps[i-1].Position).Turning())
		}
	}
	return map[string]int{"minutes": minutes, "turns": turns}
}

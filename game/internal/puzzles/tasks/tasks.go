// Package tasks lists the puzzles' long searches.
package tasks

import (
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/sandglass/census"
)

// Stepper does a slice of the work on each call. When it is done, and also
// when the request is not understood, progress is 1.
type Stepper func() (progress float64, reply string)

// Start prepares a request.
func Start(request string) Stepper {
	if step := census.Start(request); step != nil {
		return step
	}
	if step := backtrack.Start(request); step != nil {
		return step
	}
	return func() (float64, string) { return 1, "" }
}

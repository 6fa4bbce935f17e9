// Package tasks lists the puzzles' long searches.
package tasks

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles"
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
	if step := drawCodes(request); step != nil {
		return step
	}
	if step := fillTable(request); step != nil {
		return step
	}
	return func() (float64, string) { return 1, "" }
}

// fillTable takes the link to a setup that has a table, and replies with that.
func fillTable(request string) Stepper {
	link := play.ReadLink(request)
	puzzle := play.Named(puzzles.All(), link.Puzzle)
	if puzzle == nil {
		return nil
	}
	setup, err := puzzle.Open(link.Query)
	if err != nil || setup.Table == nil {
		return nil
	}
	return func() (float64, string) {
		if progress := setup.Table.Step(); progress < 1 {
			return progress, ""
		}
		text, _ := setup.Table.MarshalText() // without it, the page searches for itself
		return 1, string(text)
	}
}

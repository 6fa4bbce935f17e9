// Package puzzles lists the puzzles. It is the only shared code that names one.
package puzzles

import (
	"maps"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs"
	"hopdropflip/game/internal/puzzles/ring"
	"hopdropflip/game/internal/puzzles/sandglass"
)

// All lists the puzzles in the order of their tabs.
func All() []*play.Puzzle { return []*play.Puzzle{frogs.Puzzle(), ring.Puzzle(), sandglass.Puzzle()} }

// Lessons has theirs. They stand apart, so that the worker is linked without them.
func Lessons() learn.Lessons {
	all := learn.Lessons{}
	for _, lessons := range []learn.Lessons{frogs.Lessons(), ring.Lessons(), sandglass.Lessons()} {
		maps.Copy(all, lessons)
	}
	return all
}

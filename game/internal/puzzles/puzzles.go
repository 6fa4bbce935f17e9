// Package puzzles lists the puzzles. It is the only shared code that names one.
package puzzles

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs"
	"hopdropflip/game/internal/puzzles/ring"
	"hopdropflip/game/internal/puzzles/sandglass"
)

// All lists the puzzles in the order of their tabs.
func All() []play.Puzzle {
	return []play.Puzzle{frogs.Puzzle{}, ring.Puzzle{}, sandglass.Puzzle{}}
}

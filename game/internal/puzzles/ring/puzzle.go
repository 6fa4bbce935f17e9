// Package ring is the tab of drop the handkerchief.
package ring

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/puzzles/ring/lesson"
)

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:   "ring",
		Icon:   "M12 2c3 4 6 5 10 9-4 3-6 7-9 11-3-4-7-5-11-9 4-3 7-7 10-11zM12 3c0 5-1 9-4 13M12 3c1 5 3 8 4 12",
		Modes:  []*play.Mode{classic.Mode()},
		Levels: classic.Levels(),
	}
}

// Lessons has its one lesson.
func Lessons() learn.Lessons { return learn.Lessons{classic.Name: lesson.New} }

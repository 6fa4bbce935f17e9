// Package frogs is the tab of the stubborn frogs.
package frogs

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/beyond"
	beyondlesson "hopdropflip/game/internal/puzzles/frogs/beyond/lesson"
	"hopdropflip/game/internal/puzzles/frogs/classic"
	"hopdropflip/game/internal/puzzles/frogs/lesson"
)

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:   "frogs",
		Icon:   "M4.5 11a3.5 3.5 0 1 1 6-3h3a3.5 3.5 0 1 1 6 3c4 5-1 9-7.5 9S.5 16 4.5 11zM8 15q4 3 8 0M7.2 8.3v.1M16.8 8.3v.1",
		Modes:  []*play.Mode{beyond.Extend(classic.Mode()), beyond.Mode()},
		Levels: slices.Concat(classic.Levels(), beyond.Levels()),
	}
}

// Lessons has one for each mode.
func Lessons() learn.Lessons {
	return learn.Lessons{classic.Name: lesson.New, beyond.Name: beyondlesson.New}
}

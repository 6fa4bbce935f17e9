// Package sandglass is the tab of the sandglasses that finish together.
package sandglass

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/lesson"
)

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:   "sandglass",
		Icon:   "M5 3h14M5 21h14M7 3c0 6 4 6 4 9s-4 3-4 9M17 3c0 6-4 6-4 9s4 3 4 9M10 19h4",
		Modes:  []*play.Mode{classic.Mode()},
		Levels: levels(),
	}
}

// Lessons has its lessons.
func Lessons() learn.Lessons { return learn.Lessons{classic.Name: lesson.New} }

// levels climb by the tries that a player needs who keeps each swap that
// brings the lanes no further from the goal.
func levels() []play.Level {
	return []play.Level{
		{Name: "first", Query: "order=2,1,3&goal=any"},
		{Name: "slow", Query: "order=3,1,2&goal=slow"},
		{Name: "square", Query: "order=2,3,1,4&goal=slow"},
		{Name: "five", Query: "glasses=5&goal=slow"},
		{Name: "six", Query: "order=3,1,5,6,4,2&goal=slow"},
		{Name: "four", Query: "glasses=4&goal=longest"},
		{Name: "trick", Query: "glasses=8&goal=any", Hard: true},
		{Name: "classic", Query: "glasses=8&goal=slow", Hard: true},
		{Name: "exact", Query: "glasses=8&goal=17", Hard: true},
		{Name: "longest", Query: "glasses=8&goal=longest", Hard: true},
	}
}

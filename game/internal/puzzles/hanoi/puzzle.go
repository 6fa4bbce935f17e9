// Package hanoi is the Tower of Hanoi, which only tests import. It is the model
// for a new puzzle or mode, and is unlike the others on purpose: its moves are
// directed, and it has three pieces whatever its size.
package hanoi

import (
	"embed"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/hanoi/classic"
	"hopdropflip/game/internal/puzzles/hanoi/lesson"
	"hopdropflip/game/internal/puzzles/hanoi/line"
)

// Messages holds messages/LANGUAGE.json. A real puzzle's are under assets/.
//
//go:embed messages
var Messages embed.FS

// Puzzle is the tab.
func Puzzle() *play.Puzzle {
	return &play.Puzzle{
		Name:  "hanoi",
		Icon:  "M3 20h18M6 15h12M9 10h6M12 4v16",
		Modes: []*play.Mode{classic.Mode(), line.Mode()},
		Levels: []play.Level{
			{Name: "first", Query: "discs=2"},
			{Name: "classic", Query: "discs=3"},
			{Name: "line", Query: "line=2"},
		},
	}
}

// Lessons has its one lesson.
func Lessons() learn.Lessons { return learn.Lessons{classic.Name: lesson.New} }

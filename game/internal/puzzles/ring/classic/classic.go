// Package classic is drop the handkerchief under its usual rules.
package classic

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/scene"
	"hopdropflip/solver"
)

// Name is the mode's.
const Name = "ring"

// The sizes of the page.
const FewestPeople, UsualPeople, MostPeople = 3, 8, 24

// Mode lists its parts.
func Mode() *play.Mode {
	return &play.Mode{
		Name:       Name,
		Parameters: []string{"people", "seats"},
		Open:       open,
		Pieces:     pieces,
		Press:      press,
		Narrate:    narrate,
		Scene: func(start solver.Position, size paint.Point, dark bool) *play.Scene {
			return newScene(scene.ReadArt(), start, size, dark)
		},
		Adjust:      adjust,
		Read:        read,
		Deals:       deals(),
		ReadMove:    readMove,
		Prompt:      prompt,
		Preview:     preview,
		GoalPicture: func(setup play.Setup) markup.Node { return goalPicture(scene.ReadArt(), setup) },
		HowToPlay:   howToPlay,
		Counts:      counts,
		Advise:      advise,
		Seconds:     seconds,
		Cues:        cues,
	}
}

// Package classic is the book's puzzle: the player swaps glasses, and then the
// arrow chooses which of them turn.
package classic

import "hopdropflip/game/internal/play"

// Name is the mode's.
const Name = "sandglass"

// Mode lists its parts.
func Mode() *play.Mode {
	return &play.Mode{
		Name:       Name,
		Parameters: []string{"glasses", "order", "goal"},
		Open:       open,
		Pieces:     piecesOf,
		Press:      press,
		Narrate:    narrate,
		Scene:      newScene,

		Adjust: adjust,
		Read:   readTyped,

		ReadMove: readMove,
		Controls: controlsAt,
		Use:      use,
		Drop:     drop,

		Prompt:      promptAt,
		Preview:     previewOf,
		Gauge:       gaugeOf,
		GoalPicture: goalPicture,
		HowToPlay:   howToPlay,
		NameMove:    nameMove,
		Annotate:    annotate,
		Counts:      countsOf,

		Advise:      advise,
		Stuck:       stuck,
		ExplainLoss: explainLoss,

		Seconds: seconds,
		Cues:    cuesOf,
	}
}

// Package classic is the frogs in one row, where they only go forward.
package classic

import "hopdropflip/game/internal/play"

// Name is the mode's.
const Name = "frogs"

// Mode lists its parts.
func Mode() *play.Mode {
	return &play.Mode{
		Name:       Name,
		Parameters: []string{"left", "right", "gaps", "row", "jump"},
		Carried:    []string{"jump"},
		Open:       open,
		Pieces:     pieces,
		Press:      press,
		Narrate:    narrate,
		Scene:      newScene,

		Adjust: adjust,
		Read:   readTyped,
		Deals:  deals(),

		ReadMove: readMove,
		Drop:     drop,

		Prompt:      prompt,
		Preview:     preview,
		GoalPicture: goalPicture,
		HowToPlay:   howToPlay,
		Counts:      counts,

		Advise:      advise,
		Stuck:       isStuck,
		ExplainLoss: explainLoss,

		Seconds: seconds,
		Cues:    cues,
	}
}

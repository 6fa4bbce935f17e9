// Package hand is the game in which the player chooses the glass that turns.
// The page calls each glass by a letter, A for place 1, since a number on a
// glass would be taken for its size or its sand.
package hand

import (
	"strconv"
	"sync"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

// Name is the mode's.
const Name = "hand"

// Mode lists its parts.
func Mode() *play.Mode {
	goal := sync.OnceValue(drawGoal)
	return &play.Mode{
		Name:       Name,
		Parameters: []string{"order", "sand", "glasses"},
		SelectedBy: []string{"sand"},
		Open:       open,
		Pieces:     pieces,
		Press:      func(_ solver.Position, _, place int) play.Intent { return play.Move(strconv.Itoa(place)) },
		Narrate:    narrate,
		Scene:      newScene,

		Adjust: adjust,
		Read:   func(_ play.Setup, typed string) play.Query { return play.Query{"sand": typed} },
		Deals:  deals(),

		ReadMove:    func(p solver.Position, item string) (string, error) { return tableOf(p).ReadMove(item) },
		Preview:     preview,
		GoalPicture: func(play.Setup) markup.Node { return goal() },
		HowToPlay:   howToPlay,
		NameMove:    nameMove,
		WriteMove:   func(move string) string { return scene.Letter(play.MustNumber(move)) },

		Advise: advise,
		// No position looks like a dead end, so without this a player would tap on for ever.
		Stuck:       func(p solver.Position) bool { return !play.Judge(p).Solvable },
		ExplainLoss: explainLoss,

		Seconds: seconds,
		Cues:    cues,
	}
}

func tableOf(p solver.Position) hand.Table { return p.(hand.Table) }

// Tapped is the table after a tap at one of its places. It must not be won yet.
func Tapped(t hand.Table, place int) hand.Table {
	next, _, err := t.Play(strconv.Itoa(place))
	if err != nil {
		panic("hand: a tap was taken to be legal: " + err.Error())
	}
	return tableOf(next)
}
